import type { Thing } from '../../../catalog/model.ts';
import type { Feature } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import { bundleText } from '../../../discord/widgets/amounts.ts';
import { byRarity } from '../../../discord/widgets/things.ts';
import { Bundle } from '../../../kernel/bundle.ts';
import { spaced } from '../../../messages/text.ts';
import { dropsOf, openingOperation } from '../api.ts';
import { say } from '../messages.ts';
import { specialsIn } from './booster.ts';
import { handlers } from './buttons.ts';
import { commands } from './commands.ts';
import { explanations } from './explanations.ts';
import { openedText, resultScreen } from './result-view.ts';

export const feature: Feature = {
  commands,
  handlers,
  explanations,
  operationViews: [
    showOperation(openingOperation, {
      emoji: '🎉',
      inStats: say.inStats(),
      summary({ outcome }, { catalog }) {
        const drops = dropsOf(outcome);
        const rarest = drops.ids
          .map((id) => catalog.get(id))
          .reduce<Thing | undefined>((a, b) => (a && byRarity(a, b) < 0 ? a : b), undefined);
        const best = rarest ? Bundle.of(rarest.id, drops.get(rarest.id)) : Bundle.EMPTY;
        const summary = say.summary({ boxes: openedText(catalog, outcome), best: bundleText(catalog, best) });
        return spaced(summary, specialsIn(outcome).length > 0 && '✨');
      },
      details: resultScreen,
    }),
  ],
};

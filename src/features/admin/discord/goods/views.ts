import { userMention } from 'discord.js';
import type { Thing } from '../../../../catalog/model.ts';
import { explain } from '../../../../discord/feature.ts';
import { bundle, bundleText, quantityText } from '../../../../discord/legacy/amounts.ts';
import { grouped, lines, plain } from '../../../../discord/legacy/text.ts';
import { showOperation } from '../../../../discord/operation-view.ts';
import type { Screen } from '../../../../discord/screens/screen.ts';
import { COLORS, notice } from '../../../../discord/widgets/notice.ts';
import type { Done } from '../../../../engine/game/action.ts';
import type { Player } from '../../../../engine/game/player.ts';
import { type Adjustment, cannotHold, grantOperation, holdsTooFew, takeOperation } from '../../goods/rules.ts';
import { referenceOf } from '../../undo/reference.ts';
import { inspectButton, undoButton } from '../routes.ts';

function heldText({ catalog, holdings }: Player, thing: Thing): string {
  const held = holdings.get(thing.id);
  if (held === 0) return `no ${plain(thing.name)}`;
  return plain(thing.kind === 'upgrade' ? `${thing.name} at level ${held}` : quantityText(catalog, thing.id, held));
}

export function adjustedScreen(verb: 'grant' | 'take', { operation, player }: Done<Adjustment>): Screen {
  const { catalog, userId } = player;
  const { amounts } = operation.outcome;
  const [what, who] = [`**${bundle(catalog, amounts)}**`, userMention(userId)];
  return {
    embeds: [
      {
        description: lines(
          verb === 'grant' ? `🎁 Granted ${what} to ${who}.` : `✂️ Took ${what} from ${who}.`,
          ...amounts.map(([id]) => `They now have ${heldText(player, catalog.get(id))}.`),
          `-# Operation \`${referenceOf(player, operation.number)}\``,
        ),
        color: COLORS.success,
      },
    ],
    rows: [[inspectButton(userId), undoButton(userId, operation.number)]],
  };
}

export const operationViews = [
  showOperation(grantOperation, {
    emoji: '🎁',
    summary: ({ outcome }, { catalog }) => `An admin granted ${bundleText(catalog, outcome.amounts)}`,
  }),
  showOperation(takeOperation, {
    emoji: '✂️',
    summary: ({ outcome }, { catalog }) => `An admin took ${bundleText(catalog, outcome.amounts)}`,
  }),
];

export const explanations = [
  explain(cannotHold, ({ player, thing, most }) => {
    const limits: Partial<Record<Thing['kind'], string>> = {
      pet: 'a pet is owned only once',
      upgrade: `its top level is ${grouped(most)}`,
    };
    const limit = limits[thing.kind] ?? 'one holding is limited to 10^15 smallest units';
    const standing = `${userMention(player.userId)} has ${heldText(player, thing)}, and ${limit}`;
    return notice(`${standing}, so nothing was done. Give less, or something else.`, inspectButton(player.userId));
  }),
  explain(holdsTooFew, ({ player, thing }) =>
    notice(
      `${userMention(player.userId)} has ${heldText(player, thing)}, so nothing was taken. Take no more than they have.`,
      inspectButton(player.userId),
    ),
  ),
];

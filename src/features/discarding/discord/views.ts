import { refOf } from '../../../catalog/catalog.ts';
import type { Thing } from '../../../catalog/model.ts';
import { bundle } from '../../../discord/legacy/amounts.ts';
import { slotsText } from '../../../discord/legacy/facts.ts';
import { lines } from '../../../discord/legacy/text.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { cardButton, LINKS } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Done } from '../../../engine/game/action.ts';
import { locksOf } from '../../../engine/game/locks.ts';
import type { Player } from '../../../engine/game/player.ts';
import { Bundle } from '../../../kernel/bundle.ts';
import { canDiscard, type Discard } from '../rules.ts';
import { askDiscardRoute, discardRoute } from './routes.ts';

export function discardButton(player: Player, thing: Thing): Button | false {
  return (
    canDiscard(player, thing) && {
      target: askDiscardRoute.to({ thing: refOf(thing.id) }),
      label: 'Discard…',
      emoji: '🗑️',
      disabled: locksOf(player).has(thing.id),
    }
  );
}

export function confirmationScreen(player: Player, thing: Thing, note?: string): Screen {
  const { catalog, holdings, version } = player;
  const quantity = holdings.get(thing.id);
  const description = lines(
    note && `⚠️ ${note}\n`,
    `You would throw away **${bundle(catalog, Bundle.of(thing.id, quantity))}** and get nothing back.`,
    catalog.current.slots !== undefined && 'That frees its slot.',
    '-# It stays in your /collection. To give it to someone instead, use /trade.',
  );
  return {
    embeds: [{ title: '🗑️ Check before you discard', description, color: COLORS.caution }],
    rows: [
      [
        { target: discardRoute.to({ version, quantity, thing: refOf(thing.id) }), label: 'Confirm', style: 'danger' },
        { target: cardButton(thing).target, label: 'Cancel' },
      ],
    ],
  };
}

export function discardedScreen({ operation, player }: Done<Discard>): Screen {
  const description = lines(
    `You threw away **${bundle(player.catalog, operation.outcome.discarded)}**.`,
    slotsText(player),
  );
  return {
    embeds: [{ title: '🗑️ Discarded', description, color: COLORS.success }],
    rows: [[LINKS.inventory, LINKS.shop]],
  };
}

import { type Catalog, refOf } from '../../../catalog/catalog.ts';
import type { Thing } from '../../../catalog/model.ts';
import type { Viewing } from '../../../discord/operation-view.ts';
import type { Button, Embed, Screen } from '../../../discord/screens/screen.ts';
import { balanceLine, bundleText, quantityText } from '../../../discord/widgets/amounts.ts';
import { LINKS, useRoute } from '../../../discord/widgets/links.ts';
import { momentText, roleText } from '../../../discord/widgets/mentions.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { perksText } from '../../../discord/widgets/perks.ts';
import { fallbackLines, iconOf } from '../../../discord/widgets/things.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import { code, escaped, lines, smallPrint, spaced, type Text } from '../../../messages/text.ts';
import { isConsumable, isOwed, mostUsable, type Obstacle, type Use, type Used } from '../api.ts';
import { say } from '../messages.ts';

/** Each says what an admin must change. */
export function obstacleText(obstacle: Obstacle, roleId: string): Text {
  const role = roleText(roleId);
  return {
    'above-bot': say.roleAboveBot({ role }),
    'no-permission': say.noPermission(),
    'no-role': say.noRole({ id: code(roleId) }),
    managed: say.roleManaged({ role }),
    forbidden: say.roleForbidden({ role }),
  }[obstacle];
}

export function usedScreen(used: Used): Screen {
  const { operation, player, repeated } = used;
  const { catalog, holdings } = player;
  const { item, gain } = operation.outcome;
  const closing = lines(roleStanding(used), '', balanceLine(player), repeated && smallPrint(say.pressedAlready()));
  const gainedBox = gain.some(([id]) => catalog.get(id).kind === 'box');
  const footer = { text: say.left({ count: holdings.get(item) }) };
  return {
    embeds: [{ ...useEmbed(catalog, operation.outcome, closing), footer }],
    rows: [
      [
        gainedBox && { ...LINKS.boxes, style: 'primary' },
        ...useAgainButtons(player, item),
        LINKS.inventory,
        LINKS.shop,
      ],
    ],
  };
}

export function pastUseScreen({ outcome }: Operation<Use>, { player }: Viewing): Screen {
  return { embeds: [useEmbed(player.catalog, outcome)] };
}

export function useSummary(
  { outcome: { item, quantity, gain } }: Operation<Use>,
  { catalog }: Pick<Player, 'catalog'>,
): Text {
  const items = quantityText(catalog, item, quantity);
  return gain.length > 0 ? say.usedFor({ items, gain: bundleText(catalog, gain) }) : say.used({ items });
}

function useEmbed(catalog: Catalog, use: Use, closing?: Text): Embed {
  const item = catalog.get(use.item);
  return {
    title: spaced(iconOf(item), say.used({ items: escaped(quantityText(catalog, item.id, use.quantity)) })),
    description: lines(
      use.gain.length > 0 && say.received({ gain: bundleText(catalog, use.gain) }),
      fallbackLines(catalog, use.fallbacks),
      use.perksUntil !== null && perksLine(item, new Date(use.perksUntil)),
      use.role && roleLine(use.role),
      closing,
    ),
    color: COLORS.success,
  };
}

/** A reseed may since have taken the item's perks away. */
function perksLine(item: Thing, until: Date): Text {
  const perks = isConsumable(item) && item.use.perks && perksText(item.use.perks);
  const when = momentText(until);
  return perks ? say.perksUntil({ perks, when }) : say.inEffectUntil({ when });
}

function roleLine({ id, hours, alreadyHeld }: NonNullable<Use['role']>): Text {
  const role = roleText(id);
  if (alreadyHeld) return say.roleStays({ role });
  return hours === null ? say.roleForGood({ role }) : say.roleForHours({ role, hours });
}

function roleStanding({ operation, grant, obstacle }: Used): Text | undefined {
  const { role } = operation.outcome;
  const isWaiting = grant && isOwed(grant);
  return (
    lines(
      isWaiting && say.roleOnItsWay(),
      !isWaiting && grant?.endsAt && say.roleUntil({ when: momentText(grant.endsAt) }),
      role && obstacle && spaced('⚠️', obstacleText(obstacle, role.id)),
    ) || undefined
  );
}

function useAgainButtons(player: Player, id: string): Button[] {
  const count = mostUsable(player, player.catalog.get(id));
  const button = (quantity: number, label: Text): Button => ({
    target: useRoute.to({ after: player.version, quantity, thing: refOf(id) }),
    label,
  });
  return [button(1, say.useAnother()), button(count, say.useMore({ count }))].slice(0, count);
}

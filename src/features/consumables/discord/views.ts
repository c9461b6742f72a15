import { type APIEmbed, roleMention } from 'discord.js';
import { type Catalog, refOf } from '../../../catalog/catalog.ts';
import { balanceLine, bundle, bundleText, quantityText } from '../../../discord/legacy/amounts.ts';
import { fallbackLines } from '../../../discord/legacy/fallbacks.ts';
import { moment } from '../../../discord/legacy/moment.ts';
import { perksText } from '../../../discord/legacy/perks.ts';
import { counted, grouped, lines, plain } from '../../../discord/legacy/text.ts';
import { emojiOf } from '../../../discord/legacy/things.ts';
import type { Viewing } from '../../../discord/operation-view.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { LINKS, useRoute } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import { isOwed } from '../grant-rules.ts';
import type { Obstacle } from '../refusals.ts';
import { isConsumable, isUsefulOnce, MOST_USED, type Use } from '../rules.ts';
import type { Used } from '../service.ts';

/** Each says what an admin must change. */
export function obstacleText(obstacle: Obstacle, roleId: string): string {
  const role = roleMention(roleId);
  const where = 'in Server Settings → Roles';
  return {
    'above-bot': `${role} is above the bot's own role. An admin must drag the bot's role above it ${where}.`,
    'no-permission': `The bot may not give roles. An admin must turn on **Manage Roles** for the bot's role ${where}.`,
    'no-role': `Its role (\`${roleId}\`) is not in this server. An admin must put an existing role's id in the catalog.`,
    managed: `${role} is managed by Discord or an app, so nobody can give it. An admin must put an ordinary role in the catalog.`,
    forbidden:
      `Discord would not let the bot give ${role}. An admin must check ${where} that the bot's role is above it and ` +
      "has **Manage Roles**. If the server requires two-factor sign-in, the bot's owner needs that too.",
  }[obstacle];
}

export function usedScreen(used: Used): Screen {
  const { operation, player, repeated } = used;
  const { catalog, holdings } = player;
  const { item, gain } = operation.outcome;
  const closing = lines(
    roleStanding(used),
    '',
    balanceLine(player),
    repeated && '-# That button had been pressed already, so nothing more was used.',
  );
  const gainedBox = gain.some(([id]) => catalog.get(id).kind === 'box');
  return {
    embeds: [
      { ...useEmbed(catalog, operation.outcome, closing), footer: { text: `${grouped(holdings.get(item))} left` } },
    ],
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

export function useSummary({ outcome: { item, quantity, gain } }: Operation<Use>, { catalog }: Player): string {
  const received = gain.length > 0 ? ` for ${bundleText(catalog, gain)}` : '';
  return `Used ${quantityText(catalog, item, quantity)}${received}`;
}

function useEmbed(catalog: Catalog, use: Use, closing?: string): APIEmbed {
  const item = catalog.get(use.item);
  const perks = (isConsumable(item) && item.use.perks && perksText(item.use.perks)) || 'In effect';
  const until = use.perksUntil && new Date(use.perksUntil);
  return {
    title: `${emojiOf(item)} Used ${plain(quantityText(catalog, item.id, use.quantity))}`,
    description: lines(
      use.gain.length > 0 && `🎁 You received **${bundle(catalog, use.gain)}**.`,
      fallbackLines(catalog, use.fallbacks),
      until ? `⏳ **${perks}** until ${moment(until)}.` : undefined,
      use.role ? roleLine(use.role) : undefined,
      closing,
    ),
    color: COLORS.success,
  };
}

function roleLine({ id, hours, alreadyHeld }: NonNullable<Use['role']>): string {
  if (alreadyHeld) return `🎭 You already had ${roleMention(id)}, and it stays yours.`;
  return `🎭 ${roleMention(id)} ${hours === null ? 'for good' : `for ${counted(hours, 'hour')}`}.`;
}

function roleStanding({ operation, grant, obstacle }: Used): string | undefined {
  const { role } = operation.outcome;
  const isWaiting = grant && isOwed(grant);
  return (
    lines(
      isWaiting && 'The role is on its way. The bot keeps trying, and you lose no time by the wait.',
      !isWaiting && grant?.endsAt ? `It is yours until ${moment(grant.endsAt)}.` : undefined,
      role && obstacle ? `⚠️ ${obstacleText(obstacle, role.id)}` : undefined,
    ) || undefined
  );
}

function useAgainButtons({ catalog, holdings, version }: Player, id: string): Button[] {
  const item = catalog.get(id);
  const usable = isConsumable(item) && !isUsefulOnce(item) ? Math.min(MOST_USED, holdings.get(id)) : 0;
  const button = (quantity: number, label: string): Button => ({
    target: useRoute.to({ after: version, quantity, thing: refOf(id) }),
    label,
  });
  return [button(1, 'Use another'), button(usable, `Use ${grouped(usable)} more`)].slice(0, usable);
}

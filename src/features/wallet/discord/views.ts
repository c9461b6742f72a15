import { time } from 'discord.js';
import { packsOnSale } from '../../../catalog/shelves.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { lines, listed, plain } from '../../../discord/text.ts';
import { balanceLine, bundle, quantityText } from '../../../discord/widgets/amounts.ts';
import { fallbackLines } from '../../../discord/widgets/fallbacks.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { COLORS, notice } from '../../../discord/widgets/notice.ts';
import { emojiOf } from '../../../discord/widgets/things.ts';
import type { Done } from '../../../engine/game/action.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Bundle } from '../../../kernel/bundle.ts';
import { type DailyClaim, hasDaily, isDailyReady, nextDailyAt } from '../rules.ts';

/** Present only while there is a reward to claim. */
export function dailyButton(player: Player): Button | false {
  return isDailyReady(player) && { ...LINKS.daily, style: 'success' };
}

function dailyHint(player: Player): string | undefined {
  if (!hasDaily(player)) return undefined;
  return isDailyReady(player) ? '/daily is ready.' : `Your next /daily is ${time(nextDailyAt(player), 'R')}.`;
}

function helps(source: Bundle, missing: Bundle): boolean {
  return missing.ids.some((id) => source.get(id) > 0);
}

function canTopUp(player: Player, missing: Bundle): boolean {
  return packsOnSale(player).some(({ give }) => helps(give, missing));
}

export function shortfallText(player: Player, missing: Bundle): string {
  const ways = [
    helps(player.catalog.current.daily, missing) && dailyHint(player),
    canTopUp(player, missing) && '/topup has packs for play money.',
  ];
  const next = ways.filter(Boolean).join(' ') || 'Choose something cheaper, or see /help for ways to get more.';
  return `You need ${bundle(player.catalog, missing)} more. ${next}`;
}

/** The quickest way to get some of what is missing, if there is one now. */
export function shortfallButton(player: Player, missing: Bundle): Button | false {
  const daily = helps(player.catalog.current.daily, missing) && dailyButton(player);
  return daily || (canTopUp(player, missing) && LINKS.topup);
}

export function shortfallScreen(player: Player, missing: Bundle): Screen {
  return notice(shortfallText(player, missing), shortfallButton(player, missing), LINKS.cart, LINKS.shop);
}

export function balanceScreen(player: Player, playerName: string): Screen {
  const { catalog, holdings } = player;
  const retired = holdings.ids.map((id) => catalog.get(id)).filter((each) => each.kind === 'currency' && each.retired);
  const balances = [...catalog.current.currencies, ...retired].map(
    (currency) => `${emojiOf(currency)} **${plain(quantityText(catalog, currency.id, holdings.get(currency.id)))}**`,
  );
  return {
    embeds: [
      {
        author: { name: `${playerName}'s balance` },
        description: lines(listed(balances, '\n', 3_800), '', dailyHint(player)),
        color: COLORS.brand,
      },
    ],
    rows: [
      [dailyButton(player), packsOnSale(player).length > 0 && LINKS.topup, LINKS.shop, LINKS.inventory, LINKS.history],
    ],
  };
}

export function dailyScreen({ operation, player }: Done<DailyClaim>): Screen {
  const { reward, streak, bonus, fallbacks } = operation.outcome;
  return {
    embeds: [
      {
        title: '🌅 Daily reward',
        description: lines(
          `You received **${bundle(player.catalog, reward)}**.`,
          bonus.length > 0 && `✨ Your perks added ${bundle(player.catalog, bonus)} of that.`,
          fallbackLines(player.catalog, fallbacks),
          streak > 1 && `🔥 ${streak} days in a row!`,
          '',
          balanceLine(player),
          dailyHint(player),
        ),
        color: COLORS.success,
      },
    ],
    rows: [[{ ...LINKS.shop, style: 'primary' }, LINKS.cart, LINKS.inventory]],
  };
}

import { refOf } from '../../../catalog/catalog.ts';
import { packsOnSale } from '../../../catalog/shelves.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { balanceLine, bundleText, quantityText } from '../../../discord/widgets/amounts.ts';
import { dealRoute, LINKS, productRoute } from '../../../discord/widgets/links.ts';
import { timeText } from '../../../discord/widgets/mentions.ts';
import { COLORS, notice } from '../../../discord/widgets/notice.ts';
import { fallbackLines, iconOf, nameOf } from '../../../discord/widgets/things.ts';
import type { Done } from '../../../engine/game/action.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Bundle } from '../../../kernel/bundle.ts';
import { bold, joined, lines, spaced, type Text } from '../../../messages/text.ts';
import {
  currenciesOf,
  type DailyClaim,
  hasDaily,
  isDailyReady,
  nextDailyAt,
  nextStreakReward,
  sourcesOf,
} from '../api.ts';
import { say } from '../messages.ts';

/** Present only while there is a reward to claim. */
export function dailyButton(player: Player): Button | false {
  return isDailyReady(player) && { ...LINKS.daily, style: 'success' };
}

function dailyHint(player: Player): Text | undefined {
  if (!hasDaily(player)) return undefined;
  return isDailyReady(player) ? say.dailyReady() : say.nextDaily({ when: timeText(nextDailyAt(player)) });
}

export function streakHint(player: Player): Text | undefined {
  const next = nextStreakReward(player);
  return next && say.nextStreakReward({ days: next.inDays, reward: bundleText(player.catalog, next.give) });
}

export function shortfallText(player: Player, missing: Bundle): Text {
  const { daily, topUp, sale, laterSale, deal, product } = sourcesOf(player, missing);
  const ways = spaced(
    daily && dailyHint(player),
    sale && say.canSell(),
    topUp && say.canTopUp(),
    deal && say.canWin({ table: deal.name }),
    product && say.canFind({ product: nameOf(product) }),
  );
  return spaced(
    say.shortfall({ missing: bundleText(player.catalog, missing) }),
    ways || (laterSale ? say.canSellLater() : say.noWayToMore()),
  );
}

/** The quickest way to get some of what is missing, if there is one now. */
export function shortfallButton(player: Player, missing: Bundle): Button | false {
  return waysToMore(player, missing)[0] ?? false;
}

function waysToMore(player: Player, missing: Bundle): Button[] {
  const { daily, topUp, sale, deal, product } = sourcesOf(player, missing);
  return [
    daily && dailyButton(player),
    sale && LINKS.sell,
    topUp && LINKS.topup,
    deal && { ...LINKS.deal, target: dealRoute.to({ table: refOf(deal.id) }) },
    product && { target: productRoute.to({ thing: refOf(product.id) }), label: product.name },
  ].filter((button): button is Button => Boolean(button));
}

export function shortfallScreen(player: Player, missing: Bundle): Screen {
  return notice(shortfallText(player, missing), ...waysToMore(player, missing).slice(0, 3), LINKS.cart, LINKS.shop);
}

export function balanceScreen(player: Player, playerName: string): Screen {
  const { catalog, holdings } = player;
  const balances = currenciesOf(player).map((currency) =>
    spaced(iconOf(currency), bold(quantityText(catalog, currency.id, holdings.get(currency.id)))),
  );
  const held = player.escrow.filter((id) => catalog.get(id).kind === 'currency');
  return {
    embeds: [
      {
        author: { name: say.balanceTitle({ player: playerName }) },
        description: lines(joined(balances, '\n', 3_800), '', dailyHint(player)),
        fields: held.isEmpty ? [] : [{ name: say.setAside(), value: bundleText(catalog, held) }],
        color: COLORS.brand,
      },
    ],
    rows: [
      [dailyButton(player), packsOnSale(player).length > 0 && LINKS.topup, LINKS.shop, LINKS.inventory, LINKS.history],
    ],
  };
}

export function dailyScreen({ operation, player }: Done<DailyClaim>): Screen {
  const { catalog } = player;
  const { reward, streak, bonus, forStreak, forRoles, fallbacks } = operation.outcome;
  const next = streakHint(player);
  return {
    embeds: [
      {
        title: say.dailyTitle(),
        description: lines(
          reward.length === 0 && next ? say.streakCounted() : say.received({ reward: bundleText(catalog, reward) }),
          bonus.length > 0 && say.perksAdded({ bonus: bundleText(catalog, bonus) }),
          forRoles && say.rolesAdded({ pay: bundleText(catalog, forRoles) }),
          forStreak && say.streakAdded({ reward: bundleText(catalog, forStreak) }),
          fallbackLines(catalog, fallbacks),
          streak > 1 && say.streak({ days: streak }),
          next,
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

import { packsOnSale } from '../../catalog/shelves.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Player } from '../../engine/game/player.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import { hasQuests } from '../quests/api.ts';
import { tradingSetting } from '../trade/api.ts';
import { hasDaily } from '../wallet/api.ts';

export const TOPICS = ['start', 'things', 'money', 'together', 'fair', 'admin'] as const;
export type Topic = (typeof TOPICS)[number];

export interface Tour {
  readonly player: Player;
  /** The commands of each topic that are of use in this shop, each by its name or by its group's. */
  readonly commands: Readonly<Record<Topic, readonly string[]>>;
}

export async function tourFor(game: Game, account: AccountId, { isAdmin }: { isAdmin: boolean }): Promise<Tour> {
  const player = await game.player(account);
  const { deals, boxes, items } = player.catalog.current;
  const only = (has: boolean, ...names: string[]): string[] => (has ? names : []);
  const [hasBoxes, hasItems] = [boxes.length > 0, items.length > 0];
  const trades = tradingSetting.read(player.settings) === 'on';
  return {
    player,
    commands: {
      start: ['shop', 'buy', 'cart', 'checkout', ...only(hasBoxes, 'open')],
      things: [
        'inventory',
        ...only(hasItems, 'collection', 'card', 'wish'),
        ...only(
          items.some(({ craft }) => craft),
          'craft',
        ),
        ...only(
          items.some(({ use }) => use),
          'use',
        ),
        ...only(
          items.some(({ sell }) => sell),
          'sell',
        ),
      ],
      money: [
        'balance',
        ...only(hasDaily(player), 'daily'),
        ...only(hasQuests(player), 'quests'),
        'redeem',
        ...only(packsOnSale(player).length > 0, 'topup'),
        ...only(deals.length > 0, 'deal'),
        'history',
      ],
      together: [
        ...only(trades, 'trade'),
        ...only(trades && player.catalog.current.market !== undefined, 'market'),
        ...only(hasItems, 'compare'),
        'leaderboard',
      ],
      fair: [...only(hasBoxes, 'odds'), ...only(hasBoxes || deals.length > 0, 'fair'), 'limits', 'privacy'],
      admin: only(isAdmin, 'admin'),
    },
  };
}

import { type Catalog, refOf } from '../../../catalog/catalog.ts';
import { resaleOf } from '../../../catalog/sale.ts';
import { balanceLine, bundle, bundleText } from '../../../discord/legacy/amounts.ts';
import { pageOf, pageOfLines, pager } from '../../../discord/legacy/paging.ts';
import { counted, lines } from '../../../discord/legacy/text.ts';
import { holdingLine, rarestFirst, rarityMark } from '../../../discord/legacy/things.ts';
import type { Viewing } from '../../../discord/operation-view.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { LINKS, operationRoute } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Player } from '../../../engine/game/player.ts';
import { fingerprintOf } from '../../../engine/game/prices.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import { Bundle } from '../../../kernel/bundle.ts';
import { type Batch, batchOf, DUPLICATES, raritiesToSell, type Sale } from '../rules.ts';
import { confirmRoute, pickRarityRoute, previewRoute } from './routes.ts';

const PAGE_SIZE = 15;

function worthText(catalog: Catalog, { goods, pays }: Batch): string {
  return `${counted(goods.total, 'item')} for ${bundleText(catalog, pays)}`;
}

export function menuScreen(player: Player): Screen {
  const { catalog } = player;
  const { goods, pays } = batchOf(player, DUPLICATES);
  const rarities = raritiesToSell(player).slice(0, DISCORD.choices);
  const duplicates = goods.isEmpty
    ? 'You have no duplicates to sell.'
    : `Your duplicates, ${counted(goods.total, 'item')}, would fetch **${bundle(catalog, pays)}**.`;
  const description = lines(
    balanceLine(player),
    '',
    rarities.length === 0 ? 'You have nothing to sell in bulk: no unlocked item that the shop pays for.' : duplicates,
    '-# You see a preview first, and locked items are never sold. To sell one item, pick it in /inventory.',
  );
  return {
    embeds: [{ title: '💰 Sell', description, color: COLORS.brand }],
    rows: [
      {
        target: pickRarityRoute.to({}),
        placeholder: 'Sell by rarity…',
        choices: rarities.map((rarity) => ({
          value: refOf(rarity.id),
          label: rarity.name,
          description: worthText(catalog, batchOf(player, refOf(rarity.id))),
          emoji: rarityMark(rarity),
        })),
      },
      [
        {
          target: previewRoute.to({ page: 0, batch: DUPLICATES }),
          label: 'Sell duplicates',
          style: 'primary',
          disabled: goods.isEmpty,
        },
        LINKS.inventory,
        LINKS.shop,
      ],
    ],
  };
}

export function previewScreen(player: Player, batch: string, pageNumber: number, note?: string): Screen {
  const { catalog, version } = player;
  const { goods, pays, lockedKinds } = batchOf(player, batch);
  const listing = rarestFirst(catalog, goods).map(
    (entry) => `${holdingLine(catalog, entry)} → ${bundle(catalog, resaleOf(catalog, [entry]))}`,
  );
  const page = pageOfLines(listing, pageNumber, PAGE_SIZE);
  const description = lines(
    note && `⚠️ ${note}\n`,
    ...page.entries,
    goods.isEmpty
      ? 'There is nothing of that sort to sell.'
      : `\nYou would sell ${counted(goods.total, 'item')} for **${bundle(catalog, pays)}**.`,
    batch === DUPLICATES && !goods.isEmpty && 'You keep one of each.',
    lockedKinds > 0 && `🔒 ${counted(lockedKinds, 'locked item')} left out.`,
    balanceLine(player),
  );
  return {
    embeds: [{ title: '💰 Check before you sell', description, color: COLORS.caution }],
    rows: [
      pager(page, (number) => previewRoute.to({ page: number, batch })),
      [
        {
          target: confirmRoute.to({ version, fingerprint: fingerprintOf(goods, pays), batch }),
          label: 'Confirm',
          style: 'danger',
          disabled: goods.isEmpty,
        },
        { target: LINKS.sell.target, label: 'Cancel' },
      ],
    ],
  };
}

export function saleScreen({ number, outcome }: Operation<Sale>, { player, page: wanted }: Viewing): Screen {
  const { catalog } = player;
  const page = pageOf(rarestFirst(catalog, outcome.sold), wanted, PAGE_SIZE);
  const description = lines(
    ...page.entries.map((entry) => holdingLine(catalog, entry)),
    '',
    `Sold ${counted(new Bundle(outcome.sold).total, 'item')} for **${bundle(catalog, outcome.received)}**.`,
    balanceLine(player),
  );
  return {
    embeds: [{ title: `💰 Sale #${number}`, description, color: COLORS.success }],
    rows: [
      pager(page, (to) => operationRoute.to({ number, page: to })),
      [{ ...LINKS.sell, label: 'Sell more' }, LINKS.inventory, LINKS.shop],
    ],
  };
}

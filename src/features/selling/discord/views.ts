import { type Catalog, refOf } from '../../../catalog/catalog.ts';
import { resaleOf } from '../../../catalog/sale.ts';
import type { Viewing } from '../../../discord/operation-view.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { balanceAfter, balanceLine, bundleText } from '../../../discord/widgets/amounts.ts';
import { LINKS, operationRoute } from '../../../discord/widgets/links.ts';
import { COLORS, warning } from '../../../discord/widgets/notice.ts';
import { pageOfEntries, pager } from '../../../discord/widgets/paging.ts';
import { holdingLine, rarestFirst, rarityMark } from '../../../discord/widgets/things.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import { Bundle, type BundleEntry } from '../../../kernel/bundle.ts';
import { type Page, pageOf } from '../../../kernel/paging.ts';
import type { Locale } from '../../../messages/locale.ts';
import { joined, lines, smallPrint, type Text } from '../../../messages/text.ts';
import { type Batch, batchOf, DUPLICATES, raritiesToSell, type Sale, type SalePreview } from '../api.ts';
import { say } from '../messages.ts';

export const previewRoute = defineRoute('sell-preview', { page: 'number', batch: 'text' });
export const pickRarityRoute = defineRoute('sell-rarity', {});
export const confirmRoute = defineRoute(
  'sell-batch',
  { version: 'number', fingerprint: 'text', batch: 'text' },
  { commits: true },
);

const PAGE_SIZE = 15;

function worthOf(catalog: Catalog, { goods, pays }: Batch): { count: number; pays: Text } {
  return { count: goods.total, pays: bundleText(catalog, pays) };
}

export function menuScreen(player: Player): Screen {
  const { catalog } = player;
  const duplicates = batchOf(player, DUPLICATES);
  const rarities = raritiesToSell(player).slice(0, DISCORD.choices);
  const worth = duplicates.goods.isEmpty ? say.noDuplicates() : say.duplicates(worthOf(catalog, duplicates));
  const description = lines(
    balanceLine(player),
    '',
    rarities.length === 0 ? say.nothingInBulk() : worth,
    smallPrint(say.menuHint()),
  );
  return {
    embeds: [{ title: say.menuTitle(), description, color: COLORS.brand }],
    rows: [
      {
        target: pickRarityRoute.to({}),
        placeholder: say.pickRarity(),
        choices: rarities.map(({ rarity, batch }) => ({
          value: refOf(rarity.id),
          label: rarity.name,
          description: say.rarityChoice(worthOf(catalog, batch)),
          emoji: rarityMark(rarity),
        })),
      },
      [
        {
          target: previewRoute.to({ page: 0, batch: DUPLICATES }),
          label: say.sellDuplicates(),
          style: 'primary',
          disabled: duplicates.goods.isEmpty,
        },
        LINKS.inventory,
        LINKS.shop,
      ],
    ],
  };
}

function pageOfGoods(catalog: Catalog, locale: Locale, goods: Bundle, wanted: number): Page<Text> {
  const lineOf = (entry: BundleEntry): Text =>
    joined([holdingLine(catalog, entry), bundleText(catalog, resaleOf(catalog, [entry]))], ' → ');
  return pageOfEntries(locale, rarestFirst(catalog, goods), lineOf, wanted, PAGE_SIZE);
}

export function previewScreen(preview: SalePreview, locale: Locale, pageNumber: number, note?: Text): Screen {
  const { player, batch, goods, lockedKinds, laterKinds, fingerprint } = preview;
  const { catalog, version } = player;
  const page = pageOfGoods(catalog, locale, goods, pageNumber);
  const description = lines(
    warning(note),
    ...page.entries,
    goods.isEmpty ? say.emptyBatch() : lines('', say.wouldSell(worthOf(catalog, preview))),
    batch === DUPLICATES && !goods.isEmpty && say.keepOne(),
    laterKinds > 0 && say.leftForLater({ count: laterKinds }),
    lockedKinds > 0 && say.lockedLeftOut({ count: lockedKinds }),
    balanceLine(player),
  );
  return {
    embeds: [{ title: say.previewTitle(), description, color: COLORS.caution }],
    rows: [
      pager(page, (number) => previewRoute.to({ page: number, batch })),
      [
        {
          target: confirmRoute.to({ version, fingerprint, batch }),
          label: say.confirm(),
          style: 'danger',
          disabled: goods.isEmpty,
        },
        { target: LINKS.sell.target, label: say.cancel() },
      ],
    ],
  };
}

export function saleScreen({ number, outcome }: Operation<Sale>, viewing: Viewing): Screen {
  const { player, page: wanted } = viewing;
  const { catalog } = player;
  const page = pageOf(rarestFirst(catalog, outcome.sold), wanted, PAGE_SIZE);
  const description = lines(
    ...page.entries.map((entry) => holdingLine(catalog, entry)),
    '',
    say.soldItems({ count: new Bundle(outcome.sold).total, pays: bundleText(catalog, outcome.received) }),
    balanceAfter(viewing),
  );
  return {
    embeds: [{ title: say.saleTitle({ number }), description, color: COLORS.success }],
    rows: [
      pager(page, (to) => operationRoute.to({ number, page: to })),
      [{ ...LINKS.sell, label: say.sellMore() }, LINKS.inventory, LINKS.shop],
    ],
  };
}

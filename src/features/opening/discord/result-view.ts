import type { APIEmbed, APIEmbedField } from 'discord.js';
import { type Catalog, refOf } from '../../../catalog/catalog.ts';
import type { Rarity } from '../../../catalog/model.ts';
import { isOnSale } from '../../../catalog/sale.ts';
import { bundleText, quantityText } from '../../../discord/legacy/amounts.ts';
import { fallbackLines } from '../../../discord/legacy/fallbacks.ts';
import { oddsButton } from '../../../discord/legacy/odds.ts';
import { pageOfLines, pager } from '../../../discord/legacy/paging.ts';
import { counted, grouped, lines, listed } from '../../../discord/legacy/text.ts';
import { holdingLine, rarestFirst, rarityLabel, titleOf } from '../../../discord/legacy/things.ts';
import type { Viewing } from '../../../discord/operation-view.ts';
import type { Target } from '../../../discord/screens/route.ts';
import type { Row, Screen } from '../../../discord/screens/screen.ts';
import { LINKS, operationRoute, productRoute } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import type { BundleEntry } from '../../../kernel/bundle.ts';
import { boxesOf, dropsOf, type Opening } from '../outcome.ts';
import { openAgainRoute } from './routes.ts';

const SUMMARY_LINES = 20;
const FIELD_CHARACTERS = { each: 1_000, all: 4_200 };
/** What a page of lines leaves of a description, for the tally and the fallbacks. */
const HEADING_CHARACTERS = 680;
const MOST_OWN_IMAGES = 4;
const PICTURE_NAME = 'drops.webp';

interface Manner {
  /** Whether "Open again" skips the animation and the picture. */
  readonly instant?: boolean;
  /** Where the page buttons lead. Default: to the opening as history shows it. */
  readonly pageAt?: (page: number) => Target;
}

export function openedText(catalog: Catalog, opening: Opening): string {
  const boxes = boxesOf(opening);
  const [only, ...others] = boxes.ids;
  return only && others.length === 0 ? quantityText(catalog, only, boxes.total) : counted(boxes.total, 'box', 'boxes');
}

export function resultScreen(
  operation: Operation<Opening>,
  { player, playerName, page }: Viewing,
  { instant = false, pageAt = (to) => operationRoute.to({ number: operation.number, page: to }) }: Manner = {},
): Screen {
  const { catalog } = player;
  const { number, outcome } = operation;
  const drops = rarestFirst(catalog, dropsOf(outcome));
  const fields = boxFields(catalog, outcome);
  const summary = pageOfLines(fields ? [] : drops.map(dropLines(catalog, outcome)), page, SUMMARY_LINES);
  const [best] = drops;
  const paid = outcome.paid.length > 0 ? ` · Paid ${bundleText(catalog, outcome.paid)}` : '';
  const fallbacks = fallbackLines(catalog, outcome.fallbacks);
  const heading = listed(tally(catalog, drops, outcome), ' · ', HEADING_CHARACTERS - (fallbacks?.length ?? 0));
  const [lead, ...alsoIllustrated] = ownImages(catalog, drops);
  return {
    embeds: [
      {
        author: { name: `${playerName} opened ${openedText(catalog, outcome)}` },
        description: lines(heading, fallbacks, '', ...summary.entries).trim(),
        fields,
        thumbnail: lead?.thumbnail,
        footer: { text: `Opening #${number}${paid}` },
        color: (best && catalog.get(best[0]).rarity?.color) ?? COLORS.brand,
      },
      ...(summary.number === 0 ? alsoIllustrated : []),
    ],
    rows: [pager(summary, pageAt), nextButtons(player, operation, instant)],
  };
}

export function withPicture(result: Screen, picture: Buffer): Screen {
  const [main, ...others] = result.embeds;
  return {
    ...result,
    embeds: [{ ...main, image: { url: `attachment://${PICTURE_NAME}` } }, ...others],
    files: [{ name: PICTURE_NAME, data: picture }],
  };
}

/** An embed for each of the best drops that have an image of their own. Discord fetches those; the bot never does. */
function ownImages(catalog: Catalog, rarestDropFirst: readonly BundleEntry[]): APIEmbed[] {
  return rarestDropFirst
    .flatMap(([id]) => {
      const { name, image, rarity } = catalog.get(id);
      return image ? { author: { name }, thumbnail: { url: image }, color: rarity?.color } : [];
    })
    .slice(0, MOST_OWN_IMAGES);
}

/** Gives each drop its line, and marks the first sight of a thing that the player had never held. */
function dropLines(catalog: Catalog, { firsts }: Opening): (drop: BundleEntry) => string {
  const unmarked = new Set(firsts);
  return (drop) => `${holdingLine(catalog, drop)}${unmarked.delete(drop[0]) ? ' 🆕' : ''}`;
}

/** One field a box, or `undefined` when the opening is too large to show that way. */
function boxFields(catalog: Catalog, opening: Opening): APIEmbedField[] | undefined {
  const { lots } = opening;
  const separator = lots.length === 1 && lots[0]?.count === 1 ? '\n' : ' · ';
  const lineOf = dropLines(catalog, opening);
  const fields = lots.flatMap(({ box, each = [] }) =>
    each.map((drops) => ({
      name: titleOf(catalog.get(box)),
      value: rarestFirst(catalog, drops).map(lineOf).join(separator) || '*Nothing*',
    })),
  );
  const fits =
    fields.every(({ value }) => value.length <= FIELD_CHARACTERS.each) &&
    fields.reduce((sum, { name, value }) => sum + name.length + value.length, 0) <= FIELD_CHARACTERS.all;
  return fields.length > 0 && fits ? fields : undefined;
}

/** The parts of `**21 items** · 🟣 Epic ×2 · 🔵 Rare ×7 · ⚪ Common ×12` */
function tally(catalog: Catalog, rarestDropFirst: readonly BundleEntry[], { lots, firsts = [] }: Opening): string[] {
  const counts = new Map<string, { rarity: Rarity; count: number }>();
  for (const [id, amount] of rarestDropFirst) {
    const thing = catalog.get(id);
    if (thing.kind !== 'item') continue;
    counts.set(thing.rarity.id, { rarity: thing.rarity, count: (counts.get(thing.rarity.id)?.count ?? 0) + amount });
  }
  const items = [...counts.values()].reduce((sum, { count }) => sum + count, 0);
  const blanks = lots.reduce((sum, lot) => sum + lot.blanks, 0);
  return [
    ...(items > 0 ? [`**${counted(items, 'item')}**`] : []),
    ...[...counts.values()].map(({ rarity, count }) => `${rarityLabel(rarity)} ×${grouped(count)}`),
    ...(firsts.length > 0 ? [`${grouped(firsts.length)} new`] : []),
    ...(blanks > 0 ? [counted(blanks, 'empty draw')] : []),
  ];
}

function nextButtons(player: Player, { number, outcome }: Operation<Opening>, instant: boolean): Row {
  const boxes = boxesOf(outcome).ids.map((id) => player.catalog.get(id));
  const hasMore = boxes.some((box) => player.holdings.get(box.id) > 0 || (box.kind === 'box' && box.payToOpen));
  const only = boxes.length === 1 ? boxes.find((box) => isOnSale(box, player.now)) : undefined;
  const shop = only ? productRoute.to({ thing: refOf(only.id) }) : LINKS.shop.target;
  return [
    {
      target: openAgainRoute.to({ opening: number, instant: Number(instant) }),
      label: 'Open again',
      emoji: '🎉',
      style: hasMore ? 'success' : 'secondary',
    },
    { target: shop, label: 'Buy more', emoji: LINKS.shop.emoji, style: hasMore ? 'secondary' : 'primary' },
    LINKS.inventory,
    LINKS.collection,
    ...(boxes.length === 1 ? boxes.map(oddsButton) : []),
  ];
}

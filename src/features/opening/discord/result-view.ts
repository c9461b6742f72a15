import { type Catalog, refOf } from '../../../catalog/catalog.ts';
import type { Rarity } from '../../../catalog/model.ts';
import { isOnSale } from '../../../catalog/sale.ts';
import type { Viewing } from '../../../discord/operation-view.ts';
import type { Target } from '../../../discord/screens/route.ts';
import type { Embed, EmbedField, Row, Screen } from '../../../discord/screens/screen.ts';
import { bundleText, quantityText } from '../../../discord/widgets/amounts.ts';
import { LINKS, operationRoute, productRoute } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { oddsButton } from '../../../discord/widgets/odds.ts';
import { pageOfEntries, pager } from '../../../discord/widgets/paging.ts';
import { fallbackLines, holdingLine, rarestFirst, rarityLabel, titleOf } from '../../../discord/widgets/things.ts';
import { canPay } from '../../../engine/game/locks.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import type { BundleEntry } from '../../../kernel/bundle.ts';
import type { Locale } from '../../../messages/locale.ts';
import type { OptionalText } from '../../../messages/text.ts';
import { joined, lines, spaced, type Text } from '../../../messages/text.ts';
import { boxesOf, dropsOf, feeToRepeat, type Opening, wishesFirst } from '../api.ts';
import { say } from '../messages.ts';
import { isBooster, SPECIAL_COLOR, specialsIn } from './booster.ts';
import { openAgainRoute } from './routes.ts';

const SUMMARY_LINES = 20;
const FIELD_CHARACTERS = { each: 1_000, all: 4_200 };
/** What a page of lines leaves of a description, and the most of it that each part of the heading may take. */
const HEADING_CHARACTERS = { all: 680, specials: 200, fallbacks: 400, leftForTally: 60 };
const MOST_OWN_IMAGES = 4;

interface ResultOptions {
  /** Whether "Open again" skips the animation and the picture. */
  readonly instant?: boolean;
  /** Where the page buttons lead. Default: to the opening as history shows it. */
  readonly pageAt?: (page: number) => Target;
}

export function openedText(catalog: Catalog, opening: Opening): Text {
  const boxes = boxesOf(opening);
  const [only, ...others] = boxes.ids;
  return only && others.length === 0 ? quantityText(catalog, only, boxes.total) : say.boxes({ count: boxes.total });
}

export function resultScreen(
  operation: Operation<Opening>,
  { player, playerName, locale, page }: Viewing,
  { instant = false, pageAt = (to) => operationRoute.to({ number: operation.number, page: to }) }: ResultOptions = {},
): Screen {
  const { catalog } = player;
  const { number, outcome } = operation;
  const drops = rarestFirst(catalog, dropsOf(outcome));
  const fields = boxFields(locale, catalog, outcome);
  const listed = fields ? [] : wishesFirst(drops, outcome);
  const summary = pageOfEntries(locale, listed, dropLines(catalog, outcome), page, SUMMARY_LINES);
  const [best] = drops;
  const paid = outcome.paid.length > 0 && say.paid({ fee: bundleText(catalog, outcome.paid) });
  const [lead, ...alsoIllustrated] = ownImages(catalog, drops);
  return {
    embeds: [
      {
        author: { name: say.opened({ player: playerName, boxes: openedText(catalog, outcome) }) },
        description: lines(...headingLines(locale, catalog, drops, outcome), '', ...summary.entries),
        fields,
        thumbnail: lead?.thumbnail,
        footer: { text: joined([say.number({ number }), paid], ' · ') },
        color:
          specialsIn(outcome).length > 0
            ? SPECIAL_COLOR
            : ((best && catalog.get(best[0]).rarity?.color) ?? COLORS.brand),
      },
      ...(summary.number === 0 ? alsoIllustrated : []),
    ],
    rows: [pager(summary, pageAt), nextButtons(player, operation, instant)],
  };
}

/** Any special boxes, the tally, the bonus and the fallbacks. The tally has what room the others leave. */
function headingLines(
  locale: Locale,
  catalog: Catalog,
  drops: readonly BundleEntry[],
  opening: Opening,
): OptionalText[] {
  const most = HEADING_CHARACTERS;
  const roomAfter = (...texts: OptionalText[]): number =>
    texts.reduce<number>((room, text) => room - (text ? locale.markdown(text).length : 0), most.all);
  const specials = joined(specialsIn(opening).map(say.specials), '\n', most.specials) || undefined;
  const bonus = opening.bonus && say.bonus({ bonus: bundleText(catalog, opening.bonus) });
  const room = Math.min(most.fallbacks, roomAfter(specials, bonus) - most.leftForTally);
  const fallbacks = fallbackLines(catalog, opening.fallbacks, room);
  return [
    specials,
    joined(tally(catalog, drops, opening), ' · ', roomAfter(specials, bonus, fallbacks)),
    bonus,
    fallbacks,
  ];
}

/** An embed for each of the best drops that have an image for Discord to fetch, and no art in the picture. */
function ownImages(catalog: Catalog, rarestDropFirst: readonly BundleEntry[]): Embed[] {
  return rarestDropFirst
    .flatMap(([id]) => {
      const { name, image, art, rarity } = catalog.get(id);
      return image && !art ? { author: { name }, thumbnail: { url: image }, color: rarity?.color } : [];
    })
    .slice(0, MOST_OWN_IMAGES);
}

/** Gives each drop its line, and marks wishes and the first sight of a thing that the player had never held. */
function dropLines(catalog: Catalog, { firsts, wished = [] }: Opening): (drop: BundleEntry) => Text {
  const unmarked = new Set(firsts);
  return (drop) =>
    spaced(holdingLine(catalog, drop), wished.includes(drop[0]) && '🌠', unmarked.delete(drop[0]) && '🆕');
}

/** One field a box, or `undefined` when the opening is too large to show that way. */
function boxFields(locale: Locale, catalog: Catalog, opening: Opening): EmbedField[] | undefined {
  const { lots } = opening;
  const separator = lots.length === 1 && lots[0]?.count === 1 ? '\n' : ' · ';
  const lineOf = dropLines(catalog, opening);
  const fields = lots.flatMap(({ box, each = [], special }) =>
    each.map((drops, index) => ({
      name: special?.boxes.includes(index) ? say.specialTitle({ name: special.name }) : titleOf(catalog.get(box)),
      value:
        joined((isBooster(catalog, box) ? drops : rarestFirst(catalog, drops)).map(lineOf), separator) ||
        say.emptyBox(),
    })),
  );
  return fields.length > 0 && areShortEnough(locale, fields) ? fields : undefined;
}

function areShortEnough(locale: Locale, fields: readonly EmbedField[]): boolean {
  let total = 0;
  return fields.every(({ name, value }) => {
    const { length } = locale.markdown(value);
    total += locale.markdown(name).length + length;
    return length <= FIELD_CHARACTERS.each && total <= FIELD_CHARACTERS.all;
  });
}

/** The parts of `**21 items** · 🟣 Epic ×2 · 🔵 Rare ×7 · ⚪ Common ×12` */
function tally(
  catalog: Catalog,
  rarestDropFirst: readonly BundleEntry[],
  { lots, firsts = [], wished = [] }: Opening,
): OptionalText[] {
  const counts = new Map<string, { rarity: Rarity; count: number }>();
  for (const [id, amount] of rarestDropFirst) {
    const thing = catalog.get(id);
    if (thing.kind !== 'item') continue;
    counts.set(thing.rarity.id, { rarity: thing.rarity, count: (counts.get(thing.rarity.id)?.count ?? 0) + amount });
  }
  const items = [...counts.values()].reduce((sum, { count }) => sum + count, 0);
  const blanks = lots.reduce((sum, lot) => sum + lot.blanks, 0);
  return [
    items > 0 && say.items({ count: items }),
    ...[...counts.values()].map(({ rarity, count }) => say.ofRarity({ rarity: rarityLabel(rarity), count })),
    firsts.length > 0 && say.firsts({ count: firsts.length }),
    wished.length > 0 && say.wishes({ count: wished.length }),
    blanks > 0 && say.emptyDraws({ count: blanks }),
  ];
}

function nextButtons(player: Player, { number, outcome }: Operation<Opening>, instant: boolean): Row {
  const boxes = boxesOf(outcome).ids.map((id) => player.catalog.get(id));
  const fee = feeToRepeat(player, outcome);
  const hasMore = fee !== undefined && canPay(player, fee);
  const only = boxes.length === 1 ? boxes.find((box) => isOnSale(box, player.now)) : undefined;
  const shop = only ? productRoute.to({ thing: refOf(only.id) }) : LINKS.shop.target;
  return [
    {
      target: openAgainRoute.to({ opening: number, instant: Number(instant) }),
      label: joined([say.openAgain(), fee && !fee.isEmpty && bundleText(player.catalog, fee)], ' · '),
      disabled: fee === undefined,
      emoji: '🎉',
      style: hasMore ? 'success' : 'secondary',
    },
    { target: shop, label: say.buyMore(), emoji: LINKS.shop.emoji, style: hasMore ? 'secondary' : 'primary' },
    LINKS.inventory,
    LINKS.collection,
    ...(boxes.length === 1 ? boxes.map(oddsButton) : []),
  ];
}

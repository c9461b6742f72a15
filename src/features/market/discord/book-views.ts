import { refOf } from '../../../catalog/catalog.ts';
import type { CardAsideSource } from '../../../discord/asides.ts';
import type { Picture } from '../../../discord/pictures/model.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { figureText } from '../../../discord/widgets/amounts.ts';
import { cardOf } from '../../../discord/widgets/cards.ts';
import { LINKS, marketRoute } from '../../../discord/widgets/links.ts';
import { timeText } from '../../../discord/widgets/mentions.ts';
import { COLORS, warning } from '../../../discord/widgets/notice.ts';
import { emojiOf, holdingLine, rarityMark, titleOf } from '../../../discord/widgets/things.ts';
import { type Player, today } from '../../../engine/game/player.ts';
import { DAY_MS } from '../../../kernel/calendar.ts';
import type { Locale } from '../../../messages/locale.ts';
import { joined, lines, spaced, type Text } from '../../../messages/text.ts';
import { type Book, FILTERS, isMarketOpen, type Level, type Listing, marketOf, pricesOf } from '../api.ts';
import { say } from '../messages.ts';
import { askButton, MY_ORDERS, pickBookRoute, quoteButton } from './routes.ts';
import { feeText, unitsText } from './wording.ts';

function priceText(player: Player, units: number): Text {
  return unitsText(player.catalog, marketOf(player).currency, units);
}

/** For a label or a column, which has no room for the currency's name. */
function shortPrice(player: Player, units: number): Text {
  return figureText(player.catalog.get(marketOf(player).currency), units);
}

function rulesOf(player: Player): { text: Text } {
  const market = marketOf(player);
  return { text: say.rules({ fee: feeText(market), days: market.lifeMs / DAY_MS }) };
}

export function listingScreen({ player, filter, entries, page, hasMore }: Listing): Screen {
  const { catalog, holdings, everHeld } = player;
  const listed = entries.map(({ thing, price }) => {
    const count = holdings.get(thing.id);
    const terms = joined(
      [
        (filter === 'wanted' ? say.upTo : say.from)({ price: priceText(player, price) }),
        count > 0 && say.youHave({ count }),
      ],
      ' · ',
    );
    const isNew = thing.kind === 'item' && !everHeld.has(thing.id);
    return {
      line: joined([spaced(holdingLine(catalog, [thing.id, 1]), isNew && say.isNew()), terms], ' · '),
      choice: {
        value: refOf(thing.id),
        label: thing.name,
        description: terms,
        emoji: thing.kind === 'item' ? rarityMark(thing.rarity) : emojiOf(thing),
      },
    };
  });
  const body =
    listed.length === 0
      ? say[`${filter}Empty`]()
      : lines(
          say[`${filter}Intro`](),
          '',
          joined(
            listed.map(({ line }) => line),
            '\n',
            3_700,
          ),
        );
  return {
    embeds: [
      {
        title: say.title(),
        description: lines(warning(!isMarketOpen(player) && say.closedForNow()), body),
        footer: rulesOf(player),
        color: COLORS.brand,
      },
    ],
    rows: [
      { target: pickBookRoute.to({}), placeholder: say.pickThing(), choices: listed.map(({ choice }) => choice) },
      FILTERS.map((each) => ({
        target: marketRoute.to({ page: 0, filter: each }),
        label: say[each](),
        style: each === filter ? 'primary' : 'secondary',
      })),
      [
        page > 0 && { target: marketRoute.to({ page: page - 1, filter }), label: say.previous() },
        hasMore && { target: marketRoute.to({ page: page + 1, filter }), label: say.next() },
        MY_ORDERS,
      ],
    ],
  };
}

export function bookScreen({ player, thing, going, best, levels, sales: [last] }: Book): Screen {
  const count = player.holdings.get(thing.id);
  const isOpen = isMarketOpen(player);
  const column = (side: readonly Level[]): Text =>
    lines(
      ...side.map(({ price, quantity, isCut }) =>
        (isCut ? say.levelCut : say.level)({ price: shortPrice(player, price), quantity }),
      ),
    ) || say.nobody();
  const description = lines(
    warning(!isOpen && say.closedForNow()),
    going === undefined ? say.neverSold() : say.going({ price: priceText(player, going) }),
    last && say.lastSale({ price: priceText(player, last.price), when: timeText(last.at) }),
    say.holds({ count }),
  );
  const fields = [
    { name: say.sellers(), value: column(levels.sell), inline: true },
    { name: say.buyers(), value: column(levels.buy), inline: true },
  ];
  const actions = [
    best.buy !== undefined && quoteButton('buy', thing, best.buy, say.buyAt({ price: shortPrice(player, best.buy) })),
    count > 0 &&
      best.sell !== undefined &&
      quoteButton('sell', thing, best.sell, say.sellAt({ price: shortPrice(player, best.sell) })),
    askButton('buy', thing),
    count > 0 && askButton('sell', thing),
  ];
  return {
    embeds: [
      {
        title: titleOf(thing),
        description,
        fields,
        footer: rulesOf(player),
        color: thing.rarity?.color ?? COLORS.brand,
      },
    ],
    rows: [isOpen ? actions : [], [LINKS.market, MY_ORDERS]],
  };
}

/** The server's calendar day. A message writes a date in the host's time zone, so it is given as noon there. */
function dayText(player: Player, instant: Date): Text {
  return say.chartDay({ day: new Date(1970, 0, 1 + today({ ...player, now: instant }), 12) });
}

/** `undefined` before the first sale. */
export function chartOf({ player, thing, going, sales }: Book, locale: Locale): Picture | undefined {
  const [last, first] = [sales[0], sales.at(-1)];
  if (!first || !last || going === undefined) return undefined;
  const prices = sales.map(({ price }) => price);
  const mark = (value: number): { value: number; label: string } => ({
    value,
    label: locale.plain(shortPrice(player, value)),
  });
  return {
    title: thing.name,
    note: locale.plain(say.chartNote({ count: sales.length })),
    cards: [cardOf(locale, player.catalog, thing)],
    chart: {
      points: sales.map(({ price, quantity }) => ({ value: price, weight: quantity })).reverse(),
      low: mark(Math.min(...prices)),
      high: mark(Math.max(...prices)),
      level: { value: going, label: locale.plain(say.chartGoing({ price: shortPrice(player, going) })) },
      from: locale.plain(dayText(player, first.at)),
      to: locale.plain(dayText(player, last.at)),
    },
  };
}

export const cardAside: CardAsideSource = async ({ player, thing }, game) => {
  const prices = await pricesOf(game, player, thing);
  if (!prices) return undefined;
  const { going, cheapest } = prices;
  const buy =
    cheapest === undefined ? askButton('buy', thing, say.buy()) : quoteButton('buy', thing, cheapest, say.buy());
  const facts = [
    going !== undefined && say.going({ price: priceText(player, going) }),
    cheapest !== undefined && say.cheapest({ price: priceText(player, cheapest) }),
  ];
  return { line: facts.some(Boolean) && spaced('🏷️', joined(facts, ' · ')), button: { ...buy, emoji: '🏷️' } };
};

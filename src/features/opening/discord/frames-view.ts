import type { Catalog } from '../../../catalog/catalog.ts';
import type { Thing } from '../../../catalog/model.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { emojiOf, rarestFirst, rarityMark, splendorOf } from '../../../discord/widgets/things.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import { joined, lines, marked, markup, type Text } from '../../../messages/text.ts';
import { boxesOf, dropsOf, type Opening } from '../api.ts';
import { say } from '../messages.ts';
import { boosterDrops, SPECIAL_COLOR, specialsIn } from './booster.ts';
import { openedText } from './result-view.ts';

const MOST_FACES = 10;
const MOST_IN_ORDER = 16;
const FACE_DOWN = '🎴';

/**
 * The drops lie face down, then turn over from the commonest, or a booster's in slot order. A special box and a rare
 * best drop each get a frame. Every hint is true: it is read from the committed opening, with no staged near misses.
 */
export function framesOf(
  catalog: Catalog,
  { number, outcome }: Operation<Opening>,
  playerName: string,
  skip: Button,
): [Screen, ...Screen[]] {
  const frame = (faces: readonly string[], words: Text, color: number = COLORS.brand): Screen => ({
    embeds: [
      {
        author: { name: say.isOpening({ player: playerName, boxes: openedText(catalog, outcome) }) },
        description: lines(marked('# ', markup(faces.join(' '))), words),
        footer: { text: joined([say.number({ number }), say.alreadySaved()], ' · ') },
        color,
      },
    ],
    rows: [[skip]],
  });
  const box = emojiOf(catalog.get(boxesOf(outcome).ids[0] as string));
  const inOrder = boosterDrops(catalog, outcome)?.map(([id]) => catalog.get(id));
  const things = inOrder && inOrder.length <= MOST_IN_ORDER ? inOrder : bestDrops(catalog, outcome).reverse();
  const [special] = specialsIn(outcome);
  const faceDown = things.map(() => FACE_DOWN);
  const first = frame([box, ...faceDown], special ? say.glowing() : say.lidLoose());
  const last = things.at(-1);
  if (!last) return [first, frame([box, '💨'], say.feelsLight())];

  const turned = [box, ...things.slice(0, -1).map(faceOf)];
  const beforeLast = [
    ...(special ? [frame(['🌟', box, '🌟', ...faceDown], say.specialBox({ name: special.name }), SPECIAL_COLOR)] : []),
    frame([...turned, '✨'], things.length > 1 ? say.oneMore() : say.hereItComes(), special && SPECIAL_COLOR),
  ];
  const best = things.reduce((a, b) => ((b.rarity?.rank ?? -1) >= (a.rarity?.rank ?? -1) ? b : a));
  const { rarity } = inOrder ? best : last;
  if (!rarity || splendorOf(catalog, rarity) <= 0.5) return [first, ...beforeLast];
  const starred = things.lastIndexOf(inOrder ? best : last);
  const faces = things.flatMap((thing, index) => (index === starred ? ['🌟', faceOf(thing), '🌟'] : faceOf(thing)));
  return [first, ...beforeLast, frame([box, ...faces], say.rareDrop({ rarity: rarity.name }), rarity.color)];
}

/** Rarest first, with a repeated drop repeated. */
function bestDrops(catalog: Catalog, opening: Opening): Thing[] {
  return rarestFirst(catalog, dropsOf(opening))
    .slice(0, MOST_FACES)
    .flatMap(([id, amount]) => {
      const thing = catalog.get(id);
      return Array<Thing>(thing.kind === 'currency' ? 1 : Math.min(amount, MOST_FACES)).fill(thing);
    })
    .slice(0, MOST_FACES);
}

function faceOf(thing: Thing): string {
  return thing.rarity ? rarityMark(thing.rarity) : emojiOf(thing);
}

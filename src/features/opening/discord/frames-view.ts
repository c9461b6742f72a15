import type { Catalog } from '../../../catalog/catalog.ts';
import type { Thing } from '../../../catalog/model.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { emojiOf, rarestFirst, rarityMark, splendorOf } from '../../../discord/widgets/things.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import { joined, lines, marked, markup, type Text } from '../../../messages/text.ts';
import { boxesOf, dropsOf, type Opening } from '../api.ts';
import { say } from '../messages.ts';
import { openedText } from './result-view.ts';

const MOST_FACES = 10;
const FACE_DOWN = '🎴';

/**
 * The drops lie face down, then turn over from the commonest, and a rare best one gets a frame to itself. Every
 * hint is true: it is read from the committed opening, and there are no staged near misses.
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
  const [best, ...rest] = bestDrops(catalog, outcome);
  const first = frame([box, ...[best, ...rest].map(() => FACE_DOWN)], say.lidLoose());
  if (!best) return [first, frame([box, '💨'], say.feelsLight())];

  const turned = [box, ...rest.reverse().map(faceOf)];
  const second = frame([...turned, '✨'], rest.length > 0 ? say.oneMore() : say.hereItComes());
  const { rarity } = best;
  if (!rarity || splendorOf(catalog, rarity) <= 0.5) return [first, second];
  const flourish = frame([...turned, '🌟', faceOf(best), '🌟'], say.rareDrop({ rarity: rarity.name }), rarity.color);
  return [first, second, flourish];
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

import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Catalog } from '../../catalog/catalog.ts';
import type { Thing } from '../../catalog/model.ts';
import type { Locale } from '../../messages/locale.ts';
import type { Context } from '../context.ts';
import type { Card, Picture } from '../pictures/model.ts';
import { paint } from '../pictures/painter.ts';
import type { Screen } from '../screens/screen.ts';
import { say } from './messages.ts';
import { splendorOf } from './things.ts';

const WITHOUT_RARITY = { color: 0x2dd4bf, splendor: 0.25 };
const PICTURE_NAME = 'drops.webp';

const kept = new LRUCache<string, Buffer>({ maxSize: 4 * 1024 * 1024, sizeCalculation: ({ length }) => length });

/** How a thing looks in any picture. */
export function cardOf(locale: Locale, catalog: Catalog, { id, kind, name, emoji, rarity }: Thing): Card {
  return {
    id,
    name,
    emoji,
    caption: locale.plain(rarity?.name ?? say.kindCaption({ kind })).toLocaleUpperCase(locale.tag),
    ...(rarity ? { color: rarity.color, splendor: splendorOf(catalog, rarity) } : WITHOUT_RARITY),
  };
}

export function withPicture(screen: Screen, picture: Buffer): Screen {
  const [main, ...others] = screen.embeds;
  return {
    ...screen,
    embeds: [{ ...main, image: { url: `attachment://${PICTURE_NAME}` } }, ...others],
    files: [{ name: PICTURE_NAME, data: picture }],
  };
}

/** Never rejects: a screen tells all without its picture. `undefined` when there is no time for one. */
export async function painted(
  { animations, log, actor }: Context,
  picture: () => Picture | undefined,
  isStillWanted: () => boolean = () => true,
): Promise<Buffer | undefined> {
  const isWanted = (): boolean => animations.affords('pictures') && isStillWanted();
  try {
    const wanted = isWanted() && picture();
    return wanted ? await paint(wanted, isWanted) : undefined;
  } catch (error) {
    log.warn({ err: error, reference: actor.requestId }, 'A picture could not be drawn');
    return undefined;
  }
}

/** `isKept` is for a picture that many players will see. */
export async function illustrated(
  context: Context,
  screen: Screen,
  picture: Picture | undefined,
  { isKept = false } = {},
): Promise<Screen> {
  if (!picture || !context.animations.affords('pictures')) return screen;
  const key = createHash('sha256').update(JSON.stringify(picture)).digest('base64');
  const bytes = kept.get(key) ?? (await painted(context, () => picture));
  if (bytes && isKept) kept.set(key, bytes);
  return bytes ? withPicture(screen, bytes) : screen;
}

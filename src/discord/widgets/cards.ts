import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Catalog } from '../../catalog/catalog.ts';
import type { Thing } from '../../catalog/model.ts';
import { readArt } from '../../engine/art/reading.ts';
import type { Locale } from '../../messages/locale.ts';
import type { Context, Services } from '../context.ts';
import type { Card, Picture } from '../pictures/model.ts';
import { paint } from '../pictures/painter.ts';
import type { Screen } from '../screens/screen.ts';
import { say } from './messages.ts';
import { splendorOf } from './things.ts';

/** A handler's context will do. A task makes its own. */
export type Studio = Services & { readonly actor: Pick<Context['actor'], 'guildId' | 'requestId'> };

const WITHOUT_RARITY = { color: 0x2dd4bf, splendor: 0.25 };
const PICTURE_NAME = 'drops.webp';

const kept = new LRUCache<string, Buffer>({ maxSize: 12 * 1024 * 1024, sizeCalculation: ({ length }) => length });

/** How a thing looks in any picture. */
export function cardOf(locale: Locale, catalog: Catalog, thing: Thing): Card {
  const { id, kind, name, emoji, art, rarity } = thing;
  return {
    id,
    ...(thing.kind === 'item' ? { name: thing.ownName, subtitle: thing.subtitle, figure: thing.figure } : { name }),
    emoji,
    art,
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
  context: Studio,
  picture: () => Picture | undefined,
  isStillWanted: () => boolean = () => true,
): Promise<Buffer | undefined> {
  return (await paintingOf(context, picture, isStillWanted))?.bytes;
}

async function paintingOf(
  { game, animations, log, actor }: Studio,
  picture: () => Picture | undefined,
  isStillWanted: () => boolean = () => true,
): Promise<{ bytes: Buffer; hasAllArt: boolean } | undefined> {
  const isWanted = (): boolean => animations.affords('pictures') && isStillWanted();
  try {
    const wanted = isWanted() && picture();
    if (!wanted) return undefined;
    const hashes = artIn(wanted);
    const isLarge = wanted.kind === 'single' || wanted.banner !== undefined;
    const art = await readArt(game, actor.guildId, hashes, isLarge ? 'full' : 'thumbnail');
    const bytes = await paint(wanted, isWanted, art);
    return bytes && { bytes, hasAllArt: art.size === hashes.length };
  } catch (error) {
    log.warn({ err: error, reference: actor.requestId }, 'A picture could not be drawn');
    return undefined;
  }
}

function artIn({ banner, cards }: Picture): string[] {
  return [...new Set([banner, ...cards.map(({ art }) => art)])].filter((hash) => hash !== undefined);
}

/** One thing, large. It is the same for every player, and so is drawn once. */
export async function withCard(context: Studio, screen: Screen, catalog: Catalog, thing: Thing): Promise<Screen> {
  const locale = screen.audience === 'channel' ? context.serverLocale : context.locale;
  const picture: Picture = { kind: 'single', title: '', note: '', cards: [cardOf(locale, catalog, thing)] };
  const shown = await illustrated(context, screen, picture, { isKept: true });
  const [main, ...others] = shown.embeds;
  // Its art is most likely a copy of its image.
  return shown !== screen && thing.art ? { ...shown, embeds: [{ ...main, thumbnail: undefined }, ...others] } : shown;
}

/** A panel about a thing gets a picture only where the owner has given it one. */
export async function withArt(context: Studio, screen: Screen, catalog: Catalog, thing: Thing): Promise<Screen> {
  return thing.art ? withCard(context, screen, catalog, thing) : screen;
}

/** `isKept` is for a picture that many players will see. */
export async function illustrated(
  context: Studio,
  screen: Screen,
  picture: Picture | undefined,
  { isKept = false } = {},
): Promise<Screen> {
  if (!picture || !context.animations.affords('pictures')) return screen;
  // Art is a server's own, though another's catalog may name the same hash.
  const owner = artIn(picture).length > 0 && context.actor.guildId;
  const key = createHash('sha256')
    .update(JSON.stringify([owner, picture]))
    .digest('base64');
  const earlier = kept.get(key);
  if (earlier) return withPicture(screen, earlier);
  const painting = await paintingOf(context, () => picture);
  if (painting?.hasAllArt && isKept) kept.set(key, painting.bytes);
  return painting ? withPicture(screen, painting.bytes) : screen;
}

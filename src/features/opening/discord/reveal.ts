import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import type { Playback } from '../../../discord/animations.ts';
import { withAsides } from '../../../discord/asides.ts';
import type { Context } from '../../../discord/context.ts';
import type { Target } from '../../../discord/screens/route.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { painted, withPicture } from '../../../discord/widgets/cards.ts';
import type { Done } from '../../../engine/game/action.ts';
import type { Player } from '../../../engine/game/player.ts';
import { accountKey, type Operation } from '../../../engine/ledger/operation.ts';
import { type Opening, revealStyleSetting } from '../api.ts';
import { say } from '../messages.ts';
import { framesOf } from './frames-view.ts';
import { pictureOf } from './picture-view.ts';
import { resultScreen } from './result-view.ts';
import { revealRoute } from './routes.ts';

/** A committed opening, and whether its player asked for the text alone. */
interface Showing {
  readonly operation: Operation<Opening>;
  readonly player: Player;
  readonly instant: boolean;
}

const FRAME_MS = 900;

/** A fresh opening is revealed to the channel. A repeated click shows the same result again, to the player alone. */
export function revealScreen(
  context: Context,
  { operation, player, repeated }: Done<Opening>,
  instant = false,
): Screen {
  const { playerName, locale, animations } = context;
  if (repeated) {
    const again = resultScreen(operation, { player, playerName, locale, page: 0 }, { instant });
    return { ...again, placement: 'new', content: say.alreadyOpened() };
  }
  const isAnimated =
    !instant && revealStyleSetting.read(player.settings) === 'animated' && animations.affords('frames');
  const showing = { operation, player, instant };
  const shown = isAnimated ? animated(context, showing) : still(context, showing, 0);
  return { audience: 'channel', placement: 'new', ...shown };
}

/** Answers a press on the revealed message itself, whatever its show was about to do. */
export async function takeOver(context: Context, showing: Showing, page: number): Promise<Screen> {
  await context.animations.interrupt(keyOf(showing));
  return { ...still(context, showing, page), placement: 'in-place' };
}

function keyOf({ player, operation }: Showing): string {
  return `opening:${accountKey(player)}:${operation.number}`;
}

function textOf(
  { playerName, serverLocale: locale, overview }: Context,
  { operation, player, instant }: Showing,
  page: number,
): Screen {
  const pageAt = (to: number): Target =>
    revealRoute.to({ opening: operation.number, page: to, instant: Number(instant) });
  const result = resultScreen(operation, { player, playerName, locale, page }, { instant, pageAt });
  return withAsides(result, overview.asides, { operation, player });
}

/** The text at once. The picture joins its first page when it is ready. */
function still(context: Context, showing: Showing, page: number): Screen {
  const text = textOf(context, showing, page);
  const isTextOnly = showing.instant || revealStyleSetting.read(showing.player.settings) === 'instant';
  if (isTextOnly || page > 0 || !context.animations.affords('pictures')) return text;
  const afterwards = context.animations.book(keyOf(showing), async (playback) => {
    const picture = await paintedDrops(context, showing, playback);
    if (picture) await attempt(context, playback, withPicture(text, picture));
  });
  return { ...text, afterwards };
}

function animated(context: Context, showing: Showing): Screen {
  const { animations, playerName } = context;
  const { operation, player } = showing;
  const skip = {
    target: revealRoute.to({ opening: operation.number, page: 0, instant: 0 }),
    label: say.skip(),
    emoji: '⏩',
  };
  const [first, ...later] = framesOf(player.catalog, operation, playerName, skip);
  const afterwards = animations.book(keyOf(showing), async (playback) => {
    const painting = paintedDrops(context, showing, playback);
    await playback.pause(FRAME_MS);
    for (const frame of later) {
      if (!animations.affords('frames')) break;
      const fate = await attempt(context, playback, frame);
      if (fate === 'deleted') return;
      if (fate === 'failed') break;
      await playback.pause(FRAME_MS);
    }
    if (playback.isInterrupted()) return;
    const text = textOf(context, showing, 0);
    const picture = await painting;
    if (!picture || (await attempt(context, playback, withPicture(text, picture))) === 'failed')
      await attempt(context, playback, text);
  });
  return { ...first, afterwards };
}

function paintedDrops(
  context: Context,
  { player, operation }: Showing,
  playback: Playback,
): Promise<Buffer | undefined> {
  return painted(
    context,
    () => pictureOf(context.serverLocale, player.catalog, operation.outcome),
    () => !playback.isInterrupted(),
  );
}

/** Discord penalises retries on a deleted message, so that is told apart from other failures. */
async function attempt(
  { log, actor }: Context,
  playback: Playback,
  screen: Screen,
): Promise<'shown' | 'failed' | 'deleted'> {
  try {
    await playback.redraw(screen);
    return 'shown';
  } catch (error) {
    if (error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownMessage) return 'deleted';
    log.warn({ err: error, reference: actor.requestId }, 'A reveal could not be redrawn');
    return 'failed';
  }
}

import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import type { Context } from '../../discord/context.ts';
import type { Target } from '../../discord/route.ts';
import type { Screen } from '../../discord/screen.ts';
import type { Cue } from '../../discord/stage.ts';
import type { Done } from '../../game/action.ts';
import type { Player } from '../../game/player.ts';
import { accountKey, type Operation } from '../../ledger/operation.ts';
import { paint } from '../../pictures/painter.ts';
import { announcing } from '../announcements/index.ts';
import { framesOf } from './frames-view.ts';
import { boxesOf, dropsOf, type Opening } from './outcome.ts';
import { resultScreen, withPicture } from './result-view.ts';
import { revealStyleSetting } from './reveal-style.ts';
import { revealRoute } from './routes.ts';
import { sheetOf } from './sheet-view.ts';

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
  const { playerName, stage } = context;
  if (repeated) {
    const again = resultScreen(operation, { player, playerName, page: 0 }, { instant });
    return { ...again, placement: 'new', content: 'You have already opened these. This is what came out.' };
  }
  const isAnimated = !instant && revealStyleSetting.read(player.settings) === 'animated' && stage.affords('frames');
  const showing = { operation, player, instant };
  const shown = isAnimated ? animated(context, showing) : still(context, showing, 0);
  return announcing({ audience: 'channel', placement: 'new', ...shown }, context, player, () => ({
    boxes: boxesOf(operation.outcome),
    drops: dropsOf(operation.outcome),
  }));
}

/** Answers a press on the revealed message itself, whatever its show was about to do. */
export async function takeOver(context: Context, showing: Showing, page: number): Promise<Screen> {
  await context.stage.interrupt(keyOf(showing));
  return { ...still(context, showing, page), placement: 'in-place' };
}

function keyOf({ player, operation }: Showing): string {
  return `opening:${accountKey(player)}:${operation.number}`;
}

function textOf({ playerName }: Context, { operation, player, instant }: Showing, page: number): Screen {
  const pageAt = (to: number): Target =>
    revealRoute.to({ opening: operation.number, page: to, instant: Number(instant) });
  return resultScreen(operation, { player, playerName, page }, { instant, pageAt });
}

/** The text at once. The picture joins its first page when it is ready. */
function still(context: Context, showing: Showing, page: number): Screen {
  const text = textOf(context, showing, page);
  const isTextOnly = showing.instant || revealStyleSetting.read(showing.player.settings) === 'instant';
  if (isTextOnly || page > 0 || !context.stage.affords('pictures')) return text;
  const afterwards = context.stage.book(keyOf(showing), async (cue) => {
    const picture = await pictureOf(context, showing, cue);
    if (picture) await attempt(context, cue, withPicture(text, picture));
  });
  return { ...text, afterwards };
}

function animated(context: Context, showing: Showing): Screen {
  const { stage, playerName } = context;
  const { operation, player } = showing;
  const skip = {
    target: revealRoute.to({ opening: operation.number, page: 0, instant: 0 }),
    label: 'Skip',
    emoji: '⏩',
  };
  const [first, ...later] = framesOf(player.catalog, operation, playerName, skip);
  const afterwards = stage.book(keyOf(showing), async (cue) => {
    const painting = pictureOf(context, showing, cue);
    await cue.pause(FRAME_MS);
    for (const frame of later) {
      if (!stage.affords('frames')) break;
      const fate = await attempt(context, cue, frame);
      if (fate === 'deleted') return;
      if (fate === 'failed') break;
      await cue.pause(FRAME_MS);
    }
    if (cue.isInterrupted()) return;
    const text = textOf(context, showing, 0);
    const picture = await painting;
    if (!picture || (await attempt(context, cue, withPicture(text, picture))) === 'failed')
      await attempt(context, cue, text);
  });
  return { ...first, afterwards };
}

/** Never rejects: the text tells the whole result without it. */
async function pictureOf({ stage, log, actor }: Context, showing: Showing, cue: Cue): Promise<Buffer | undefined> {
  const isWanted = (): boolean => stage.affords('pictures') && !cue.isInterrupted();
  try {
    const sheet = isWanted() && sheetOf(showing.player.catalog, showing.operation.outcome);
    return sheet ? await paint(sheet, isWanted) : undefined;
  } catch (error) {
    log.warn({ err: error, reference: actor.requestId }, 'A picture could not be drawn');
    return undefined;
  }
}

/** Discord penalises retries on a deleted message, so that is told apart from other failures. */
async function attempt({ log, actor }: Context, cue: Cue, screen: Screen): Promise<'shown' | 'failed' | 'deleted'> {
  try {
    await cue.redraw(screen);
    return 'shown';
  } catch (error) {
    if (error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownMessage) return 'deleted';
    log.warn({ err: error, reference: actor.requestId }, 'A reveal could not be redrawn');
    return 'failed';
  }
}

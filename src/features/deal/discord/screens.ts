import type { Deal } from '../../../catalog/model.ts';
import type { Context } from '../../../discord/context.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import type { Player } from '../../../engine/game/player.ts';
import { requireUnpaused } from '../../../engine/game/self-limits.ts';
import { findEnding } from '../finished.ts';
import { showingOf } from '../play-rules.ts';
import { noDeals } from '../refusals.ts';
import { termsFor } from '../service.ts';
import { defaultDeal, requireGameLeft } from '../start-rules.ts';
import { boardScreen } from './board-view.ts';
import { endingScreen } from './ending-view.ts';
import { lobbyScreen } from './lobby-view.ts';

export async function showLobby(context: Context, player: Player, deal: Deal, page = 0): Promise<Screen> {
  return lobbyScreen(player, context.playerName, await termsFor(context.game, context.actor, player, deal), page);
}

/** The live game if there is one, whatever was asked for. Otherwise the table chosen, or the default. */
export async function showTable(
  context: Context,
  choose: (player: Player) => Deal | undefined,
  page = 0,
): Promise<Screen> {
  const player = await context.game.player(context.actor);
  const showing = showingOf(player);
  if (showing) {
    const content = 'The banker has kept your seat. Finish this game to start another.';
    return { ...boardScreen(player.catalog, context.playerName, showing), content };
  }
  if (player.catalog.current.deals.length === 0) throw noDeals();
  requireUnpaused(player);
  const deal = choose(player) ?? defaultDeal(player);
  requireGameLeft(player, deal);
  return showLobby(context, player, deal, page);
}

/** One game as it stands, live or finished. */
export async function showGame({ game, playerName }: Context, player: Player, number: number): Promise<Screen> {
  const showing = showingOf(player);
  if (showing?.game === number) return boardScreen(player.catalog, playerName, showing);
  const end = await findEnding(game.db, player, number);
  if (!end) return notice('That game is no longer on record. /deal starts another.', LINKS.deal);
  return { ...endingScreen(player.catalog, playerName, end), audience: 'channel' };
}

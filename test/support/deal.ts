import { finishedDeals } from '../../src/features/deal/finished.ts';
import { storedLiveGame } from '../../src/features/deal/state.ts';
import { boardOf } from '../../src/rules/deals/machine.ts';

/** What is in each case of the player's live game, read from the database. */
export async function peek(player) {
  const { table, secret } = storedLiveGame.read((await player.state()).state);
  return { secret, board: boardOf(table, secret) };
}

export function closedCases(reply) {
  return reply.controls.filter(({ label, disabled }) => /^\d+$/.test(label) && !disabled).map(({ label }) => label);
}

/** Opens the lowest-numbered cases and refuses offers until offer `round`. Returns every reply on the way. */
export async function playToOffer(first, round) {
  const replies = [first];
  for (let offers = 0; ; ) {
    const reply = replies.at(-1);
    const isOffer = reply.buttons.includes('Deal');
    if (isOffer && ++offers === round) return replies;
    replies.push(await reply.press(isOffer ? 'No Deal' : closedCases(reply)[0]));
  }
}

/** Starts a game with case 1, and returns the reply with offer `round`. */
export async function offerAt(player, table, round = 1) {
  const lobby = await player.run('deal', { table });
  return (await playToOffer(await lobby.press('1'), round)).at(-1);
}

export async function finishedDealsOf(player) {
  const finished = [];
  for await (const end of finishedDeals(player.server.bot.game, await player.state())) finished.push(end);
  return finished;
}

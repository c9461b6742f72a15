import { decimalsOf } from '../../catalog/model.ts';
import type { Player } from '../../engine/game/player.ts';
import type { Reader } from '../../engine/ledger/history.ts';
import { amountText } from '../../kernel/amount.ts';
import type { JsonObject } from '../../kernel/json.ts';
import { commitmentOf } from '../../kernel/random/commitment.ts';
import type { Position } from '../../rules/deals/machine.ts';
import { finishedDeals } from './finished.ts';
import { positionOf, visibleGameOf } from './play-rules.ts';
import { playedToday } from './start-rules.ts';
import { storedNextSecret } from './state.ts';

/** A live game gives only what its board has shown. */
export async function exportDeals(player: Player, reader: Reader): Promise<JsonObject> {
  const { catalog } = player;
  const written = ({ table }: Position, units: number): string =>
    amountText(units, decimalsOf(catalog.get(table.currency)));
  const shown = (position: Position): JsonObject => ({
    table: position.table.id,
    currency: position.table.currency,
    ownCase: position.own,
    opened: position.opened.map(({ number, amount }) => ({ case: number, amount: written(position, amount) })),
    offers: position.offers.map((offer) => written(position, offer)),
  });
  const live = visibleGameOf(player);
  const nextSecret = storedNextSecret.read(player.state);
  const finished: JsonObject[] = [];
  for await (const end of reader.turns.paced(player.guildId, finishedDeals(reader, player))) {
    const position = positionOf(end);
    finished.push({
      game: end.game,
      ...shown(position),
      fee: catalog.written(end.fee),
      payout: written(position, end.payout),
      board: end.board.map((amount) => written(position, amount)),
      commitment: end.commitment,
      secret: end.secret,
    });
  }
  return {
    deals: {
      nextCommitment: nextSecret && commitmentOf(nextSecret),
      playedToday: Object.fromEntries(playedToday(player).games),
      live: live ? { game: live.game, ...shown(live.position), commitment: live.commitment } : null,
      finished,
    },
  };
}

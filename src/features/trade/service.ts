import type { Catalog } from '../../catalog/catalog.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Actor } from '../../engine/game/player.ts';
import type { Db } from '../../platform/db/database.ts';
import {
  giverOf,
  type Offer,
  offerOperation,
  type ShownOffer,
  standingOf,
  type Trader,
  tradeOperation,
} from './offer.ts';
import { notAPartner, notYourOffer, offerMoved } from './refusals.ts';
import {
  type Line,
  newOffer,
  nextRevision,
  requireAcceptable,
  requireAsShown,
  requireRoomFor,
  settleHalf,
  withLine,
} from './rules.ts';
import { requireMayTrade } from './side-rules.ts';
import { findOffer, insertOffer, openOffersOf, updateOpenOffer } from './store.ts';

export interface Invitation {
  readonly userId: string;
  /** Where it is known, it saves making an offer that cannot be accepted. */
  readonly joinedAt?: Date;
  lines(catalog: Catalog): readonly Line[];
}

/** Anyone can press an offer's buttons. This is where all but its two players are turned away. */
export async function offerFor(game: Game, { guildId, userId }: Actor, id: string): Promise<Offer> {
  const offer = await findOffer(game.db, guildId, id);
  if (!offer) throw offerMoved({ id });
  if (userId !== offer.makerId && userId !== offer.invitedId) throw notYourOffer();
  return offer;
}

/** An operation of the maker's, so that the version check keeps their count of open offers exact. */
export async function makeOffer(game: Game, maker: Trader, { userId, joinedAt, lines }: Invitation): Promise<Offer> {
  if (userId === maker.userId) throw notAPartner({ why: 'self' });
  const { operation } = await game.act(maker, {
    kind: offerOperation,
    async decide(player) {
      requireMayTrade(player, maker.userId, maker.joinedAt);
      if (joinedAt) requireMayTrade(player, userId, joinedAt);
      const invited = await game.findPlayer({ guildId: maker.guildId, userId });
      const offer = lines(player.catalog).reduce(
        (sofar, line) => withLine(sofar, line, line.side === 'offered' ? player : invited),
        newOffer(player, maker, userId),
      );
      requireRoomFor(offer, await openOffersOf(game.db, player, player.now));
      return { outcome: { offer: offer.id }, writes: [(tx) => insertOffer(tx, offer)] };
    },
  });
  return offerFor(game, maker, operation.outcome.offer);
}

export async function changeOffer(
  game: Game,
  editor: Trader,
  { id, revision }: ShownOffer,
  lineIn: (catalog: Catalog) => Line,
): Promise<Offer> {
  const offer = await offerFor(game, editor, id);
  const player = await game.player(editor);
  requireAsShown(offer, revision, player.now);
  requireMayTrade(player, editor.userId, editor.joinedAt);
  const line = lineIn(player.catalog);
  const giver = await game.findPlayer({ guildId: offer.guildId, userId: giverOf(offer, line.side) });
  return replace(game.db, offer, withLine(nextRevision(offer, editor), line, giver));
}

export async function acceptOffer(game: Game, accepter: Trader, { id, revision }: ShownOffer): Promise<Offer> {
  const offer = await offerFor(game, accepter, id);
  if (offer.status === 'settled' && offer.revision === revision) return offer;
  requireAsShown(offer, revision, game.clock());
  requireAcceptable(offer, accepter.userId);
  const settled: Offer = { ...offer, status: 'settled' };
  await game.actTogether([accepter, { ...accepter, userId: offer.proposerId, roleIds: [] }], {
    kind: tradeOperation,
    intent: `${id}:${revision}`,
    decide: ([own, proposer]) =>
      [
        { ...settleHalf(offer, own, accepter.joinedAt), writes: [(tx) => replace(tx, offer, settled)] },
        settleHalf(offer, proposer, offer.proposerJoinedAt),
      ] as const,
  });
  return settled;
}

/** Either player can end an offer at any revision, even while trading is off. */
export async function declineOffer(game: Game, actor: Actor, id: string): Promise<Offer> {
  const offer = await offerFor(game, actor, id);
  if (standingOf(offer, game.clock()) === 'expired') throw offerMoved({ id });
  const status = actor.userId === offer.makerId ? 'withdrawn' : 'declined';
  const updated = await updateOpenOffer(game.db, { guildId: offer.guildId, id }, { status });
  const ended = updated ?? (await offerFor(game, actor, id));
  if (ended.status === 'settled') throw offerMoved({ id });
  return ended;
}

async function replace(db: Db, before: Offer, after: Offer): Promise<Offer> {
  if (!(await updateOpenOffer(db, before, after))) throw offerMoved({ id: before.id });
  return after;
}

import type { Catalog } from '../../catalog/catalog.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import { findThing } from '../../engine/game/lookup.ts';
import type { Actor, Player, Server } from '../../engine/game/player.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import type { Progress, TaskId } from '../../engine/outbox/task.ts';
import type { Bundle } from '../../kernel/bundle.ts';
import type { Db } from '../../platform/db/database.ts';
import {
  expiryTask,
  giverOf,
  halfOf,
  isExpired,
  type Offer,
  offerOperation,
  type ShownOffer,
  SIDES,
  type Side,
  type Standing,
  standingOf,
  type Trader,
  tradeOperation,
} from './offer.ts';
import { notYourOffer, offerMoved } from './refusals.ts';
import {
  type FirstLine,
  type Line,
  linesOf,
  newOffer,
  nextRevision,
  type Partner,
  readFirstLine,
  readLine,
  requireAcceptable,
  requireAsShown,
  requirePartner,
  requireRead,
  requireRoomFor,
  settleHalf,
  type TypedLine,
  withLine,
} from './rules.ts';
import { requireMayTrade } from './side-rules.ts';
import { deleteOffer, deleteOffers, findOffer, insertOffer, openOffersOf, updateOpenOffer } from './store.ts';
import { tradeOffers } from './tables.ts';

export {
  expiryTask,
  giverOf,
  halfOf,
  isBlank,
  type Offer,
  partnerOf,
  type ShownOffer,
  SIDES,
  type Side,
  type Standing,
  TRADING_SWITCH,
  type Trade,
  type Trader,
  tradeAfterDaysSetting,
  tradeOperation,
  tradingSetting,
} from './offer.ts';
export * from './refusals.ts';
export type { FirstLine, Partner, TypedLine } from './rules.ts';
export { isTradable, offerable, requireMayTrade } from './side-rules.ts';
export { heavierSide, worthOf } from './worth.ts';

export interface Invitation {
  readonly partner: Partner;
  readonly offered?: FirstLine;
  readonly asked?: FirstLine;
  /** Whole sides, as a button gives them. */
  readonly goods?: Readonly<Record<Side, Bundle>>;
}

/** An offer, with all that it takes to show it. */
export interface OfferDetails {
  readonly server: Server;
  readonly offer: Offer;
  readonly standing: Standing;
  /** `undefined` for someone who has never played. */
  readonly givers: Readonly<Record<Side, Player | undefined>>;
}

/** Its maker has played, so there is always an account from which to read the server. */
export async function detailsOf(game: Game, offer: Offer): Promise<OfferDetails> {
  const { guildId, makerId, invitedId } = offer;
  const [offered, asked] = await Promise.all([
    game.player({ guildId, userId: makerId }),
    game.findPlayer({ guildId, userId: invitedId }),
  ]);
  return { server: offered, offer, standing: standingOf(offer, offered.now), givers: { offered, asked } };
}

/** `undefined` for an offer that is not stored any more. */
export async function findDetails(game: Game, guildId: string, id: string): Promise<OfferDetails | undefined> {
  const offer = await findOffer(game.db, guildId, id);
  return offer && detailsOf(game, offer);
}

/** Those made and those received, newest first. */
export async function openOffers(game: Game, account: AccountId): Promise<{ player: Player; offers: Offer[] }> {
  const player = await game.player(account);
  return { player, offers: await openOffersOf(game.db, player, player.now) };
}

/** Anyone can press an offer's buttons. This is where all but its two players are turned away. */
export async function offerFor(game: Game, { guildId, userId }: Actor, id: string): Promise<Offer> {
  const offer = await findOffer(game.db, guildId, id);
  if (!offer) throw offerMoved({ id });
  if (userId !== offer.makerId && userId !== offer.invitedId) throw notYourOffer();
  return offer;
}

/** An operation of the maker's, so that the version check keeps their count of open offers exact. */
export async function makeOffer(game: Game, maker: Trader, invitation: Invitation): Promise<Offer> {
  requirePartner(maker.userId, invitation.partner);
  const { userId, joinedAt } = invitation.partner;
  const { operation } = await game.act(maker, {
    kind: offerOperation,
    async decide(player) {
      requireMayTrade(player, maker.userId, maker.joinedAt);
      if (joinedAt) requireMayTrade(player, userId, joinedAt);
      const invited = await game.findPlayer({ guildId: maker.guildId, userId });
      const lines = SIDES.flatMap((side) => [
        ...readFirstLine(player.catalog, side, maker, invitation[side]),
        ...linesOf(player.catalog, side, invitation.goods?.[side]),
      ]);
      const offer = lines.reduce(
        (sofar, line) => withLine(sofar, line, line.side === 'offered' ? player : invited),
        newOffer(player, maker, userId),
      );
      requireRoomFor(offer, await openOffersOf(game.db, player, player.now), { isTyped: !invitation.goods });
      // Not among the decision's tasks, which are hurried once the interaction has been shown.
      const expiry = expiryTask({ guildId: offer.guildId, key: offer.id, payload: {}, dueAt: offer.expiresAt });
      return {
        outcome: { offer: offer.id },
        writes: [(tx) => insertOffer(tx, offer), (tx) => game.outbox.add(tx, expiry)],
      };
    },
  });
  return offerFor(game, maker, operation.outcome.offer);
}

/** Sets how much of one thing is on a side. */
export function setLine(game: Game, editor: Trader, shown: ShownOffer, line: TypedLine): Promise<Offer> {
  return changeOffer(game, editor, shown, (catalog) => readLine(catalog, line, editor));
}

/** It also takes off a thing that has become untradable. */
export function removeLine(
  game: Game,
  editor: Trader,
  shown: ShownOffer,
  { side, thing }: Omit<TypedLine, 'amount'>,
): Promise<Offer> {
  return changeOffer(game, editor, shown, (catalog) => ({
    side,
    thing: findThing(catalog, thing, 'itemOrCurrency'),
    amount: 0,
  }));
}

async function changeOffer(
  game: Game,
  editor: Trader,
  { id, revision }: ShownOffer,
  lineIn: (catalog: Catalog) => Line,
): Promise<Offer> {
  const offer = await offerFor(game, editor, id);
  const player = await game.player(editor);
  requireAsShown(offer, revision, player.now);
  requireRead(offer, editor);
  requireMayTrade(player, editor.userId, editor.joinedAt);
  const line = lineIn(player.catalog);
  const giver = await game.findPlayer({ guildId: offer.guildId, userId: giverOf(offer, line.side) });
  return replace(game.db, offer, withLine(nextRevision(offer, editor, line), line, giver));
}

export async function acceptOffer(game: Game, accepter: Trader, { id, revision }: ShownOffer): Promise<Offer> {
  const offer = await offerFor(game, accepter, id);
  if (offer.status === 'settled' && offer.revision === revision) return offer;
  requireAsShown(offer, revision, game.clock());
  requireRead(offer, accepter);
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

/** Does an `expiryTask`. */
export async function deleteIfExpired({ db, clock }: Game, { guildId, key }: TaskId): Promise<Progress> {
  const offer = await findOffer(db, guildId, key);
  if (offer && !isExpired(offer, clock())) return offer.expiresAt;
  await deleteOffer(db, guildId, key);
  return 'done';
}

async function replace(db: Db, before: Offer, after: Offer): Promise<Offer> {
  if (!(await updateOpenOffer(db, before, after))) throw offerMoved({ id: before.id });
  return after;
}

export const hooks: Hooks = {
  personalTables: [
    {
      table: tradeOffers,
      users: [tradeOffers.makerId, tradeOffers.invitedId, tradeOffers.proposerId],
      unexported: [tradeOffers.proposerJoinedAt],
      erase: deleteOffers,
    },
  ],
  async exportData(player, { db }) {
    const { catalog, userId, now } = player;
    const offers = (await openOffersOf(db, player, now)).map((offer) => {
      const { partner, gave, got } = halfOf(offer, userId);
      const expires = offer.expiresAt.toISOString();
      return { id: offer.id, partner, give: catalog.written(gave), get: catalog.written(got), expires };
    });
    return { openOffers: offers };
  },
};

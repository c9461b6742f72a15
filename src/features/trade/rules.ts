import type { Catalog } from '../../catalog/catalog.ts';
import type { Thing } from '../../catalog/model.ts';
import type { Decision } from '../../engine/game/action.ts';
import { findThing, type Pointer } from '../../engine/game/lookup.ts';
import type { Player } from '../../engine/game/player.ts';
import type { Typist } from '../../engine/game/typed-amount.ts';
import { amountOf } from '../../engine/game/typed-amount.ts';
import { Bundle } from '../../kernel/bundle.ts';
import { HOUR_MS } from '../../kernel/calendar.ts';
import { LIMITS } from '../../kernel/limits.ts';
import {
  halfOf,
  isBlank,
  type Offer,
  partnerOf,
  SIDES,
  type Side,
  standingOf,
  type Trade,
  type Trader,
} from './offer.ts';
import {
  alreadyInvited,
  amountAlone,
  amountNeeded,
  awaitsPartner,
  blankOffer,
  justChanged,
  notAPartner,
  offerMoved,
  tooManyLines,
  tooManyOffers,
} from './refusals.ts';
import { requireCanGive, requireCanTake, requireMayTrade, requireTradable } from './side-rules.ts';

/** Sets how much of one thing is on a side. An amount of 0 takes it off. */
export interface Line {
  readonly side: Side;
  readonly thing: Thing;
  readonly amount: number;
}

/** A line as a player asks for it. With no amount typed, one. Money has no such default. */
export interface TypedLine {
  readonly side: Side;
  readonly thing: Pointer;
  readonly amount?: string;
}

/** What a new offer starts with on one side. With neither part, the side is empty. */
export type FirstLine = Partial<Omit<TypedLine, 'side'>>;

export interface Partner {
  readonly userId: string;
  readonly isBot?: boolean;
  /** `null` for someone who is not in the server. Where it is known, it saves an offer that cannot be accepted. */
  readonly joinedAt?: Date | null;
}

export function readLine(catalog: Catalog, { side, thing: pointer, amount }: TypedLine, typist: Typist): Line {
  const thing = findThing(catalog, pointer, 'itemOrCurrency');
  requireTradable(thing);
  if (amount === undefined && thing.kind === 'currency') throw amountNeeded({ side, thing });
  return { side, thing, amount: amountOf(thing, amount ?? '1', typist) };
}

export function readFirstLine(catalog: Catalog, side: Side, typist: Typist, { thing, amount }: FirstLine = {}): Line[] {
  if (thing) return [readLine(catalog, { side, thing, amount }, typist)];
  if (amount !== undefined) throw amountAlone({ side });
  return [];
}

export function linesOf(catalog: Catalog, side: Side, goods = Bundle.EMPTY): Line[] {
  return Array.from(goods, ([id, amount]) => ({ side, thing: catalog.get(id), amount }));
}

export function requirePartner(makerId: string, { userId, isBot, joinedAt }: Partner): void {
  if (isBot) throw notAPartner({ why: 'bot' });
  if (joinedAt === null) throw notAPartner({ why: 'absent' });
  if (userId === makerId) throw notAPartner({ why: 'self' });
}

export function newOffer({ guildId, userId, now }: Player, maker: Trader, invitedId: string): Offer {
  return {
    guildId,
    id: maker.requestId,
    makerId: userId,
    invitedId,
    offered: [],
    asked: [],
    revision: 1,
    changes: [],
    proposerId: userId,
    proposerJoinedAt: maker.joinedAt,
    status: 'open',
    expiresAt: new Date(now.getTime() + LIMITS.offerHours * HOUR_MS),
  };
}

/** Only a player's own offers count, or others could use up their allowance. */
export function requireRoomFor(offer: Offer, open: readonly Offer[], { isTyped }: { isTyped: boolean }): void {
  const made = open.filter(({ makerId }) => makerId === offer.makerId);
  // A double click on "Trade" must not ping twice.
  const isAlike = (other: Offer): boolean =>
    other.invitedId === offer.invitedId &&
    SIDES.every((side) => new Bundle(other[side]).equals(new Bundle(offer[side])));
  const twin = (isBlank(offer) || !isTyped) && made.find(isAlike);
  if (twin) throw alreadyInvited({ id: twin.id, userId: twin.invitedId, isBlank: isBlank(twin) });
  if (made.length >= LIMITS.openOffers) throw tooManyOffers();
}

/**
 * Catches early what settlement would refuse of this line. The partner's money is left unchecked: a refusal that
 * needs no consent would give their balance away. `giver` is `undefined` for someone who has never played.
 */
export function withLine(offer: Offer, { side, thing, amount }: Line, giver: Player | undefined): Offer {
  const line = Bundle.of(thing.id, amount);
  if (giver && (giver.userId === offer.proposerId || thing.kind !== 'currency')) requireCanGive(giver, line);
  const lines = new Bundle(offer[side]).filter((id) => id !== thing.id).plus(line);
  if (lines.ids.length > LIMITS.tradeLines) throw tooManyLines();
  return { ...offer, [side]: lines.toJSON() };
}

/** For a change as much as for "Accept": a change counts as acceptance, so it must not cover one that was unseen. */
export function requireAsShown(offer: Offer, revision: number, now: Date): void {
  if (offer.revision !== revision || standingOf(offer, now) !== 'open') throw offerMoved({ id: offer.id });
}

const READING_MS = 3_000;

/** Terms that the other side changed a moment ago are not yet the ones that this player has read. */
export function requireRead(offer: Offer, { userId, shownForMs = READING_MS }: Trader): void {
  if (offer.changes.length > 0 && offer.proposerId !== userId && shownForMs < READING_MS) throw justChanged({ offer });
}

/** The revision in which `line` is about to be set. */
export function nextRevision(offer: Offer, { userId, joinedAt }: Trader, { side, thing: { id } }: Line): Offer {
  const earlier =
    offer.proposerId === userId ? offer.changes.filter((each) => each.side !== side || each.id !== id) : [];
  const changes = [...earlier, { side, id, was: new Bundle(offer[side]).get(id) }].slice(-4 * LIMITS.tradeLines);
  return { ...offer, changes, revision: offer.revision + 1, proposerId: userId, proposerJoinedAt: joinedAt };
}

export function requireAcceptable(offer: Offer, userId: string): void {
  if (isBlank(offer)) throw blankOffer();
  if (offer.proposerId === userId) throw awaitsPartner({ userId: partnerOf(offer, userId) });
}

/** One player's half, checked against how things stand now. Nothing was reserved when the offer was made. */
export function settleHalf(offer: Offer, player: Player, joinedAt: Date | null): Decision<Trade> {
  const half = halfOf(offer, player.userId);
  const cost = new Bundle(half.gave);
  requireMayTrade(player, player.userId, joinedAt);
  requireCanGive(player, cost);
  requireCanTake(player, half);
  return { cost, gain: new Bundle(half.got), outcome: half };
}

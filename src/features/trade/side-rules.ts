import type { Thing } from '../../catalog/model.ts';
import { locksOf } from '../../engine/game/locks.ts';
import type { Player, Server } from '../../engine/game/player.ts';
import { mostOwnable } from '../../engine/game/receiving.ts';
import { overflowOf } from '../../engine/game/slots.ts';
import { Bundle } from '../../kernel/bundle.ts';
import { DAY_MS } from '../../kernel/calendar.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { type Trade, tradeAfterDaysSetting, tradingSetting } from './offer.ts';
import { sideFails, tooNewToTrade, tradingOff, untradable } from './refusals.ts';

export function requireMayTrade({ settings, now }: Server, userId: string, joinedAt: Date | null): void {
  if (tradingSetting.read(settings) === 'off') throw tradingOff();
  const days = tradeAfterDaysSetting.read(settings);
  const from = joinedAt ? new Date(joinedAt.getTime() + days * DAY_MS) : undefined;
  if (days > 0 && !(from && from <= now)) throw tooNewToTrade({ userId, days, from });
}

/** Never an upgrade: its levels differ in price, so one player's cheap first level would be another's dear last. */
export function isTradable(thing: Thing): boolean {
  return thing.tradable && thing.kind !== 'upgrade';
}

export function requireTradable(thing: Thing): void {
  if (!isTradable(thing)) throw untradable({ thing });
}

export function requireCanGive(player: Player, goods: Bundle): void {
  const { catalog, holdings, userId } = player;
  for (const [id, amount] of goods) {
    requireTradable(catalog.get(id));
    if (holdings.get(id) < amount) throw sideFails({ userId, fault: { why: 'lacks', id, amount } });
    if (locksOf(player).has(id)) throw sideFails({ userId, fault: { why: 'locked', id, amount } });
  }
}

/** A second pet is refused and not swapped for its fallback, which would make something out of nothing. */
export function requireCanTake(player: Player, { gave, got }: Trade): void {
  const { catalog, holdings, userId } = player;
  const cost = new Bundle(gave);
  for (const [id, amount] of got) {
    const after = holdings.get(id) - cost.get(id) + amount;
    if (after > mostOwnable(catalog.get(id))) throw sideFails({ userId, fault: { why: 'owns-one', id, amount } });
    if (after > LIMITS.holding) throw sideFails({ userId, fault: { why: 'full', id, amount } });
  }
  const slots = overflowOf(player, new Bundle(got), cost);
  if (slots) throw sideFails({ userId, fault: { why: 'no-room', slots } });
}

/** What a side can be given by picking: every currency, since a balance is private, and what is held unlocked. */
export function offerable({ catalog }: Server, giver: Player | undefined): Thing[] {
  const held = giver?.holdings.ids.filter((id) => !locksOf(giver).has(id)).map((id) => giver.catalog.get(id)) ?? [];
  return [...catalog.current.currencies, ...held.filter(({ kind }) => kind !== 'currency')].filter(isTradable);
}

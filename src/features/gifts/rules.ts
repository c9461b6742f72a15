import type { Catalog } from '../../catalog/catalog.ts';
import type { Thing } from '../../catalog/model.ts';
import type { Decision } from '../../engine/game/action.ts';
import { findNamed } from '../../engine/game/lookup.ts';
import type { Player, Server } from '../../engine/game/player.ts';
import type { Fallback } from '../../engine/game/receiving.ts';
import { mostOwnable, receive } from '../../engine/game/receiving.ts';
import { requireInRange } from '../../engine/game/refusals.ts';
import { requireSlots } from '../../engine/game/slots.ts';
import type { Typist } from '../../engine/game/typed-amount.ts';
import { amountOf } from '../../engine/game/typed-amount.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import type { BundleJson } from '../../kernel/bundle.ts';
import { Bundle } from '../../kernel/bundle.ts';
import { DAY_MS, laterBy } from '../../kernel/calendar.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { searchForm } from '../../kernel/names.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import type { gifts } from './tables.ts';

export type Gift = Readonly<typeof gifts.$inferSelect>;

export type Claim = {
  readonly gift: string;
  readonly code: string | null;
  /** All that was received. */
  readonly amounts: BundleJson;
  readonly fallbacks: readonly Fallback[];
};

/** The item, the amount and the code are as typed. */
export interface WantedGift {
  readonly item: string;
  readonly amount: string;
  readonly code?: string;
  readonly role?: string;
  readonly uses?: number;
  readonly days?: number;
}

export const giftOperation = defineOperation<Claim>('gift', 'none');
export const redeemOperation = defineOperation<Claim>('redeem', 'none');

export const unfitCode = defineRefusal('unfit-code');
export const codeInUse = defineRefusal<{ gift: Gift }>('code-in-use');
export const pastOwnable = defineRefusal<{ thing: Thing; most: number }>('past-ownable');
export const giftRetired = defineRefusal<{ thing: Thing }>('gift-retired');
export const unknownGift = defineRefusal('unknown-gift');
export const giftOver = defineRefusal<{ gift: Gift }>('gift-over');
export const giftNeedsRole = defineRefusal<{ roleId: string }>('gift-needs-role');
export const claimedBefore = defineRefusal<{ gift: Gift }>('claimed-before');
export const nothingToGain = defineRefusal<{ thing: Thing }>('nothing-to-gain');
export const wrongCode = defineRefusal<{ triesLeft: number }>('wrong-code');
export const tooManyWrongCodes = defineRefusal<{ until: Date }>('too-many-wrong-codes');

/** Without the unseen characters that come along when a code is copied. */
function visible(typed: string): string {
  return typed.replace(/\s+/g, ' ').replace(/\p{C}/gu, '').trim();
}

export function foldCode(typed: string): string {
  return searchForm(visible(typed));
}

export function isUsedUp({ uses, claimed }: Gift): boolean {
  return uses !== null && claimed >= uses;
}

export function isOpen({ isClosed, expiresAt }: Gift, now: Date): boolean {
  return !isClosed && (expiresAt === null || expiresAt > now);
}

export function newGift({ guildId, catalog, now }: Server, id: string, wanted: WantedGift, typist: Typist): Gift {
  const { role, uses, days } = wanted;
  const code = wanted.code === undefined ? null : visible(wanted.code);
  if (code !== null && (foldCode(code) === '' || code.length > LIMITS.nameLength)) throw unfitCode();
  if (uses !== undefined) requireInRange(uses, 1, LIMITS.codeUses);
  if (days !== undefined) requireInRange(days, 1, LIMITS.giftDays);

  const thing = findNamed(wanted.item, catalog.things, 'itemOrCurrency');
  if (thing.retired) throw giftRetired({ thing });
  const amount = amountOf(thing, wanted.amount, typist);
  if (amount > mostOwnable(thing)) throw pastOwnable({ thing, most: mostOwnable(thing) });
  return {
    guildId,
    id,
    code,
    foldedCode: code && foldCode(code),
    amounts: Bundle.of(thing.id, amount).toJSON(),
    // @everyone has the server's id, and is in no member's list of roles.
    roleId: role === undefined || role === guildId ? null : role,
    uses: uses ?? null,
    claimed: 0,
    madeAt: now,
    expiresAt: days === undefined ? null : laterBy(now, days * DAY_MS),
    isClosed: false,
  };
}

export function thingIn(catalog: Catalog, { amounts }: Pick<Gift, 'amounts'>): Thing {
  return catalog.get(new Bundle(amounts).ids[0] as string);
}

/** Whether the player has had it, and whether a use is left, are settled when it is committed. */
export function decideClaim(player: Player, roleIds: readonly string[], gift: Gift): Decision<Claim> {
  if (!isOpen(gift, player.now)) throw giftOver({ gift });
  if (gift.roleId !== null && !roleIds.includes(gift.roleId)) throw giftNeedsRole({ roleId: gift.roleId });
  const thing = thingIn(player.catalog, gift);
  if (thing.retired) throw giftRetired({ thing });
  const { gain, fallbacks } = receive(player, new Bundle(gift.amounts));
  if (gain.isEmpty) throw nothingToGain({ thing });
  requireSlots(player, gain);
  return { gain, outcome: { gift: gift.id, code: gift.code, amounts: gain.toJSON(), fallbacks } };
}

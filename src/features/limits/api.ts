import type { Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import { findNamed, type Pointer, thingAt } from '../../engine/game/lookup.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import type { Typist } from '../../engine/game/typed-amount.ts';
import { amountOf, typedCount } from '../../engine/game/typed-amount.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import {
  type CapChange,
  capOperation,
  cappable,
  changeCap,
  keptLimits,
  type Pause,
  pauseOperation,
  startPause,
} from './rules.ts';

export {
  type CapChange,
  capOperation,
  cappable,
  capUnchanged,
  LONGEST_PAUSE_DAYS,
  leftToday,
  limitsChanged,
  type Pause,
  pausedForLonger,
  pauseOperation,
} from './rules.ts';

// A preview changes nothing. The `version` of its player goes with the confirmation, so that asking twice acts once.

const NO_CAP = /^\s*(none|off|remove|no cap)\s*$/i;

/** `amount` is as typed, and `none` removes the cap. */
export async function previewCap(
  game: Game,
  account: AccountId & Typist,
  { currency, amount: typed }: { currency: Pointer; amount: string },
): Promise<{ player: Player; change: CapChange }> {
  const player = await game.player(account);
  const capped =
    'ref' in currency ? thingAt(player.catalog, currency.ref) : findNamed(currency.typed, cappable(player), 'currency');
  const amount = NO_CAP.test(typed) ? null : amountOf(capped, typed, account, { allowZero: true });
  return { player, change: changeCap(player, { currency: capped.id, amount }, player.version).outcome };
}

export interface ConfirmedCap {
  readonly version: number;
  /** The `refOf` its id. */
  readonly currency: string;
  /** In smallest units. `null` removes the cap. */
  readonly amount: number | null;
}

export function setCap(
  game: Game,
  actor: Actor,
  { version, currency, amount }: ConfirmedCap,
): Promise<Done<CapChange>> {
  return game.act(actor, {
    kind: capOperation,
    intent: `at-${version}:${currency}:${amount}`,
    decide: (player) => changeCap(player, { currency: thingAt(player.catalog, currency).id, amount }, version),
  });
}

/** `days` may be as typed. */
export async function previewPause(
  game: Game,
  account: AccountId & Typist,
  days: number | string,
): Promise<{ player: Player; pause: Pause }> {
  const player = await game.player(account);
  return { player, pause: startPause(player, typeof days === 'string' ? typedCount(days, account) : days).outcome };
}

export function takePause(
  game: Game,
  actor: Actor,
  { version, days }: { version: number; days: number },
): Promise<Done<Pause>> {
  return game.act(actor, {
    kind: pauseOperation,
    intent: `at-${version}:${days}`,
    decide: (player) => startPause(player, days),
  });
}

export const hooks: Hooks = {
  keptState: keptLimits,
};

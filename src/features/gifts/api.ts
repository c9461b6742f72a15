import type { Done } from '../../engine/game/action.ts';
import { withoutOrigin } from '../../engine/game/erasure.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import { undoable } from '../../engine/game/hooks.ts';
import type { Actor } from '../../engine/game/player.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { Queues } from '../../platform/queues.ts';
import { findGift, takeUse } from './store.ts';
import { giftClaims, wrongCodes } from './tables.ts';

export {
  draftGift,
  endGift,
  expireGift,
  type GiftList,
  giftExpiryTask,
  listGifts,
  lookAtGift,
  openGift,
  type ShownGift,
} from './giving.ts';
export { forgetWrongCode, wrongCodeExpiryTask } from './guessing.ts';
export {
  type Claim,
  claimedBefore,
  codeInUse,
  type Gift,
  giftNeedsRole,
  giftOperation,
  giftOver,
  giftRetired,
  isOpen,
  isUsedUp,
  nothingToGain,
  pastOwnable,
  redeemOperation,
  thingIn,
  tooManyWrongCodes,
  unfitCode,
  unknownGift,
  wrongCode,
} from './rules.ts';

import { guessCode } from './guessing.ts';
import {
  type Claim,
  claimedBefore,
  decideClaim,
  type Gift,
  giftOperation,
  redeemOperation,
  unknownGift,
} from './rules.ts';

/** A crowd would wait for the gift's row anyway. Waiting here leaves the database's connections to other servers. */
const queuesOf = cachedFor((_game: Game) => new Queues());

export function claimGift(game: Game, actor: Actor, id: string): Promise<Done<Claim>> {
  return queuesOf(game).run(actor.guildId, async () => {
    const gift = await findGift(game.db, { guildId: actor.guildId, id });
    if (!gift || gift.code !== null) throw unknownGift();
    return claim(game, actor, gift);
  });
}

export function redeem(game: Game, actor: Actor, typed: string): Promise<Done<Claim>> {
  return queuesOf(game).run(actor.guildId, async () => claim(game, actor, await guessCode(game, actor, typed)));
}

async function claim(game: Game, actor: Actor, gift: Gift): Promise<Done<Claim>> {
  // The list of claims outlasts an erasure, so a message from before one is safe to press.
  const done = await game.act(withoutOrigin(actor), {
    kind: gift.code === null ? giftOperation : redeemOperation,
    intent: gift.id,
    decide: (player) => ({
      ...decideClaim(player, actor.roleIds, gift),
      writes: [(tx) => takeUse(tx, gift, actor.userId)],
    }),
  });
  if (done.repeated) throw claimedBefore({ gift });
  return done;
}

/** An erasure would be a way to claim or guess again. The rows go by themselves, once they stop nothing. */
const keep = async (): Promise<void> => {};

export const hooks: Hooks = {
  undoable: [undoable(giftOperation), undoable(redeemOperation)],
  personalTables: [
    { table: giftClaims, users: [giftClaims.userId], erase: keep },
    { table: wrongCodes, users: [wrongCodes.userId], erase: keep },
  ],
};

import type { Game } from '../../engine/game/game.ts';
import type { Actor, Server } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import type { Progress, TaskId } from '../../engine/outbox/task.ts';
import { defineTask } from '../../engine/outbox/task.ts';
import { holdServer } from '../../engine/servers/purge.ts';
import { type Page, pageOf } from '../../kernel/paging.ts';
import { recordAdminAction } from '../admin/api.ts';
import type { Gift, WantedGift } from './rules.ts';
import { codeInUse, isOpen, newGift, unknownGift } from './rules.ts';
import { closeGift, findCode, findGift, insertGift, openGifts, releaseCode } from './store.ts';

export interface ShownGift {
  readonly server: Server;
  readonly gift: Gift;
}

export interface GiftList {
  readonly server: Server;
  readonly page: Page<Gift>;
}

/** Closes the gift whose id is its key. */
export const giftExpiryTask = defineTask('gift-expiry');

const PAGE_SIZE = 8;

/** Checks what an admin asked for, and stores nothing. */
export async function draftGift(game: Game, admin: Actor, wanted: WantedGift): Promise<ShownGift> {
  const server = await game.server(admin.guildId);
  return { server, gift: newGift(server, admin.requestId, wanted, admin) };
}

/** From now on it can be claimed. */
export async function openGift(game: Game, admin: Actor, gift: Gift): Promise<void> {
  const { guildId, id, code, foldedCode, amounts, roleId, uses, madeAt, expiresAt } = gift;
  await game.db.transaction(async (tx) => {
    if (!(await holdServer(tx, guildId))) throw outdated();
    const namesake = async (): Promise<Gift | undefined> =>
      foldedCode === null ? undefined : findCode(tx, guildId, foldedCode);
    const earlier = await namesake();
    if (earlier && earlier.id !== id && !isOpen(earlier, madeAt)) await releaseCode(tx, earlier);
    if (!(await insertGift(tx, gift))) {
      const rival = await namesake();
      if (rival && rival.id !== id) throw codeInUse({ gift: rival });
      return;
    }
    const terms = { role: roleId, uses, expires: expiresAt?.toISOString() ?? null };
    await recordAdminAction(game, tx, admin, { kind: 'gift', code, amounts, ...terms }, madeAt);
    if (expiresAt) await game.outbox.add(tx, giftExpiryTask({ guildId, key: id, payload: {}, dueAt: expiresAt }));
  });
}

export async function lookAtGift(game: Game, { guildId }: Actor, id: string): Promise<ShownGift> {
  const gift = await findGift(game.db, { guildId, id });
  if (!gift) throw unknownGift();
  return { server: await game.server(guildId), gift };
}

/** The open gifts and codes. Pages count from 0. */
export async function listGifts(game: Game, { guildId }: Actor, page: number): Promise<GiftList> {
  const server = await game.server(guildId);
  return { server, page: pageOf(await openGifts(game.db, server), page, PAGE_SIZE) };
}

/** Ending one twice is recorded once. */
export async function endGift(game: Game, admin: Actor, id: string): Promise<ShownGift> {
  await game.db.transaction(async (tx) => {
    await holdServer(tx, admin.guildId);
    const closed = await closeGift(tx, { guildId: admin.guildId, id });
    if (!closed) return;
    const { code, amounts, claimed } = closed;
    await recordAdminAction(game, tx, admin, { kind: 'gift-end', code, amounts, claimed }, game.clock());
  });
  return lookAtGift(game, admin, id);
}

export function expireGift(game: Game, { guildId, key: id }: TaskId): Promise<Progress> {
  return game.db.transaction(async (tx) => {
    await holdServer(tx, guildId);
    const gift = await findGift(tx, { guildId, id });
    if (gift?.expiresAt && isOpen(gift, game.clock())) return gift.expiresAt;
    await closeGift(tx, { guildId, id });
    return 'done';
  });
}

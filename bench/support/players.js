import { BUILT_IN_CATALOG, readCatalogFile } from '../../dist/catalog/read.js';
import { open } from '../../dist/features/opening/api.js';
import { snowflake } from '../../dist/playground/standin/snowflake.js';
import { inFlight } from './load.js';

export const BOX = 'raven';
export const BOXES_OPENED_BEFORE = 100;

/** The built-in catalog, with a starting kit that no benchmark can use up. */
export async function generousCatalog(file = BUILT_IN_CATALOG) {
  return { ...(await readCatalogFile(file)), start: { cash: '1000000', [BOX]: '1000000' } };
}

export const FIRST_USER_ID = 500_000_000_000_000_000n;

export function guildOf(players) {
  const people = Array.from({ length: players }, (_, index) => ({
    id: String(FIRST_USER_ID + BigInt(index)),
    name: `Player ${index}`,
    roleIds: [],
  }));
  return { id: snowflake(), name: 'Bench', channels: [{ id: snowflake(), name: 'loot' }], roles: [], people };
}

export function openBoxes(game, guild, person, count) {
  const actor = { guildId: guild.id, userId: person.id, requestId: snowflake(), roleIds: [] };
  return open(game, actor, { box: BOX, count });
}

/** A server whose players already own most of what the box holds, as every action reads all that a player owns. */
export async function seasonedGuild(game, players) {
  const guild = guildOf(players);
  await game.publishFirstCatalog(guild.id);
  await inFlight(8, { count: players }, (index) => openBoxes(game, guild, guild.people[index], BOXES_OPENED_BEFORE));
  await game.db.execute('analyze');
  return guild;
}

/** Each call gives the next one, so that no player is in flight twice or comes near the rate limit. */
export function inTurn(values, stride = 1) {
  let turn = 0;
  return () => values[(turn++ * stride) % values.length];
}

import { commitmentOf } from '../../kernel/random/commitment.ts';
import { differenceIn } from '../deals/record.ts';
import { readHeld } from '../drops/held.ts';
import { drawLot } from '../drops/lot.ts';
import type { Counters } from '../drops/pity.ts';
import { byTicket, drawSpawn, winningTicket } from '../drops/spawn.ts';
import type { SpawnProof } from './format.ts';
import { type Proof, type ProofDeal, type Standing, tableKey } from './format.ts';
import { readRecipe } from './tables.ts';

type Owner = 'user' | 'guild' | 'parts';
type Counts = ReadonlyMap<string, number>;

/** The first thing in a proof that does not follow from its secret, in words. `undefined` when all of it does. */
export function firstDifference(proof: Proof): string | undefined {
  const hashed = commitmentOf(proof.secret);
  if (hashed !== proof.commitment) return `The secret hashes to ${hashed}, not to the commitment ${proof.commitment}.`;
  if (proof.part > proof.parts) return `It calls itself part ${proof.part} of ${proof.parts}.`;
  if (proof.part === 1 && proof.start.counter !== 0)
    return `It starts at box ${proof.start.counter}, so earlier openings are missing.`;
  return openingDifference(proof) ?? repeatAmong(proof.deals) ?? proof.deals.map(dealDifference).find(Boolean);
}

/** What a file could have had changed, and still verify. */
export const UNCHECKED = [
  'whose proof it is: the user and server ids are not part of any draw',
  'that no deal game has been left out, as each has a secret of its own',
  'the times of the openings',
  'that its tables are the odds that you were shown',
] as const;

/** The same, for a proof with a box that gives new items first. */
export const UNCHECKED_HELD = "that you had held what 'held' says, beyond what its own openings gave";

/** `firstDifference`, for a spawn. */
export function spawnDifference({
  spawn,
  commitment,
  secret,
  table,
  results,
  tickets,
  winner,
}: SpawnProof): string | undefined {
  const hashed = commitmentOf(secret);
  if (hashed !== commitment) return `The secret hashes to ${hashed}, not to the commitment ${commitment}.`;
  const wrong = countDifference(mapOf(results), new Map(drawSpawn(readRecipe(table), secret, spawn).drops));
  if (wrong) return `The prize differs: ${wrong}.`;
  const misplaced = tickets.find((ticket, index) => byTicket(tickets[index - 1] ?? '0', ticket) >= 0);
  if (misplaced) return `Ticket ${misplaced} is repeated or out of order.`;
  const drawn = winningTicket(secret, tickets);
  return drawn === winner ? undefined : `The winner is recorded as ticket ${winner}, but the replay gives ${drawn}.`;
}

export const UNCHECKED_IN_SPAWN = [
  "that a spawn's tickets are all its claims and no others: look for your own, and ask others for theirs",
  'who holds a ticket, or in which server',
  'that the host did not try several secrets before posting a spawn, or use what it knew of the secret',
  "that a spawn's table is the odds that you were shown",
] as const;

/** Games do not overlap, and no two share a secret. */
export function repeatAmong(deals: readonly Pick<ProofDeal, 'game' | 'secret'>[]): string | undefined {
  const secrets = new Set<string>();
  for (const [index, { game, secret }] of deals.entries()) {
    if (secrets.has(secret) || game <= (deals[index - 1]?.game ?? 0))
      return `Deal game #${game} is repeated or out of order.`;
    secrets.add(secret);
  }
  return undefined;
}

/** Whether a part begins where the one before it ended. */
export function gapBetween(
  earlier: Pick<Proof, 'part' | 'end' | Owner>,
  later: Pick<Proof, 'part' | 'start' | Owner>,
): string | undefined {
  const other = (['user', 'guild', 'parts'] as const).find((key) => earlier[key] !== later[key]);
  if (other) return `Parts ${earlier.part} and ${later.part} have one secret, but differ in '${other}'.`;
  const gap = standingDifference(later.start, earlier.end.counter, mapOf(earlier.end.pity));
  return gap && `Part ${later.part} does not begin where part ${earlier.part} ends: ${gap}.`;
}

function openingDifference({ secret, start, end, tables, openings }: Proof): string | undefined {
  const known = new Map(tables.map((table) => [tableKey(table), readRecipe(table)]));
  const drawn = new Set<string>();
  const counters: Counters = mapOf(start.pity);
  let { counter } = start;
  let latest = 0;
  for (const opening of openings) {
    const { number, box, count, seed, results, blanks, specials = 0 } = opening;
    const differs = (how: string): string => `Opening #${number} (${count} × ${box}) differs: ${how}.`;
    const recipe = known.get(tableKey(opening));
    if (!recipe) return differs(`the proof has no table for it in catalog version ${opening.catalogVersion}`);
    const gap = standingDifference(opening, counter, counters);
    if (gap) return differs(gap);
    if (number < latest) return differs(`it is listed after opening #${latest}`);

    const held = recipe.newFirst ? readHeld(recipe, opening.held ?? '') : new Map<string, boolean>();
    if (!held) return differs("its 'held' does not have one bit for each prize of its table");
    const [forgotten] = [...held].find(([id, wasHeld]) => !wasHeld && drawn.has(id)) ?? [];
    if (forgotten) return differs(`it has '${forgotten}' as never held, which an earlier opening gave`);

    const lot = drawLot({ recipe, count, hasHeld: (id) => held.get(id) === true }, { secret, seed, counter }, counters);
    const wrong = countDifference(mapOf(results), new Map(lot.drops));
    if (wrong) return differs(`the result ${wrong}`);
    if (blanks !== lot.blanks) return differs(`${blanks} empty draws are recorded, but the replay gives ${lot.blanks}`);
    if (specials !== lot.specials.length)
      return differs(`${specials} special boxes are recorded, but the replay gives ${lot.specials.length}`);
    for (const [id] of lot.drops) drawn.add(id);
    counter += count;
    latest = number;
  }
  const gap = standingDifference(end, counter, counters);
  return gap && `The end of the proof differs: ${gap}.`;
}

function standingDifference(recorded: Standing, counter: number, counters: Counts): string | undefined {
  if (recorded.counter !== counter) {
    return `its counter is ${recorded.counter} where ${counter} is due, so an opening is missing, repeated or out of order`;
  }
  const wrong = countDifference(mapOf(recorded.pity), counters);
  return wrong && `the pity counter ${wrong}`;
}

function countDifference(recorded: Counts, replayed: Counts): string | undefined {
  for (const name of [...recorded.keys(), ...replayed.keys()]) {
    const [stated, found] = [recorded.get(name) ?? 0, replayed.get(name) ?? 0];
    if (stated !== found) return `'${name}' is recorded as ${stated}, but the replay gives ${found}`;
  }
  return undefined;
}

function dealDifference(deal: ProofDeal): string | undefined {
  const key = differenceIn(deal);
  return key && `Deal game #${deal.game} differs: its '${key}' is not what its secret and table give.`;
}

function mapOf(counts: Readonly<Record<string, number>>): Map<string, number> {
  return new Map(Object.entries(counts));
}

import { z } from 'zod';
import { parseDecimal } from '../../kernel/decimal.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { drawsOf } from '../drops/recipe.ts';

// Proof formats 1 and 2, as docs/players/fairness.md describes it. Players keep these files for good: only add keys.

const hash = z.string().regex(/^[0-9a-f]{64}$/, 'must be 64 lower-case hex digits');
const whole = z.int().nonnegative();
const positive = z.int().positive();
/** Text, because a weight can be past 2^53. */
const weight = z.string().regex(/^(0|[1-9]\d{0,69})$/, 'must be a whole number, as text');
const decimal = z.string().refine((text) => parseDecimal(text) !== undefined, 'must be a decimal number, as text');
const counts = z.record(z.string(), whole);

const tier = z.object({
  rarity: z.string().optional(),
  weight,
  prizes: z.array(z.tuple([z.string(), whole, weight.refine((text) => text !== '0', 'must be above 0')])),
  featured: z.object({ ids: z.array(z.string()), percent: decimal, guarantee: z.string().optional() }).optional(),
});

const pityRule = z.object({
  rarity: z.string(),
  counter: z.string(),
  hard: positive.optional(),
  soft: z.object({ from: positive, step: decimal }).optional(),
});

const slot = z
  .object({
    draws: positive.max(LIMITS.drawsPerBox),
    tiers: z.array(tier).refine((tiers) => tiers.some((each) => each.weight !== '0'), 'needs a weight above 0'),
    pity: z.array(pityRule).max(LIMITS.rarities),
  })
  .refine(
    ({ tiers, pity }) => pity.every((rule) => tiers.some(({ rarity }) => rarity === rule.rarity)),
    'has pity for a rarity that has no tier',
  );

const slots = z
  .array(slot)
  .min(1)
  .refine((each) => drawsOf(each) <= LIMITS.drawsPerBox, `must have at most ${LIMITS.drawsPerBox} draws in all`);

const source = { box: z.string(), catalogVersion: positive };

/** In format 1, a box is one slot. */
const plainTable = slot.safeExtend(source);

const slottedTable = z.object({
  ...source,
  slots,
  special: z.object({ percent: decimal, slots }).optional(),
  newFirst: z.boolean().optional(),
});

const standing = z.object({ counter: whole, pity: counts });

/** An opening of several kinds of box has one entry for each kind, with the same `number`. */
const opening = z.object({
  number: positive,
  at: z.string(),
  box: z.string(),
  catalogVersion: positive,
  count: positive.max(LIMITS.boxesPerOpening),
  seed: z.string(),
  ...standing.shape,
  results: counts,
  blanks: whole,
  specials: whole.optional(),
  held: z.base64().optional(),
});

const amounts = z.array(whole).max(LIMITS.mostCases).readonly();

const deal = z.object({
  game: positive,
  commitment: hash,
  secret: hash,
  table: z.object({
    id: z.string(),
    name: z.string(),
    currency: z.string(),
    cases: amounts,
    rounds: amounts,
    banker: z.union([
      z.object({ divisor: decimal.refine((text) => Number(text) > 0, 'must be above 0') }),
      z.object({ percents: z.array(decimal).readonly() }),
    ]),
  }),
  moves: z.array(z.union([positive, z.enum(['deal', 'no-deal'])])).readonly(),
  board: amounts,
  offers: amounts,
  payout: whole,
});

const common = z.object({
  guild: z.string(),
  user: z.string(),
  commitment: hash,
  secret: hash,
  part: positive,
  parts: positive,
  start: standing,
  end: standing,
  openings: z.array(opening),
  deals: z.array(deal),
});

export const proofFormat = z.discriminatedUnion(
  'format',
  [
    common.extend({ format: z.literal(1), tables: z.array(plainTable) }),
    common.extend({ format: z.literal(2), tables: z.array(slottedTable) }),
  ],
  {
    error: ({ code }) => (code === 'invalid_union' ? 'must be 1 or 2, the formats that this release reads' : undefined),
  },
);

const discordId = z.string().regex(/^[1-9]\d{0,19}$/, "must be one of Discord's ids, as text");

/** Told from a player's proof by its key `spawn`. */
export const spawnProofFormat = z.object({
  format: z.literal(2),
  spawn: discordId,
  guild: z.string(),
  commitment: hash,
  secret: hash,
  table: slottedTable,
  results: counts,
  tickets: z.array(discordId).min(1).max(LIMITS.claimsPerSpawn).readonly(),
  winner: discordId,
});

export type SpawnProof = z.infer<typeof spawnProofFormat>;
export type Proof = z.infer<typeof proofFormat>;
export type ProofSlot = z.infer<typeof slot>;
export type PlainTable = z.infer<typeof plainTable>;
export type SlottedTable = z.infer<typeof slottedTable>;
export type ProofTable = PlainTable | SlottedTable;
export type ProofOpening = z.infer<typeof opening>;
export type ProofDeal = z.infer<typeof deal>;
/** A player's place in their stream, and their pity and guarantee counters. */
export type Standing = z.infer<typeof standing>;

export function tableKey({ box, catalogVersion }: ProofTable | ProofOpening): string {
  return `${box}@${catalogVersion}`;
}

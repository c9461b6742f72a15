import { z } from 'zod';
import { LIMITS } from '../kernel/limits.ts';
import * as field from './fields.ts';
import { say } from './messages.ts';

const MOST_COUNTED = 1_000_000_000;
const MOST_HOURS = 87_600;

const described = {
  id: field.id,
  name: field.name.optional(),
  description: field.description.optional(),
  emoji: field.emoji.optional(),
  image: field.image.optional(),
  art: field.art.optional(),
};

const held = { ...described, tradable: z.boolean().optional() };

const saleTerms = z.strictObject({
  from: field.instant.optional().describe('On sale from this instant'),
  until: field.instant.optional().describe('On sale until this instant'),
  stock: field.whole(0, MOST_COUNTED).optional().describe('How many the whole server can buy'),
  limit: field.whole(1, MOST_COUNTED).optional().describe('How many each player can buy'),
  restock: z.enum(['daily', 'weekly']).optional().describe('When stock and limit start again'),
  requiresRole: field.roleId.optional().describe('The id of a role that a buyer must have'),
});

const sold = { ...saleTerms.shape, price: field.price.optional() };

const perks = z.strictObject({
  slots: field.whole(0, LIMITS.items).optional(),
  dailyBonus: field.decimal.optional(),
  discount: field.decimal.refine((value) => Number(value) < 100, field.worded(say.notBelow({ limit: 100 }))).optional(),
});

const currency = z.strictObject({
  ...held,
  singular: field.line(LIMITS.nameLength).optional().describe('Its name for exactly one, such as Pearl'),
  symbol: field.line(8).optional(),
  decimals: field.whole(0, 8).optional(),
});

const rarity = z.strictObject({
  ...described,
  color: field.color.optional(),
  sell: field.bundle.optional().describe('What an item of this rarity sells for, if it has no price or sell'),
  craft: field.bundle.optional().describe('What crafting an item of this rarity costs'),
});

const item = z.strictObject({
  ...held,
  ...sold,
  subtitle: field.name.optional().describe('A second line on its card, such as its series'),
  figure: z.enum(['moth', 'owl', 'jelly']).optional().describe('A creature drawn on its card, if it has no art'),
  rarity: field.id,
  tags: z.array(field.name).optional(),
  weight: field.decimal.optional(),
  sell: field.bundle.optional().describe('What selling one pays, in place of resale'),
  craft: field.bundleOrOff.optional().describe("What crafting one costs, in place of its rarity's cost, or false"),
  stats: z.record(field.name, field.signedNumber).optional(),
  use: z
    .strictObject({
      give: field.bundle.optional(),
      role: field.roleId.optional(),
      perks: perks.optional(),
      hours: field.positiveDecimal
        .refine((value) => Number(value) <= MOST_HOURS, field.worded(say.notAtMost({ limit: MOST_HOURS })))
        .optional(),
    })
    .optional(),
});

const set = z.strictObject({
  id: field.name.describe('The tag that its items have'),
  name: field.name.optional(),
  description: field.description.optional(),
  emoji: field.emoji.optional(),
  reward: field.bundle.optional().describe('Given once to a player who holds one of each item'),
  consume: z.boolean().optional().describe('Claiming the reward takes one of each item'),
});

const upgrade = z.strictObject({
  ...held,
  ...saleTerms.shape,
  fallback: field.bundle.optional(),
  levels: z.array(z.strictObject({ price: field.price.optional(), perks: perks.optional() })).min(1),
});

const pet = z.strictObject({
  ...held,
  ...sold,
  rarity: field.id.optional(),
  perks: perks.optional(),
  fallback: field.bundle.optional(),
});

const pack = z.strictObject({ ...described, ...sold, give: field.bundle });

const pityRule = z.strictObject({
  rarity: field.id,
  hard: field.whole(1, MOST_COUNTED).optional(),
  softFrom: field.whole(1, MOST_COUNTED).optional(),
  softStep: field.percent.optional(),
  group: field.id.optional(),
});

/** What a plain box and a slot have in common. */
const drawn = {
  tags: z.array(field.name).optional().describe('Items need all of these'),
  anyTags: z.array(field.name).min(1).optional().describe('Items need at least one of these'),
  odds: z.record(field.id, field.decimal).optional().describe('A relative weight for each rarity'),
  prizes: z
    .array(z.strictObject({ id: field.id, amount: field.positiveDecimal.optional(), weight: field.decimal.optional() }))
    .optional(),
};

const weighted = {
  pity: z.array(pityRule).optional(),
  featured: z
    .strictObject({
      items: z.array(field.id).min(1),
      chance: field.percent,
      guaranteeAfterMiss: z.boolean().optional(),
    })
    .optional(),
};

const slot = z.strictObject({
  draws: field.whole(1, LIMITS.drawsPerBox).optional().describe('Draws in this slot. Default 1'),
  ...drawn,
  ...weighted,
});

const contents = z.array(slot).min(1).max(LIMITS.drawsPerBox);

const box = z.strictObject({
  ...held,
  ...sold,
  rarity: field.id.optional(),
  draws: field.whole(1, LIMITS.drawsPerBox).optional().describe('Draws in one box. Default 1'),
  payToOpen: z.boolean().optional().describe('Paid for when opened, not bought first'),
  allowEmpty: z.boolean().optional(),
  ...drawn,
  thresholds: z
    .record(field.id, field.whole(1, 100))
    .optional()
    .describe('The highest roll of 1 to 100 at which each item can drop'),
  ...weighted,
  contents: contents.optional().describe('Slots, drawn in order, each with odds or prizes of its own'),
  special: z
    .strictObject({ chance: field.percent, name: field.name, contents })
    .optional()
    .describe('What this percent of boxes hold instead'),
  newFirst: z.boolean().optional().describe('Within a rarity, items that the player has never held come first'),
  bonus: field.bundle.optional().describe('Given for each box opened'),
});

const deal = z.strictObject({
  ...described,
  currency: field.id,
  fee: field.bundle.optional(),
  perDay: field.whole(1, MOST_COUNTED).optional(),
  cases: z.array(field.decimal).min(LIMITS.fewestCases).max(LIMITS.mostCases),
  rounds: z.array(field.whole(1, LIMITS.mostCases)).optional(),
  banker: z
    .strictObject({ divisor: field.positiveDecimal.optional(), percents: z.array(field.decimal).optional() })
    .optional(),
});

const quest = z.strictObject({
  id: field.id,
  name: field.name.optional(),
  every: z.enum(['daily', 'weekly']),
  do: z.enum(['open', 'draw', 'buy', 'sell', 'craft', 'deal', 'trade', 'daily', 'claim']),
  of: field.id.optional().describe('Only this id, or only things of this rarity'),
  count: field.whole(1, MOST_COUNTED).optional().describe('How many it takes. Default 1'),
  reward: field.bundle,
});

const questsAtOnce = z.strictObject({
  daily: field.whole(0, LIMITS.quests).optional().describe('Default 3'),
  weekly: field.whole(0, LIMITS.quests).optional().describe('Default 2'),
});

const streakDay = z.strictObject({ day: field.whole(1, LIMITS.streakDays), give: field.bundle });

const roleIncome = z.strictObject({ role: field.roleId, give: field.bundle });

const chatIncome = z.strictObject({
  give: field.bundle.describe('Paid for a message'),
  seconds: field.whole(1, 86_400).optional().describe('The least time between two payments. Default 60'),
  perDay: field.whole(1, 1_000).optional().describe('The most payments to one player in a day. Default 50'),
});

const spawns = z.strictObject({
  box: field.id.describe('A spawn is what one of these draws'),
  messages: field.whole(1, 100_000).optional().describe('About how many messages bring one. Default 40'),
  minutes: field.whole(0, 10_080).optional().describe('The least time between two. Default 10'),
  seconds: field.whole(5, 600).optional().describe('How long one can be claimed. Default 30'),
});

const market = z.strictObject({
  currency: field.id.describe('What prices are in'),
  fee: field.percent.optional().describe("The percent of a seller's proceeds that is destroyed. Default 5"),
  days: field.positiveDecimal
    .refine((value) => Number(value) <= LIMITS.orderDays, field.worded(say.notAtMost({ limit: LIMITS.orderDays })))
    .optional()
    .describe('How long an order stays open. Default 7'),
});

/** The shape of catalog format 1. What one entry says of another is checked when it is compiled. */
export const catalogFormat = z.strictObject({
  format: z
    .string()
    .regex(/^1(\.0)?$/, field.worded(say.unknownFormat()))
    .meta({ type: ['integer', 'string'], enum: [1, '1'] }),
  name: field.name,
  description: field.description.optional(),
  art: field.art.optional(),
  currencies: z.array(currency).min(1),
  rarities: z.array(rarity).min(1).max(LIMITS.rarities).describe('Commonest first'),
  start: field.bundle.optional().describe('What a new player is given'),
  daily: field.bundle.optional().describe('The daily reward'),
  slots: field.whole(0, LIMITS.items).optional(),
  resale: field.decimal.optional().describe('The percent of its first price that selling an item pays. Default 60'),
  items: z.array(item).max(LIMITS.items).optional(),
  sets: z.array(set).max(LIMITS.sets).optional(),
  upgrades: z.array(upgrade).optional(),
  pets: z.array(pet).optional(),
  packs: z.array(pack).optional(),
  boxes: z.array(box).max(LIMITS.boxes).optional(),
  deals: z.array(deal).optional(),
  quests: z.array(quest).max(LIMITS.quests).optional(),
  questsAtOnce: questsAtOnce.optional().describe('How many of the quests run in each period'),
  streak: z
    .array(streakDay)
    .max(LIMITS.streakDays)
    .optional()
    .describe('Paid with the daily reward on these days of a streak. After the last it starts over'),
  income: z
    .strictObject({
      roles: z
        .array(roleIncome)
        .max(LIMITS.incomeRoles)
        .optional()
        .describe('Added to the daily reward of a member with the role'),
      chat: chatIncome.optional(),
    })
    .optional(),
  spawns: spawns.optional().describe('Prizes that appear in the conversation, for one of those who claim them'),
  market: market.optional().describe('Lets players buy and sell items and boxes among themselves'),
  allowProfit: z.boolean().optional().describe('Accept a catalog in which players can make money without end'),
});

/** A catalog as its owner wrote it, and as it is stored. */
export type CatalogDocument = z.infer<typeof catalogFormat>;
export type AmountsEntry = z.infer<typeof field.bundle>;
export type PriceEntry = z.infer<typeof field.price>;
export type SaleTermsEntry = z.infer<typeof saleTerms>;
export type PerksEntry = z.infer<typeof perks>;
export type CurrencyEntry = z.infer<typeof currency>;
export type RarityEntry = z.infer<typeof rarity>;
export type ItemEntry = z.infer<typeof item>;
export type SetEntry = z.infer<typeof set>;
export type UpgradeEntry = z.infer<typeof upgrade>;
export type PetEntry = z.infer<typeof pet>;
export type PackEntry = z.infer<typeof pack>;
export type BoxEntry = z.infer<typeof box>;
export type SlotEntry = z.infer<typeof slot>;
export type QuestEntry = z.infer<typeof quest>;
export type DealEntry = z.infer<typeof deal>;

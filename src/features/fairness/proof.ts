import { recipeOf } from '../../catalog/box-odds.ts';
import type { Catalog } from '../../catalog/catalog.ts';
import type { Game } from '../../engine/game/game.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { findOperation, operationsIn, type Span } from '../../engine/ledger/history.ts';
import type { AccountId, Operation } from '../../engine/ledger/operation.ts';
import { commitmentOf } from '../../kernel/random/commitment.ts';
import { type Divided, type Division, divide, type Entry } from '../../rules/proofs/parts.ts';
import { writeRecipe } from '../../rules/proofs/tables.ts';
import { dealEndOperation } from '../deal/api.ts';
import { type Opening, openingOperation } from '../opening/api.ts';
import { type Reveal, revealOperation } from './rules.ts';

/** Which parts of a proof to build, so that a long history is never in memory at once. Parts count from 1. */
export interface ProofRange extends Pick<Division, 'mostBytes'> {
  readonly firstPart?: number;
  readonly lastPart?: number;
}

export async function findReveal(game: Game, account: AccountId, number: number): Promise<Operation<Reveal>> {
  const operation = await findOperation(game.db, account, number);
  if (!operation || !revealOperation.matches(operation)) throw outdated();
  return operation;
}

/** Built from stored operations and catalog versions alone, so it comes out the same whenever it is asked for. */
export async function proofOf(
  game: Game,
  account: AccountId,
  reveal: Operation<Reveal>,
  { mostBytes, firstPart = 1, lastPart = Number.POSITIVE_INFINITY }: ProofRange,
): Promise<Divided> {
  const { secret, since, counter, pity } = reveal.outcome;
  const pityBefore = since === 0 ? {} : (await findReveal(game, account, since)).outcome.pity;
  const heading = {
    guild: account.guildId,
    user: account.userId,
    commitment: commitmentOf(secret),
    secret,
    start: { counter: 0, pity: pityBefore },
    end: { counter, pity },
  };
  const isWanted = (part: number): boolean => part >= firstPart && part <= lastPart;
  const { turns } = game;
  const entries = turns.paced(account.guildId, entriesIn(game, account, { first: since + 1, last: reveal.number - 1 }));
  return turns.oneAtATime(account.guildId, () => divide(heading, entries, { mostBytes, isWanted }));
}

async function* entriesIn(game: Game, account: AccountId, span: Span): AsyncIterable<Entry> {
  const kinds = [openingOperation.name, dealEndOperation.name];
  let inForce: { version: number; catalog: Catalog } | undefined;
  for await (const batch of operationsIn(game, account, span, kinds)) {
    for (const operation of batch) {
      if (dealEndOperation.matches(operation)) yield { deal: operation.outcome };
      if (!openingOperation.matches(operation)) continue;
      const version = operation.catalogVersion;
      if (inForce?.version !== version)
        inForce = { version, catalog: await game.catalogs.loadVersion(account.guildId, version) };
      yield* lotsOf(operation, inForce.catalog);
    }
  }
}

function* lotsOf({ number, at, catalogVersion, outcome }: Operation<Opening>, catalog: Catalog): Iterable<Entry> {
  let { counter } = outcome;
  for (const { box: id, count, pity = {}, drops, blanks, special, held } of outcome.lots) {
    const box = catalog.get(id);
    if (box.kind !== 'box') throw new Error(`Opening ${number} is of '${id}', which is not a box`);
    const source = { box: id, catalogVersion };
    const results = Object.fromEntries(drops);
    const found = { results, blanks, specials: special?.boxes.length, held };
    yield {
      opening: { number, at: at.toISOString(), ...source, count, seed: outcome.seed, counter, pity, ...found },
      table: () => writeRecipe(source, recipeOf(box)),
    };
    counter += count;
  }
}

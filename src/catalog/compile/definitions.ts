import type { Decimal } from '../../kernel/decimal.ts';
import { forEachInSteps, type Steps, withoutPause } from '../../kernel/steps.ts';
import type { CatalogDocument } from '../format.ts';
import type { Definitions, Item } from '../model.ts';
import type { Path, Report } from '../problem.ts';
import { compileBox } from './box.ts';
import { compileChatIncome, compileSpawns } from './chat.ts';
import { compileRoleIncome, compileStreak } from './daily.ts';
import { compileDeal } from './deal.ts';
import { ItemIndex } from './item-index.ts';
import { compileMarket } from './market.ts';
import { toldApart } from './namesakes.ts';
import { decimalOr, optionalNumber } from './parts.ts';
import { compileQuests } from './quests.ts';
import { Scope } from './scope.ts';
import { compileSet } from './set.ts';
import {
  compileCurrency,
  compileDroppable,
  compileItem,
  compilePack,
  compilePet,
  compileRarity,
  compileUpgrade,
} from './things.ts';

const DEFAULT_RESALE_PERCENT: Decimal = { digits: 60n, places: 0 };

/**
 * Never throws: faults go to `report`. A stored catalog is compiled without one, so that a check added in a
 * later release cannot lock a server out of the shop that it already has.
 */
export function compileDefinitions(document: CatalogDocument, report: Report = () => {}): Definitions {
  return withoutPause(compileInSteps(document, report));
}

/** The same, in steps. Items that are not wanted are left out, though boxes still drop them. */
export function* compileInSteps(
  document: CatalogDocument,
  report: Report = () => {},
  isWanted: (id: string) => boolean = () => true,
): Steps<Definitions> {
  const scope = new Scope(document, compileRarity, report);
  const { rarities } = scope;
  const resale = decimalOr(document.resale, DEFAULT_RESALE_PERCENT);
  const items: Item[] = [];
  const droppable = new ItemIndex();
  yield* forEachInSteps(document.items ?? [], (entry, index) => {
    const item = isWanted(entry.id) && compileItem(entry, ['items', index], scope, resale);
    if (item) items.push(item);
    droppable.add(item || compileDroppable(entry, ['items', index], scope));
  });
  function* section<Entry, T>(
    key: string,
    entries: readonly Entry[] | undefined,
    compile: (entry: Entry, path: Path, scope: Scope, items: ItemIndex) => T,
  ): Steps<T[]> {
    const compiled: T[] = [];
    for (const [index, entry] of (entries ?? []).entries()) {
      compiled.push(compile(entry, [key, index], scope, droppable));
      yield;
    }
    return compiled;
  }
  return {
    name: document.name,
    description: document.description,
    art: document.art,
    rarities,
    start: scope.bundle(document.start, ['start']),
    daily: scope.bundle(document.daily, ['daily']),
    slots: optionalNumber(document.slots),
    currencies: document.currencies.map(compileCurrency),
    items: yield* toldApart(items),
    sets: yield* section('sets', document.sets, compileSet),
    upgrades: yield* section('upgrades', document.upgrades, compileUpgrade),
    pets: yield* section('pets', document.pets, compilePet),
    boxes: yield* section('boxes', document.boxes, compileBox),
    packs: yield* section('packs', document.packs, compilePack),
    deals: yield* section('deals', document.deals, compileDeal),
    ...compileQuests(document, scope),
    streak: compileStreak(document, scope),
    roleIncome: compileRoleIncome(document, scope),
    chatIncome: compileChatIncome(document, scope),
    spawns: compileSpawns(document, scope),
    market: compileMarket(document, scope),
  };
}

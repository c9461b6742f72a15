import type { Decimal } from '../../kernel/decimal.ts';
import type { CatalogDocument } from '../format.ts';
import type { Definitions, Item } from '../model.ts';
import type { Report } from '../problem.ts';
import { compileBox } from './box.ts';
import { compileDeal } from './deal.ts';
import { decimalOr, optionalNumber } from './parts.ts';
import { Scope } from './scope.ts';
import { compileCurrency, compileItem, compilePack, compilePet, compileRarity, compileUpgrade } from './things.ts';

const DEFAULT_RESALE_PERCENT: Decimal = { digits: 60n, places: 0 };
const ITEMS_PER_STEP = 1_000;

/**
 * Never throws: faults go to `report`. A stored catalog is compiled without one, so that a check added in a
 * later release cannot lock a server out of the shop that it already has.
 */
export function compileDefinitions(document: CatalogDocument, report: Report = () => {}): Definitions {
  const steps = compileInSteps(document, report);
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

/** The same, pausing after every few items so that a caller can let other work run. */
export function* compileInSteps(document: CatalogDocument, report: Report = () => {}): Generator<void, Definitions> {
  const rarities = document.rarities.map(compileRarity);
  const scope = new Scope(document, rarities, report);
  const resale = decimalOr(document.resale, DEFAULT_RESALE_PERCENT);
  const items: Item[] = [];
  for (const [index, entry] of (document.items ?? []).entries()) {
    items.push(compileItem(entry, ['items', index], scope, resale));
    if (items.length % ITEMS_PER_STEP === 0) yield;
  }
  return {
    name: document.name,
    description: document.description,
    rarities,
    start: scope.bundle(document.start, ['start']),
    daily: scope.bundle(document.daily, ['daily']),
    slots: optionalNumber(document.slots),
    currencies: document.currencies.map(compileCurrency),
    items,
    upgrades: (document.upgrades ?? []).map((entry, index) => compileUpgrade(entry, ['upgrades', index], scope)),
    pets: (document.pets ?? []).map((entry, index) => compilePet(entry, ['pets', index], scope)),
    boxes: (document.boxes ?? []).map((entry, index) => compileBox(entry, ['boxes', index], scope, items)),
    packs: (document.packs ?? []).map((entry, index) => compilePack(entry, ['packs', index], scope)),
    deals: (document.deals ?? []).map((entry, index) => compileDeal(entry, ['deals', index], scope)),
  };
}

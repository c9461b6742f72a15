import type { CatalogDocument, CurrencyEntry, PriceEntry } from '../../catalog/format.ts';
// The jobs that `proposal.ts` and `quick.ts` run on another thread.
import { flowStyle, placeByName } from '../../catalog/places.ts';
import { finderOf } from '../../catalog/sheet/cells.ts';
import { writePrice } from '../../catalog/sheet/prices.ts';
import type { Text } from '../../messages/text.ts';
import { type Change, edited, pathTo, rebased } from './edit.ts';
import { say } from './messages.ts';
import { boxPlan } from './plans/box.ts';
import { itemPlan } from './plans/item.ts';
import type { Plan, Request } from './plans/plan.ts';
import { removalPlan } from './plans/removal.ts';

export interface Job {
  readonly changes: readonly Change[];
  /** JSON. */
  readonly live: string;
  /** JSON: the version that the changes were meant for, if that is an earlier one. */
  readonly seen: string | undefined;
}

export interface WrittenClash {
  readonly place: string;
  readonly theirs: Text;
  readonly yours: Text;
}

export interface Made {
  /** JSON. */
  readonly catalog: string;
  /** As they apply to the live version. */
  readonly changes: readonly Change[];
  readonly clashes: readonly WrittenClash[];
}

export function makeCatalog(job: Job): Made {
  const live: CatalogDocument = JSON.parse(job.live);
  const { changes, clashes } =
    job.seen === undefined ? { ...job, clashes: [] } : rebased(job.changes, JSON.parse(job.seen), live);
  const next = edited(live, changes);
  const written = clashes.map(({ at, theirs, yours }) => {
    const holder = theirs === undefined ? next : live;
    const key = at.at(-1);
    return {
      place: placeByName(holder, pathTo(holder, at)),
      theirs: valueText(live, key, theirs),
      yours: valueText(live, key, yours),
    };
  });
  return { catalog: JSON.stringify(next), changes, clashes: written };
}

function valueText({ currencies }: CatalogDocument, key: unknown, value: unknown): Text {
  if (value === undefined) return say.noValue();
  if (key === 'art') return say.aPicture();
  if (key !== 'price' && key !== 'sell') return flowStyle(value);
  return writePrice(value as PriceEntry, {
    currency: currencies[0] as CurrencyEntry,
    findCurrency: finderOf(currencies),
  });
}

export function plan({ live, request }: { live: string; request: Request }): Plan {
  const document: CatalogDocument = JSON.parse(live);
  if (request.kind === 'remove') return removalPlan(document, request.id);
  return request.kind === 'item' ? itemPlan(document, request) : boxPlan(document, request);
}

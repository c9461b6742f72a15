import { cachedFor } from '../../kernel/lazy.ts';
import type { Definitions } from '../model.ts';
import { Goods } from './goods.ts';
import { Valuation } from './valuation.ts';

/** Currency ids to mean amounts in smallest units, which need not be whole. */
export type Resale = ReadonlyMap<string, number>;

/**
 * By box id, the money that one box comes to in the long run for a player who keeps nothing: inner boxes opened,
 * items sold (or else used), and fallbacks taken for pets and upgrades.
 */
export const expectedResale: (definitions: Definitions) => ReadonlyMap<string, Resale> = cachedFor((definitions) => {
  const goods = new Goods(definitions);
  const valuation = new Valuation(new Set(), new Map(), ({ exits }) => exits.slice(0, 1));
  return new Map(
    definitions.boxes.map(({ id }) => {
      const openings = goods.held(id).exits.map((step) => valuation.planFor({ cost: [], step }));
      const money = openings.flatMap(({ proceeds }) => [...proceeds]).filter(([good]) => good.isMoney);
      return [id, new Map(money.map(([{ id: currency = '' }, amount]) => [currency, amount]))];
    }),
  );
});

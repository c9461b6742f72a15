import type { Feature } from '../discord/feature.ts';
import { admin } from './admin/index.ts';
import { cart } from './cart/index.ts';
import { collection } from './collection/index.ts';
import { consumables } from './consumables/index.ts';
import { deal } from './deal/index.ts';
import { discarding } from './discarding/index.ts';
import { fairness } from './fairness/index.ts';
import { help } from './help/index.ts';
import { history } from './history/index.ts';
import { inventory } from './inventory/index.ts';
import { leaderboard } from './leaderboard/index.ts';
import { limits } from './limits/index.ts';
import { odds } from './odds/index.ts';
import { opening } from './opening/index.ts';
import { privacy } from './privacy/index.ts';
import { reseed } from './reseed/index.ts';
import { selling } from './selling/index.ts';
import { shop } from './shop/index.ts';
import { topup } from './topup/index.ts';
import { trade } from './trade/index.ts';
import { wallet } from './wallet/index.ts';

/** In the order in which `/help` lists their commands. */
export const FEATURES: readonly Feature[] = [
  shop,
  cart,
  opening,
  deal,
  inventory,
  selling,
  discarding,
  consumables,
  trade,
  wallet,
  topup,
  odds,
  fairness,
  collection,
  leaderboard,
  history,
  limits,
  privacy,
  help,
  reseed,
  admin,
];

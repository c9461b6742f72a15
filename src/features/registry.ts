import type { Feature } from '../discord/feature.ts';
import { admin } from './admin/discord/index.ts';
import { cart } from './cart/discord/index.ts';
import { collection } from './collection/discord/index.ts';
import { consumables } from './consumables/discord/index.ts';
import { deal } from './deal/discord/index.ts';
import { discarding } from './discarding/discord/index.ts';
import { fairness } from './fairness/discord/index.ts';
import { help } from './help/discord/index.ts';
import { history } from './history/discord/index.ts';
import { inventory } from './inventory/discord/index.ts';
import { leaderboard } from './leaderboard/discord/index.ts';
import { limits } from './limits/discord/index.ts';
import { odds } from './odds/discord/index.ts';
import { opening } from './opening/discord/index.ts';
import { privacy } from './privacy/discord/index.ts';
import { reseed } from './reseed/discord/index.ts';
import { selling } from './selling/discord/index.ts';
import { shop } from './shop/discord/index.ts';
import { topup } from './topup/discord/index.ts';
import { trade } from './trade/discord/index.ts';
import { wallet } from './wallet/discord/index.ts';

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

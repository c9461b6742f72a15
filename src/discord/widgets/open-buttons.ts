import { refOf } from '../../catalog/catalog.ts';
import type { Box } from '../../catalog/model.ts';
import { canPay } from '../../engine/game/locks.ts';
import type { Player } from '../../engine/game/player.ts';
import { fingerprintOf, openingFee } from '../../engine/game/prices.ts';
import { Bundle } from '../../kernel/bundle.ts';
import { joined } from '../../messages/text.ts';
import { defineRoute } from '../screens/route.ts';
import type { Button } from '../screens/screen.ts';
import { bundleText } from './amounts.ts';
import { say } from './messages.ts';

/** Opens boxes for the fee that `fingerprint` stands for. `version` is the account's, so that a double click opens once. */
export const openAtFeeRoute = defineRoute(
  'open-at',
  {
    version: 'number',
    count: 'number',
    fingerprint: 'text',
    box: 'text',
  },
  { commits: true },
);

function openButton(player: Player, box: Box, count: number, fee: Bundle): Button {
  return {
    target: openAtFeeRoute.to({ version: player.version, count, fingerprint: fingerprintOf(fee), box: refOf(box.id) }),
    label: joined([say.open({ count }), !fee.isEmpty && bundleText(player.catalog, fee)], ' · '),
    style: 'success',
    disabled: !canPay(player, fee),
  };
}

/** One button for each way to pay, with the whole fee on it. Just one, with no fee, when enough are owned. */
export function openButtons(player: Player, box: Box, count: number): Button[] {
  if (count <= player.holdings.get(box.id)) return [openButton(player, box, count, Bundle.EMPTY)];
  return box.prices.map((price) => openButton(player, box, count, openingFee(player, box, count, price)));
}

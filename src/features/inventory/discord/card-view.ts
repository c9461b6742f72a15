import { userMention } from 'discord.js';
import { refOf } from '../../../catalog/catalog.ts';
import type { Box, Item, Pet, Thing } from '../../../catalog/model.ts';
import { isOnSale } from '../../../catalog/sale.ts';
import { balanceLine } from '../../../discord/legacy/amounts.ts';
import { standingOf, thingEmbed } from '../../../discord/legacy/facts.ts';
import { oddsButton } from '../../../discord/legacy/odds.ts';
import { lines } from '../../../discord/legacy/text.ts';
import type { Row, Screen } from '../../../discord/screens/screen.ts';
import { inventoryRoute, LINKS, productRoute, useRoute } from '../../../discord/widgets/links.ts';
import { openButtons } from '../../../discord/widgets/open-buttons.ts';
import { locksOf } from '../../../engine/game/locks.ts';
import { activePetOf } from '../../../engine/game/pets.ts';
import type { Player } from '../../../engine/game/player.ts';
import { fingerprintOf } from '../../../engine/game/prices.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { discardButton } from '../../discarding/discord/index.ts';
import { sellButtons } from '../../selling/discord/index.ts';
import { cardSelect, type InventoryView, inventoryScreen, pageFor } from './list-view.ts';
import { activatePetRoute, askSaleRoute, lockRoute, sellHereRoute } from './routes.ts';

/** One thing and what can be done with it, or the list when none of it is left. `note` says what the last press did. */
export function cardScreen(owner: Player, thing: Thing, view: InventoryView, note?: string): Screen {
  if (owner.holdings.get(thing.id) === 0) return inventoryScreen(owner, view, note ?? 'None of that is left.');
  const isOwn = view.user === '';
  const heading = lines(
    note,
    isOwn ? balanceLine(owner) : userMention(owner.userId),
    thing.retired && '*Retired: the shop no longer has it.*',
  );
  const inShop = { ...LINKS.shop, target: productRoute.to({ thing: refOf(thing.id) }), label: 'See in shop' };
  return {
    embeds: [thingEmbed(owner, thing, heading, [[isOwn ? 'You own' : 'They own', standingOf(owner, thing)]])],
    rows: [
      cardSelect(owner, view, pageFor(owner, view), thing),
      isOwn ? actionsOn(owner, thing) : [],
      [
        { target: inventoryRoute.to(view), label: 'Back' },
        thing.kind === 'box' && oddsButton(thing),
        isOnSale(thing, owner.now) && inShop,
      ],
    ],
  };
}

function actionsOn(player: Player, thing: Thing): Row {
  if (thing.kind === 'item') return itemActions(player, thing);
  if (thing.kind === 'box') return boxActions(player, thing);
  return thing.kind === 'pet' ? petActions(player, thing) : [];
}

function itemActions(player: Player, item: Item): Row {
  const { version, holdings } = player;
  const thing = refOf(item.id);
  const isLocked = locksOf(player).has(item.id);
  return [
    item.use !== undefined && {
      target: useRoute.to({ after: version, quantity: 1, thing }),
      label: 'Use',
      style: 'success',
      disabled: isLocked,
    },
    ...sellButtons(player, item, sellHereRoute),
    item.sell !== undefined &&
      holdings.get(item.id) > 2 && {
        target: askSaleRoute.to({ version, fingerprint: fingerprintOf(item.sell), thing }),
        label: 'Sell some…',
        disabled: isLocked,
      },
    discardButton(player, item),
    {
      target: lockRoute.to({ locked: Number(!isLocked), thing }),
      label: isLocked ? 'Unlock' : 'Lock',
      emoji: isLocked ? '🔓' : '🔒',
    },
  ];
}

function boxActions(player: Player, box: Box): Row {
  const all = Math.min(player.holdings.get(box.id), LIMITS.boxesPerOpening);
  return [...new Set([1, all])].flatMap((count) => openButtons(player, box, count));
}

function petActions(player: Player, pet: Pet): Row {
  const target = activatePetRoute.to({ thing: refOf(pet.id) });
  return [{ target, label: 'Make active', emoji: '⭐', style: 'success', disabled: activePetOf(player) === pet }];
}

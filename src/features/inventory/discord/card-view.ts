import { refOf } from '../../../catalog/catalog.ts';
import type { Box, Item, Pet, Thing } from '../../../catalog/model.ts';
import { isOnSale } from '../../../catalog/sale.ts';
import type { Row, Screen } from '../../../discord/screens/screen.ts';
import { balanceLine } from '../../../discord/widgets/amounts.ts';
import { standingOf, thingEmbed } from '../../../discord/widgets/facts.ts';
import { inventoryRoute, LINKS, productRoute, useRoute } from '../../../discord/widgets/links.ts';
import { userText } from '../../../discord/widgets/mentions.ts';
import { oddsButton } from '../../../discord/widgets/odds.ts';
import { openButtons } from '../../../discord/widgets/open-buttons.ts';
import { locksOf } from '../../../engine/game/locks.ts';
import { activePetOf } from '../../../engine/game/pets.ts';
import type { Player } from '../../../engine/game/player.ts';
import { fingerprintOf } from '../../../engine/game/prices.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { lines, type Text } from '../../../messages/text.ts';
import { discardButton } from '../../discarding/discord.ts';
import { sellButtons } from '../../selling/discord/index.ts';
import { say } from '../messages.ts';
import { cardSelect, type InventoryView, inventoryScreen, pageFor } from './list-view.ts';
import { activatePetRoute, askSaleRoute, lockRoute, sellHereRoute } from './routes.ts';

/** One thing and what can be done with it, or the list when none of it is left. `note` says what the last press did. */
export function cardScreen(owner: Player, thing: Thing, view: InventoryView, note?: Text): Screen {
  if (owner.holdings.get(thing.id) === 0) return inventoryScreen(owner, view, note ?? say.noneLeft());
  const isOwn = view.user === '';
  const heading = lines(note, isOwn ? balanceLine(owner) : userText(owner.userId), thing.retired && say.retired());
  const inShop = { ...LINKS.shop, target: productRoute.to({ thing: refOf(thing.id) }), label: say.seeInShop() };
  return {
    embeds: [thingEmbed(owner, thing, heading, [[isOwn ? say.youOwn() : say.theyOwn(), standingOf(owner, thing)]])],
    rows: [
      cardSelect(owner, view, pageFor(owner, view), thing),
      isOwn ? actionsOn(owner, thing) : [],
      [
        { target: inventoryRoute.to(view), label: say.back() },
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
      label: say.use(),
      style: 'success',
      disabled: isLocked,
    },
    ...sellButtons(player, item, sellHereRoute),
    item.sell !== undefined &&
      holdings.get(item.id) > 2 && {
        target: askSaleRoute.to({ version, fingerprint: fingerprintOf(item.sell), thing }),
        label: say.sellSome(),
        disabled: isLocked,
      },
    discardButton(player, item),
    {
      target: lockRoute.to({ locked: Number(!isLocked), thing }),
      label: isLocked ? say.unlock() : say.lock(),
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
  return [{ target, label: say.makeActive(), emoji: '⭐', style: 'success', disabled: activePetOf(player) === pet }];
}

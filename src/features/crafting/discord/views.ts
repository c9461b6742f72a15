import { bundleText, costText } from '../../../catalog/amounts/text.ts';
import { type Catalog, refOf } from '../../../catalog/catalog.ts';
import type { Item, Thing } from '../../../catalog/model.ts';
import type { Viewing } from '../../../discord/operation-view.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button, Screen, Select } from '../../../discord/screens/screen.ts';
import { balanceAfter, balanceLine } from '../../../discord/widgets/amounts.ts';
import { thingEmbed } from '../../../discord/widgets/facts.ts';
import { cardButton, LINKS } from '../../../discord/widgets/links.ts';
import { warning } from '../../../discord/widgets/notice.ts';
import { rarityMark } from '../../../discord/widgets/things.ts';
import { canPay } from '../../../engine/game/locks.ts';
import type { Player } from '../../../engine/game/player.ts';
import { fingerprintOf } from '../../../engine/game/prices.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import type { Text } from '../../../messages/text.ts';
import { lines } from '../../../messages/text.ts';
import { type Craftable, type Crafted, isCraftable } from '../api.ts';
import { say } from '../messages.ts';

/** `version` is the account's when the cost that `fingerprint` stands for was shown. */
export const craftRoute = defineRoute(
  'craft',
  { version: 'number', fingerprint: 'text', thing: 'text' },
  { commits: true },
);
export const pickCraftRoute = defineRoute('craft-pick', {});

/** Crafts one. It is never disabled, since a refusal says how to get what is lacking. */
export function craftButton(player: Player, thing: Thing, label = say.craft): Button | false {
  if (!isCraftable(thing)) return false;
  return {
    target: craftRoute.to({ version: player.version, fingerprint: fingerprintOf(thing.craft), thing: refOf(thing.id) }),
    label: label({ cost: costText(player.catalog, thing.craft) }),
    emoji: '🛠️',
    style: canPay(player, thing.craft) ? 'primary' : 'secondary',
  };
}

/** Leads to an offer, and spends nothing. It has no choices when none of the items can be crafted. */
export function craftSelect({ catalog }: Player, items: readonly Item[]): Select {
  return {
    target: pickCraftRoute.to({}),
    placeholder: say.pickItem(),
    choices: items.filter(isCraftable).map((item) => ({
      value: refOf(item.id),
      label: item.name,
      description: costText(catalog, item.craft),
      emoji: rarityMark(item.rarity),
    })),
  };
}

export function offerScreen(player: Player, item: Craftable, note?: Text): Screen {
  const missing = item.craft.beyond(player.holdings);
  const heading = lines(
    warning(note),
    say.offer({ cost: costText(player.catalog, item.craft) }),
    !missing.isEmpty && say.short({ missing: bundleText(player.catalog, missing) }),
    balanceLine(player),
  );
  return { embeds: [thingEmbed(player, item, heading, [])], rows: [[craftButton(player, item), LINKS.sell]] };
}

export function factsOfCraft(catalog: Catalog, { item, quantity, paid }: Crafted): { goods: Text; cost: Text } {
  return { goods: bundleText(catalog, [[item, quantity]]), cost: bundleText(catalog, paid) };
}

export function craftedScreen({ outcome }: Operation<Crafted>, viewing: Viewing, isRepeat = false): Screen {
  const { player } = viewing;
  const item = player.catalog.get(outcome.item);
  return {
    embeds: [
      {
        title: say.title(),
        description: lines(
          (isRepeat ? say.craftedBefore : say.crafted)(factsOfCraft(player.catalog, outcome)),
          outcome.isNew && !isRepeat && say.firstOfItsKind(),
          balanceAfter(viewing),
        ),
        color: item.rarity?.color,
      },
    ],
    rows: [[craftButton(player, item, say.craftAnother), cardButton(item), LINKS.collection]],
  };
}

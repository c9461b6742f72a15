import { refOf } from '../../../catalog/catalog.ts';
import type { Thing } from '../../../catalog/model.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { heldNote } from '../../../discord/widgets/suggestions.ts';
import { byRarity, emojiOf, holdingLine } from '../../../discord/widgets/things.ts';
import type { Player } from '../../../engine/game/player.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { clipped, joined, lines, smallPrint, type Text } from '../../../messages/text.ts';
import { wantsMentions, wishedThings } from '../api.ts';
import { say } from '../messages.ts';

/** A card is public, and whoever presses this wishes for themselves. */
export const wishRoute = defineRoute('wish', { thing: 'text' }, { open: true });
export const unwishRoute = defineRoute('wish-remove', { thing: 'text' });
export const pickUnwishRoute = defineRoute('wish-pick', {});
export const mentionsRoute = defineRoute('wish-mentions', { on: 'number' });

/** A full list of these, with their notes, fits in a description. */
const LONGEST_NAME = 80;

export function wishButton({ id }: Thing): Button {
  return { target: wishRoute.to({ thing: refOf(id) }), label: say.wish(), emoji: LINKS.wish.emoji };
}

export function unwishButton({ id }: Thing): Button {
  return { target: unwishRoute.to({ thing: refOf(id) }), label: say.remove() };
}

/** `news` says what has just changed. */
export function wishlistScreen(player: Player, news?: Text): Screen {
  const { catalog, holdings } = player;
  const things = wishedThings(player).sort(byRarity);
  const lineOf = (thing: Thing): Text =>
    joined(
      [
        clipped(holdingLine(catalog, [thing.id, 1]), LONGEST_NAME),
        holdings.get(thing.id) > 0 ? heldNote(player, thing) : thing.retired && say.retired(),
      ],
      ' · ',
    );
  const isOn = wantsMentions(player);
  const hasSpawns = catalog.current.spawns !== undefined;
  return {
    embeds: [
      {
        title: say.title(),
        description: lines(
          news && lines(news, ''),
          lines(...things.map(lineOf)) || say.empty(),
          '',
          hasSpawns && (isOn ? say.mentionsOn() : say.mentionsOff()),
          smallPrint(say.uses()),
        ),
        footer: { text: say.count({ count: things.length, most: LIMITS.wishes }) },
        color: COLORS.brand,
      },
    ],
    rows: [
      {
        target: pickUnwishRoute.to({}),
        placeholder: say.pickToRemove(),
        choices: things.map((thing) => ({ value: refOf(thing.id), label: thing.name, emoji: emojiOf(thing) })),
      },
      [
        hasSpawns && {
          target: mentionsRoute.to({ on: Number(!isOn) }),
          label: isOn ? say.turnOff() : say.turnOn(),
          emoji: isOn ? '🔕' : '🔔',
        },
        LINKS.collection,
        LINKS.shop,
      ],
    ],
  };
}

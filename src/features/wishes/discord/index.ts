import type { CardAsideSource } from '../../../discord/asides.ts';
import { type CommandGroup, defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { explain, type Feature, handle } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import { type Suggest, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { LINKS, wishlistRoute } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { heldNote, suggestThings } from '../../../discord/widgets/suggestions.ts';
import { nameOf } from '../../../discord/widgets/things.ts';
import type { Pointer } from '../../../engine/game/lookup.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { joined } from '../../../messages/text.ts';
import { playerOf } from '../../player/api.ts';
import {
  addWish,
  alreadyWished,
  isWishable,
  notWished,
  removeWish,
  setMentions,
  tooManyWishes,
  unwishable,
  wishedThings,
  wisherCount,
  wishesOf,
  wishOperation,
} from '../api.ts';
import { say } from '../messages.ts';
import {
  mentionsRoute,
  pickUnwishRoute,
  unwishButton,
  unwishRoute,
  wishButton,
  wishlistScreen,
  wishRoute,
} from './views.ts';

export { callToWishers } from './calling.ts';

const group: CommandGroup = {
  name: 'wish',
  description: say.group(),
  help: { topic: 'things', isOfUse: ({ catalog }) => catalog.current.items.length > 0 },
};

async function add({ game, actor }: Context, pointer: Pointer): Promise<Screen> {
  const { player, operation } = await addWish(game, actor, pointer);
  return wishlistScreen(player, say.added({ thing: nameOf(player.catalog.get(operation.outcome.thing)) }));
}

async function remove({ game, actor }: Context, pointer: Pointer): Promise<Screen> {
  const { player, operation } = await removeWish(game, actor, pointer);
  return wishlistScreen(player, say.removed({ thing: nameOf(player.catalog.get(operation.outcome.thing)) }));
}

async function list({ game, actor }: Context): Promise<Screen> {
  return wishlistScreen(await playerOf(game, actor));
}

/** What the player neither holds nor wishes for comes first. */
const suggestWishable: Suggest = async (typed, { game, actor }) => {
  const player = await playerOf(game, actor);
  const { catalog, holdings } = player;
  const { items, pets, boxes } = catalog.current;
  const [all, wished] = [[...items, ...pets, ...boxes], new Set(wishesOf(player))];
  const likely = all.filter(({ id }) => holdings.get(id) === 0 && !wished.has(id));
  return suggestThings(catalog, typed, new Set([...likely, ...all]), (thing) =>
    joined([thing.rarity?.name, holdings.get(thing.id) > 0 && heldNote(player, thing)], ' · '),
  );
};

const suggestWished: Suggest = async (typed, { game, actor }) => {
  const player = await playerOf(game, actor);
  return suggestThings(player.catalog, typed, wishedThings(player));
};

const cardAside: CardAsideSource = async ({ player, thing }, game) => {
  if (!isWishable(thing)) return undefined;
  const count = await wisherCount(game, player, thing);
  return { line: count > 0 && say.wishers({ count }), button: wishButton(thing) };
};

export const feature: Feature = {
  commands: [
    defineCommand({
      group,
      name: 'add',
      description: say.addCommand(),
      options: { item: textOption(say.addOption(), suggestWishable) },
      run: (context, { item }) => add(context, { typed: item }),
    }),
    defineCommand({
      group,
      name: 'remove',
      description: say.removeCommand(),
      options: { item: textOption(say.removeOption(), suggestWished) },
      run: (context, { item }) => remove(context, { typed: item }),
    }),
    defineCommand({ group, name: 'list', description: say.listCommand(), run: list }),
  ],
  handlers: [
    handle(wishlistRoute, list),
    handle(wishRoute, (context, { thing }) => add(context, { ref: thing })),
    handle(unwishRoute, (context, { thing }) => remove(context, { ref: thing })),
    handle(pickUnwishRoute, (context, _args, { picked }) => remove(context, { ref: picked })),
    handle(mentionsRoute, async ({ game, actor }, { on }) => wishlistScreen(await setMentions(game, actor, on === 1))),
  ],
  explanations: [
    explain(unwishable, ({ thing }) => notice(say.unwishable({ thing: nameOf(thing) }), LINKS.wish)),
    explain(alreadyWished, ({ thing }) =>
      notice(say.alreadyWished({ thing: nameOf(thing) }), LINKS.wish, unwishButton(thing)),
    ),
    explain(notWished, ({ thing }) => notice(say.notWished({ thing: nameOf(thing) }), LINKS.wish)),
    explain(tooManyWishes, () => notice(say.tooMany({ most: LIMITS.wishes }), LINKS.wish)),
  ],
  operationViews: [
    showOperation(wishOperation, {
      emoji: LINKS.wish.emoji,
      summary: ({ outcome: { thing, isWished } }, { catalog }) =>
        (isWished ? say.addedSummary : say.removedSummary)({ thing: catalog.get(thing).name }),
    }),
  ],
  cardAside,
};

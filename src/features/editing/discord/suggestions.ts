import type { Suggest } from '../../../discord/options.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import { suggestNamed, suggestThings } from '../../../discord/widgets/suggestions.ts';
import { meaningsOf } from '../../../engine/game/lookup.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { searchForm } from '../../../kernel/names.ts';
import { liveCatalog, type Removable, removablesOf } from '../api.ts';
import { say } from '../messages.ts';

/** Those that the shop has or has had, and last the name as typed, which a phone would otherwise offer no way to pick. */
export function suggestSubjects(kind: 'item' | 'box'): Suggest {
  return async (typed, { game, actor }) => {
    const catalog = await liveCatalog(game, actor);
    const things = catalog.every(kind);
    const found = suggestThings(catalog, typed, things, (thing) =>
      thing.retired ? say.retired() : (thing.rarity?.name ?? ''),
    );
    const name = typed.trim();
    const isNew = name !== '' && name.length <= LIMITS.nameLength && meaningsOf(name, things).length === 0;
    return isNew ? [...found.slice(0, DISCORD.choices - 1), { name: say.addNew({ name }), value: name }] : found;
  };
}

export const suggestRarities: Suggest = async (typed, { game, actor }) => {
  const wanted = searchForm(typed);
  const { rarities } = (await liveCatalog(game, actor)).current;
  const matches = rarities.filter(({ id, name }) => id.includes(wanted) || searchForm(name).includes(wanted));
  return matches.slice(0, DISCORD.choices).map(({ id, name }) => ({ name, value: id }));
};

export const suggestRemovables: Suggest = async (typed, { game, actor }) => {
  const among = removablesOf(await liveCatalog(game, actor));
  return suggestNamed(typed, among, (each: Removable) => say.kind({ kind: 'kind' in each ? each.kind : 'deal' }));
};

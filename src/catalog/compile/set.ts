import { setName } from '../../kernel/names.ts';
import type { SetEntry } from '../format.ts';
import { say } from '../messages.ts';
import type { ItemSet } from '../model.ts';
import { type Path, quoted, withSuggestion } from '../problem.ts';
import type { ItemIndex } from './item-index.ts';
import { described } from './parts.ts';
import type { Scope } from './scope.ts';

export function compileSet(entry: SetEntry, path: Path, scope: Scope, items: ItemIndex): ItemSet {
  const { id, name = setName(id), consume = false } = entry;
  const itemIds = items.tagged(id).map((item) => item.id);
  if (itemIds.length === 0) {
    scope.report([...path, 'id'], withSuggestion(say.emptySet({ typed: quoted(id) }), items.tagLike(id)));
  }
  if (consume && !Object.values(entry.reward ?? {}).some(Number)) {
    scope.report([...path, 'consume'], say.consumesForNothing(), ['reward']);
  }
  return {
    ...described({ ...entry, name }),
    itemIds,
    reward: scope.bundle(entry.reward, [...path, 'reward']),
    consume,
  };
}

import type { CatalogDocument, QuestEntry } from '../format.ts';
import { say } from '../messages.ts';
import type { Deed, Definitions, Period, Quest } from '../model.ts';
import type { Path } from '../problem.ts';
import { quoted, suggestionFor, withSuggestion } from '../problem.ts';
import type { Scope } from './scope.ts';

export const DAYS_IN: Readonly<Record<Period, number>> = { daily: 1, weekly: 7 };

const TARGETS = {
  open: 'open',
  buy: 'buy',
  sell: 'item',
  craft: 'item',
  draw: 'held',
  trade: 'held',
  claim: 'held',
  deal: 'deal',
  daily: 'nothing',
} as const satisfies Record<Deed, string>;

export function compileQuests(document: CatalogDocument, scope: Scope): Pick<Definitions, 'quests' | 'questsAtOnce'> {
  const { daily = 3, weekly = 2 } = document.questsAtOnce ?? {};
  return {
    quests: (document.quests ?? []).map((entry, index) => compileQuest(entry, ['quests', index], document, scope)),
    questsAtOnce: { daily: Number(daily), weekly: Number(weekly) },
  };
}

function compileQuest(entry: QuestEntry, path: Path, document: CatalogDocument, scope: Scope): Quest {
  const { id, name, every, do: deed } = entry;
  const count = Number(entry.count ?? 1);
  if (deed === 'daily' && count > DAYS_IN[every]) {
    scope.report([...path, 'count'], say.tooManyDailies({ most: DAYS_IN[every] }), ['every', 'do']);
  }
  const of = entry.of === undefined ? undefined : targetOf(entry.of, deed, [...path, 'of'], document, scope);
  return { id, name, every, deed, of, count, reward: scope.bundle(entry.reward, [...path, 'reward']) };
}

/** A box may share its id with a rarity. Then opening and buying mean the box, and all else the rarity. */
function targetOf(id: string, deed: Deed, path: Path, document: CatalogDocument, scope: Scope): Quest['of'] {
  const among = (
    kind: NonNullable<Quest['of']>['kind'],
    ...lists: (readonly { id: string }[] | undefined)[]
  ): NonNullable<Quest['of']>[] => lists.flatMap((entries = []) => entries.map((entry) => ({ kind, id: entry.id })));
  const { rarities, currencies, items, upgrades, pets, boxes, packs, deals } = document;
  const candidates = {
    open: () => [...among('thing', boxes), ...among('rarity', rarities)],
    buy: () => [...among('thing', boxes, items, upgrades, pets), ...among('pack', packs), ...among('rarity', rarities)],
    item: () => [...among('rarity', rarities), ...among('thing', items)],
    held: () => [...among('rarity', rarities), ...among('thing', currencies, boxes, items, upgrades, pets)],
    deal: () => among('deal', deals),
    nothing: () => [],
  }[TARGETS[deed]]();
  const target = candidates.find((each) => each.id === id);
  if (!target) {
    const meant = suggestionFor(
      id,
      candidates.map((each) => each.id),
    );
    scope.report(path, withSuggestion(say.notQuestTarget({ typed: quoted(id), wanted: TARGETS[deed] }), meant), ['do']);
  }
  return target;
}

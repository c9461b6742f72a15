import type { Path } from '../../../catalog/problem.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import type { Button, Screen, Select } from '../../../discord/screens/screen.ts';
import { pager } from '../../../discord/widgets/paging.ts';
import { pageOf } from '../../../kernel/paging.ts';
import type { Text } from '../../../messages/text.ts';
import { clipped, code, figure, joined, lines, smallPrint, spaced } from '../../../messages/text.ts';
import { type Desk, encodePath, entriesAt, findEntries, type List, startersOf } from '../api.ts';
import { say } from '../messages.ts';
import { framed } from './frame-view.ts';
import { askButton, pickRoute, showButton, showRoute, spotOf } from './routes.ts';
import { factsOf, hintOf, summaryOf, titleAt } from './wording.ts';

/** Few enough to see on a phone, above the controls. */
const PAGE_SIZE = 10;
const LONGEST_FACTS = 150;

export function listScreen(desk: Desk, list: List, wanted: number): Screen {
  const positions = [...entriesAt(desk.document, desk.path).keys()];
  const page = pageOf(positions, wanted, PAGE_SIZE);
  const hint = hintOf(list);
  const description = lines(
    hint && smallPrint(hint),
    positions.length === 0 && say.nothingYet(),
    ...page.entries.map((index) => lineOf(desk, list, index)),
  );
  return framed(desk, { description }, [
    entrySelect(desk, list, page.entries),
    pager(page, (number) => showRoute.to({ ...spotOf(desk), page: number })),
    [...addButtons(desk, list, desk.path), page.count > 1 && findButton(desk)],
  ]);
}

export function matchesScreen(desk: Desk, list: List, typed: string): Screen {
  const found = findEntries(desk, typed, DISCORD.choices);
  const heading = found.length > 0 ? say.found({ typed }) : say.noneFound({ typed });
  return framed(desk, { description: lines(heading, ...found.map((index) => lineOf(desk, list, index))) }, [
    entrySelect(desk, list, found),
    [findButton(desk), showButton(spotOf(desk), say.showAll())],
  ]);
}

export function addButtons(desk: Desk, list: List, path: Path): Button[] {
  return startersOf(list.entry).map(({ name, title = say.change() }) => ({
    ...askButton(spotOf(desk, path), name, title),
    style: 'primary',
  }));
}

function findButton(desk: Desk): Button {
  return { ...askButton(spotOf(desk), 'find', say.find()), emoji: '🔎' };
}

/** An entry with no name, such as a day of a streak, is known by its values. */
function lineOf(desk: Desk, { entry: { fields } }: List, index: number): Text {
  const hasName = fields.some(({ key }) => key === 'id');
  const facts = hasName ? [] : factsOf(desk, fields, entriesAt(desk.document, desk.path)[index]);
  const about = joined(facts, ' · ', LONGEST_FACTS) || clipped(titleAt(desk, [...desk.path, index]), 100);
  return spaced(code(figure(index + 1)), about);
}

function entrySelect(desk: Desk, { entry }: List, positions: readonly number[]): Select {
  const entries = entriesAt(desk.document, desk.path);
  return {
    target: pickRoute.to({ state: desk.state }),
    placeholder: say.chooseEntry(),
    choices: positions.map((index) => ({
      value: encodePath([...desk.path, index]),
      label: titleAt(desk, [...desk.path, index]),
      description: summaryOf(desk, entry, entries[index]),
    })),
  };
}

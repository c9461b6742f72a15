import type { Path } from '../../../catalog/problem.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import type { Button, Screen, Select } from '../../../discord/screens/screen.ts';
import type { Text } from '../../../messages/text.ts';
import { bold, figure, joined, lines, smallPrint } from '../../../messages/text.ts';
import { valueIn } from '../../editing/api.ts';
import { type Desk, encodePath, entriesAt, type Group, isValue, type List, layoutsOf, startersOf } from '../api.ts';
import { say } from '../messages.ts';
import { framed } from './frame-view.ts';
import { askButton, pickRoute, reviewRoute, spotOf } from './routes.ts';
import { factsOf, hintOf, labelOf, summaryOf } from './wording.ts';

/** An entry, or a part of one such as its perks. */
export function groupScreen(desk: Desk, group: Group): Screen {
  const { document, path } = desk;
  const entry = valueIn(document, path);
  const layouts = layoutsOf(group);
  const facts = factsOf(
    desk,
    layouts.flatMap(({ questions }) => questions.map(({ field }) => field)).filter(({ key }) => key !== 'name'),
    entry,
  );
  const hint = typeof path.at(-1) === 'string' && hintOf(group);
  const description = lines(
    hint && smallPrint(hint),
    entry === undefined ? say.nothingYet() : joined([...facts, ...partFacts(desk, group)], '\n', 3_500),
  );

  const [only] = layouts.length === 1 ? layouts : [];
  const canMove = typeof path.at(-1) === 'number' && entriesAt(document, path.slice(0, -1)).length > 1;
  return framed(desk, { description }, [
    partsSelect(desk, group),
    [
      only !== undefined && { ...askButton(spotOf(desk), only.name, say.change()), style: 'primary' },
      canMove && askButton(spotOf(desk), 'move', say.move()),
      pictureButton(desk),
      entry !== undefined && !group.isRequired && { ...removeButton(desk, path, say.remove()), style: 'danger' },
    ],
  ]);
}

/** A line for each list in a group, and the values of each group in it, or only the parts of one kind. */
export function partFacts(desk: Desk, group: Group, only?: 'list'): Text[] {
  return partsOf(group).flatMap((part) => {
    const path = [...desk.path, part.key];
    const value = valueIn(desk.document, path);
    if (value === undefined || (only && part.kind !== only)) return [];
    if (part.kind === 'list')
      return say.fact({ label: labelOf(part), value: figure(entriesAt(desk.document, path).length) });
    return [bold(labelOf(part)), ...factsOf(desk, part.fields, value), ...partFacts({ ...desk, path }, part)];
  });
}

function partsOf({ fields }: Group): (Group | List)[] {
  return fields.filter((field): field is Group | List => !isValue(field));
}

function removeButton(desk: Desk, path: Path, label: Text): Button {
  return { target: reviewRoute.to({ ...spotOf(desk, path), removes: 1 }), label };
}

/** An upload cannot be emptied, as every other input can. */
export function pictureButton(desk: Desk): Button | false {
  const path = [...desk.path, 'art'];
  return valueIn(desk.document, path) !== undefined && removeButton(desk, path, say.removePicture());
}

function stateOfPart(desk: Desk, part: Group | List): Text {
  const path = [...desk.path, part.key];
  if (part.kind === 'list') return say.entries({ count: entriesAt(desk.document, path).length });
  const value = valueIn(desk.document, path);
  return value === undefined ? say.notSet() : summaryOf(desk, part, value);
}

/** Offers each of a group's forms, and each list or group within it. */
export function partsSelect(desk: Desk, group: Group): Select {
  const { document, path, state } = desk;
  const layouts = layoutsOf(group);
  const forms = (layouts.length > 1 ? layouts : []).map(({ name, title = say.change(), questions }) => ({
    value: `${encodePath(path)}:${name}`,
    label: title,
    description: joined(
      questions.map(({ field }) => labelOf(field)),
      ' · ',
      DISCORD.optionText,
    ),
    emoji: '✏️',
  }));
  const parts = partsOf(group).map((part) => {
    const within = [...path, part.key];
    const [starter] = part.kind === 'group' && valueIn(document, within) === undefined ? startersOf(part) : [];
    return {
      value: starter ? `${encodePath(within)}:${starter.name}` : encodePath(within),
      label: labelOf(part),
      description: stateOfPart(desk, part),
      emoji: starter ? '➕' : '📂',
    };
  });
  return { target: pickRoute.to({ state }), placeholder: say.choosePart(), choices: [...forms, ...parts] };
}

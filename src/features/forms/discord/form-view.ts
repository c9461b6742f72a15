import { DISCORD } from '../../../discord/screens/limits.ts';
import type { Form, Input } from '../../../discord/screens/screen.ts';
import type { Text } from '../../../messages/text.ts';
import { clipped, figure, lines, spaced } from '../../../messages/text.ts';
import {
  type Desk,
  entriesAt,
  isOptional,
  LONGEST_INPUT,
  namesFor,
  type OpenForm,
  type Question,
  suggestedFor,
} from '../api.ts';
import { say } from '../messages.ts';
import { sendRoute, spotOf } from './routes.ts';
import { choiceLabel, hintOf, labelOf, titleAt } from './wording.ts';

export function formOf(desk: Desk, form: OpenForm): Form {
  const subject = subjectOf(desk);
  return {
    target: sendRoute.to({ ...spotOf(desk), form: form.name }),
    title: form.purpose === 'change' || form.name === 'add' ? subject : (form.title ?? subject),
    inputs: form.questions.map((question) => inputOf(desk, form, question)),
  };
}

function inputOf(desk: Desk, form: OpenForm, question: Question): Input {
  const { name, field } = question;
  const held = form.held[name];
  const typed = desk.typed?.form === form.key ? desk.typed.inputs[name] : undefined;
  const value = typed ?? suggestedFor(form, question, desk) ?? held;
  const hint = held === undefined ? say.tooLongToShow() : hintOf(field);
  const input = { name, label: labelOf(field), hint, value, isOptional: isOptional(form, question) };
  const typedIn = { ...input, longest: LONGEST_INPUT };
  const { entries, typedFor } = namesFor(desk.document, field);
  switch (field.kind) {
    case 'picture':
      return { ...input, kind: 'file', hint: value ? say.keepsPicture() : hint };
    case 'role':
      return { ...input, kind: 'role' };
    case 'flag':
      return {
        ...input,
        kind: 'choice',
        choices: [
          { value: 'true', label: say.yes() },
          { value: 'false', label: say.no() },
        ],
      };
    case 'choice':
      return {
        ...input,
        kind: 'choice',
        choices: field.choices.map((each) => ({ value: each, label: choiceLabel(field, each) })),
      };
    case 'reference':
      if (entries.length === 0 || entries.length > DISCORD.choices)
        return { ...typedIn, value: value && typedFor(value) };
      return { ...input, kind: 'choice', choices: entries.map(({ id, name = id }) => ({ value: id, label: name })) };
    case 'amounts': {
      const currency = form.purpose === 'replace' ? undefined : entries[0];
      return {
        ...typedIn,
        placeholder: currency
          ? say.amountsExample({ amount: 100, currency: currency.name ?? currency.id })
          : figure(100),
      };
    }
    case 'table': {
      const examples = entries
        .slice(0, 3)
        .map(({ id }, index) => spaced(typedFor(id), figure([80, 15, 5][index] ?? 1)));
      return { ...typedIn, kind: 'paragraph', placeholder: lines(...examples) || undefined };
    }
    default:
      return { ...typedIn, kind: field.kind === 'paragraph' ? 'paragraph' : 'line' };
  }
}

export function findForm(desk: Desk): Form {
  const target = sendRoute.to({ ...spotOf(desk), form: 'find' });
  return { target, title: subjectOf(desk), inputs: [{ name: 'name', label: say.findLabel() }] };
}

export function moveForm(desk: Desk): Form {
  const count = entriesAt(desk.document, desk.path.slice(0, -1)).length;
  const input = {
    name: 'position',
    label: say.moveLabel(),
    hint: say.moveHint({ count }),
    value: desk.typed?.inputs.position,
    placeholder: figure(1),
    longest: LONGEST_INPUT,
  };
  return { target: sendRoute.to({ ...spotOf(desk), form: 'move' }), title: subjectOf(desk), inputs: [input] };
}

function subjectOf(desk: Desk): Text {
  return clipped(titleAt(desk, desk.path), DISCORD.formText - 5);
}

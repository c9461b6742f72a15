import { expect, test } from 'vitest';
import { z } from 'zod';
import * as field from '../../src/catalog/fields.ts';
import { catalogFormat } from '../../src/catalog/format.ts';
import { presets } from '../../src/catalog/presets.ts';
import { renderForm, renderScreen } from '../../src/discord/screens/render.ts';
import { fieldAt, isValue, layoutsOf, openForm, shopFields, startersOf } from '../../src/features/forms/api.ts';
import { formOf } from '../../src/features/forms/discord/form-view.ts';
import { deskScreen } from '../../src/features/forms/discord/screens.ts';
import { choiceLabel, labelOf } from '../../src/features/forms/discord/wording.ts';
import { groupOf } from '../../src/features/forms/fields.ts';
import { decodePath } from '../../src/features/forms/places.ts';
import { readValue, writeValue } from '../../src/features/forms/values/text.ts';
import { ENGLISH } from '../../src/messages/locale.ts';
import { messageChange, modal } from '../../src/playground/standin/rules/message.ts';
import { documentOf, example } from '../support/catalogs.ts';

const server = { settings: { timeZone: 'Europe/Paris' } };
const LONGEST_ID = '9'.repeat(19);

// Read from the JSON schema, so that the forms' own reading of the format is not its own judge.
const schema = z.toJSONSchema(catalogFormat, { io: 'input', unrepresentable: 'any' });
const keysIn = ({ properties, items }, path = []) => {
  if (items?.properties) return keysIn(items, [...path, 0]);
  return properties
    ? Object.entries(properties).flatMap(([key, each]) => keysIn(each, [...path, key]))
    : [path.join('.')];
};
/** Every group, and one entry in every list. */
const skeletonOf = ({ properties, items }) => {
  if (items?.properties) return [skeletonOf(items)];
  return (
    properties &&
    Object.fromEntries(Object.entries(properties).map(([key, each]) => [key, key === 'id' ? 'a' : skeletonOf(each)]))
  );
};
const within = (outer) =>
  isValue(outer) ? [] : (outer.entry ?? outer).fields.flatMap((each) => [each, ...within(each)]);

test('every key of the format is in a form that the first screen leads to, and Discord takes each screen on the way', () => {
  const desk = { server, state: `a${LONGEST_ID}`, pending: [{}], document: { ...skeletonOf(schema), name: 'Shop' } };
  const [reached, seen] = [new Set(), new Set()];
  const visit = (code, form) => {
    if (seen.has(`${code}:${form}`) || ['newShop', 'move', 'find'].includes(form)) return;
    seen.add(`${code}:${form}`);
    const here = { ...desk, path: decodePath(code) };
    if (form) {
      const opened = openForm(here, form);
      const shown = modal.parse(renderForm(formOf(here, opened), LONGEST_ID, ENGLISH));
      // Leaves room for two large positions.
      expect(shown.custom_id.length).toBeLessThanOrEqual(93);
      if (opened.purpose === 'change')
        for (const { component } of shown.components) reached.add([...here.path, component.custom_id].join('.'));
      return;
    }
    const screen = deskScreen({}, here);
    messageChange.parse(renderScreen(screen, { ownerId: LONGEST_ID, locale: ENGLISH }));
    for (const { value, target } of screen.rows.flatMap((row) => row.choices ?? row).filter(Boolean)) {
      if (value) visit(...value.split(':'));
      else if (target.route === 'edit-ask') visit(...target.values.slice(1));
    }
  };
  visit('');
  expect(keysIn(schema).filter((key) => !reached.has(key))).toEqual(['format']);
});

test('every key and choice has a label in plain words', () => {
  const fields = within(shopFields());
  const unworded = [
    ...fields.map(labelOf),
    ...fields.flatMap((field) => field.choices?.map((each) => choiceLabel(field, each)) ?? []),
  ];
  expect(unworded.filter((label) => typeof label === 'string')).toEqual([]);
});

test('every list has a form that adds to it, and every group one that starts it', () => {
  const groups = within(shopFields())
    .filter((each) => !isValue(each))
    .map((each) => each.entry ?? each);
  expect(groups.filter((group) => group.fields.some(isValue) && startersOf(group).length === 0)).toEqual([]);
});

test('every value in the presets and the boosters is read back from its input as it was', () => {
  const documents = [...presets().map(({ bytes }) => Buffer.from(bytes).toString()), example('boosters')].map(
    documentOf,
  );
  const plain = (value) =>
    JSON.stringify(value, (_key, each) => (typeof each === 'string' && /^[\d.]+$/.test(each) ? Number(each) : each));
  let count = 0;
  for (const document of documents) {
    const check = (each, value) => {
      if (value === undefined) return;
      if (each.kind === 'list') for (const entry of value.slice(0, 12)) check(each.entry, entry);
      else if (each.kind === 'group') for (const inner of each.fields) check(inner, value[inner.key]);
      else if (each.kind !== 'instant') {
        count++;
        expect(plain(readValue(each, writeValue(each, value, { document, server }), { document, server }))).toBe(
          plain(value),
        );
      }
    };
    check(shopFields(), document);
  }
  expect(count).toBeGreaterThan(500);
});

const shop = {
  currencies: [
    { id: 'coins', name: 'Coins' },
    { id: 'cash', name: 'Cash', symbol: '$', decimals: '2' },
  ],
  rarities: [{ id: 'common' }, { id: 'super-rare', name: 'Super Rare' }],
  items: [{ id: 'key', name: 'Brass Key' }],
};
const read = (path, typed) => {
  const value = readValue(
    fieldAt(
      shopFields(),
      path.split('.').map((step) => (step === '0' ? 0 : step)),
    ),
    typed,
    { document: shop, server },
  );
  return value?.message ? ENGLISH.plain(value.message) : value;
};

test.each([
  ['items.0.price', '1,200', { coins: '1200' }],
  ['items.0.price', '$1.50 or 2 x brass key + 5 coins', [{ cash: '1.50' }, { key: '2', coins: '5' }]],
  ['items.0.price', '2 x Key', { key: '2' }],
  ['items.0.price', '5 coin', "nothing, or more than one thing, is called 'coin'; did you mean 'Coins'?"],
  ['start', '5 or 2 cash', 'only a price can offer a choice. Join the parts with +'],
  ['boxes.0.odds', 'Common: 80%\nsuper rare 2,5', { common: '80', 'super-rare': '2.5' }],
  ['boxes.0.odds', 'common 80, super-rare 20', { common: '80', 'super-rare': '20' }],
  ['boxes.0.thresholds', 'key 1\nBrass Key 2', "'Brass Key' is there twice"],
  ['items.0.stats', 'Top speed -1.5', { 'Top speed': '-1.5' }],
  ['items.0.stock', '1,000', '1000'],
  ['items.0.from', '2027-07-01 9:30', '2027-07-01T09:30:00+02:00'],
  ['items.0.from', '2027-03-28 01:30', '2027-03-28T01:30:00+01:00'],
  ['items.0.from', '2027-02-30', 'write a date as 2027-01-31, or with a time as 2027-01-31 18:00'],
  ['deals.0.cases', '1, 5, 1,000,000, 20, 50, 100', ['1', '5', '1000000', '20', '50', '100']],
])('%s typed as %j', (path, typed, expected) => {
  expect(read(path, typed)).toEqual(expected);
});

test('a date is shown by the clock of the server', () => {
  const from = fieldAt(shopFields(), ['items', 0, 'from']);
  expect(writeValue(from, '2027-07-01T22:30:00Z', { document: shop, server })).toBe('2027-07-02 00:30');
});

test('keys of other shapes get forms with no code of their own', () => {
  const format = groupOf(
    z.strictObject({
      making: z.union([field.bundle, z.literal(false)]).optional(),
      tasks: z.array(
        z.strictObject({ id: field.id, name: field.name.optional(), every: z.enum(['daily']), reward: field.bundle }),
      ),
      pay: z.strictObject({ ranks: z.array(z.strictObject({ role: field.roleId, give: field.bundle })) }).optional(),
      visits: z.strictObject({ box: field.id, seconds: field.whole(5, 600).optional() }).optional(),
    }),
  );
  const kinds = ([{ questions }]) => questions.map(({ name, field }) => `${name} ${field.kind}`);
  expect(kinds(startersOf(fieldAt(format, ['tasks', 0])))).toEqual(['name text', 'every choice', 'reward amounts']);
  expect(kinds(startersOf(fieldAt(format, ['pay', 'ranks', 0])))).toEqual(['role role', 'give amounts']);
  expect(kinds(layoutsOf(fieldAt(format, ['visits'])))).toEqual(['box reference', 'seconds number']);
  expect(readValue(fieldAt(format, ['making']), 'No', { document: shop, server })).toBe(false);
});

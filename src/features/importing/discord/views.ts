import { KEYS, type Key } from '../../../catalog/import/headings.ts';
import type { Context } from '../../../discord/context.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import type { Button, EmbedField, Screen, Select } from '../../../discord/screens/screen.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { pager } from '../../../discord/widgets/paging.ts';
import { pageOf } from '../../../kernel/paging.ts';
import type { Text } from '../../../messages/text.ts';
import { bold, clipped, figure, joined, lines, spaced } from '../../../messages/text.ts';
import { previewScreen } from '../../reseed/discord/index.ts';
import type { Layout, PendingImport } from '../api.ts';
import { say } from '../messages.ts';
import {
  applyRoute,
  columnsRoute,
  modeRoute,
  orderedRoute,
  orderRoute,
  pickColumnRoute,
  pickKeyRoute,
  previewRoute,
} from './routes.ts';

/** The value of the choice of no column. The others are places among the headings. */
export const NO_COLUMN = 'none';

const HEADING_CHARACTERS = 40;
const RARITY_CHARACTERS = 20;
const HEADINGS_PER_PAGE = DISCORD.choices - 1;

export function importScreen(context: Context, pending: PendingImport, heading?: Text): Screen | Promise<Screen> {
  const { id, layout, choices } = pending;
  if ('question' in pending) return columnsScreen(id, { ...layout, columns: {} }, 'name', 0);
  const [hasList, { newRarities }] = [layout.headings.length > 0, layout];
  const rarities = joined(
    newRarities.map(({ name }) => clipped(name, RARITY_CHARACTERS)),
    ' → ',
  );
  return previewScreen(context, pending.proposed, {
    heading: spaced(heading, choices.replaces ? say.replaces() : say.adds()),
    fields: [
      ...(hasList ? [columnsField(layout)] : []),
      ...(newRarities.length > 0 ? [{ name: say.newRarities(), value: rarities }] : []),
    ],
    rows: [
      ...(hasList ? [keySelect(id, layout)] : []),
      [
        newRarities.length > 1 && { target: orderRoute.to({ id, order: '' }), label: say.reorder(), emoji: '↕️' },
        {
          target: modeRoute.to({ id, replaces: Number(!choices.replaces) }),
          label: choices.replaces ? say.addInstead() : say.replaceInstead(),
        },
      ],
    ],
    isBrief: true,
    apply: (draft) => applyRoute.to({ id, draft }),
  });
}

function columnsField({ columns }: Layout): EmbedField {
  const picked = KEYS.flatMap((key) => {
    const heading = columns[key];
    return heading ? say.column({ key: say.key({ key }), heading: clipped(heading, HEADING_CHARACTERS) }) : [];
  });
  const without = KEYS.filter((key) => !columns[key]).map((key) => say.key({ key }));
  return {
    name: say.columns(),
    value: lines(...picked, without.length > 0 && say.noColumnFor({ keys: joined(without, ', ') })),
  };
}

function keySelect(id: string, { columns }: Layout): Select {
  const choices = KEYS.map((key) => ({
    value: key,
    label: say.key({ key }),
    description: columns[key] ?? say.noColumn(),
  }));
  return { target: pickKeyRoute.to({ id }), placeholder: say.changeColumn(), choices };
}

const backTo = (id: string): Button => ({ target: previewRoute.to({ id }), label: say.back() });

export function columnsScreen(id: string, { headings, columns }: Layout, key: Key, pageNumber: number): Screen {
  const all = headings.map(({ text, example }, at) => ({ value: String(at), label: text, description: example }));
  const page = pageOf(all, pageNumber, HEADINGS_PER_PAGE);
  const choices = [...page.entries, ...(key === 'name' ? [] : [{ value: NO_COLUMN, label: say.noColumn() }])];
  const title = key === 'name' ? say.askName() : say.askColumn({ key: say.key({ key }) });
  return {
    embeds: [{ title, description: say.pickHint(), color: COLORS.brand }],
    rows: [
      { target: pickColumnRoute.to({ id, key }), placeholder: say.pickColumn(), choices },
      [
        ...pager(page, (number) => columnsRoute.to({ id, key, page: number })),
        columns.name !== undefined && backTo(id),
      ],
    ],
  };
}

/** The rarities that `order` has picked, and then the others as they stand. */
export function inOrder({ newRarities }: Layout, order: string): (Layout['newRarities'][number] & { digit: string })[] {
  const all = newRarities.map((rarity, place) => ({ ...rarity, digit: place.toString(36) }));
  const rank = ({ digit }: { digit: string }): number => (order.includes(digit) ? order.indexOf(digit) : order.length);
  return all.sort((a, b) => rank(a) - rank(b));
}

export function orderScreen(id: string, layout: Layout, order: string): Screen {
  const rarities = inOrder(layout, order);
  const listed = rarities.map(({ name }, place) =>
    spaced(figure(place + 1), '·', place < order.length ? bold(name) : name),
  );
  const choices = rarities.slice(order.length).map(({ digit, name }) => ({ value: digit, label: name }));
  return {
    embeds: [{ title: say.orderTitle(), description: lines(say.orderHint(), '', ...listed), color: COLORS.brand }],
    rows: [
      { target: orderRoute.to({ id, order }), placeholder: order ? say.pickNext() : say.pickCommonest(), choices },
      [{ target: orderedRoute.to({ id, order }), label: say.done(), style: 'primary' }, backTo(id)],
    ],
  };
}

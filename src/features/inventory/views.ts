import { userMention } from 'discord.js';
import type { Thing } from '../../catalog/model.ts';
import { DISCORD } from '../../discord/limits.ts';
import { defineRoute } from '../../discord/route.ts';
import type { Screen, Select } from '../../discord/screen.ts';
import { counted, lines, plain } from '../../discord/text.ts';
import type { Player } from '../../game/player.ts';
import { balanceLine } from '../../ui/amounts.ts';
import { inventoryRoute, LINKS } from '../../ui/links.ts';
import { COLORS } from '../../ui/notice.ts';
import { pageOf, pager } from '../../ui/paging.ts';
import { byRarity, holdingLine } from '../../ui/things.ts';
import { filtered, filterKey, groupsOf, heldThings } from './filter.ts';

export const pickFilterRoute = defineRoute('inv-filter', { user: 'text' });
export const EVERYTHING = '*';

export interface InventoryView {
  /** Whose it is; empty for the viewer's own. */
  readonly user: string;
  readonly filter: string;
  readonly page: number;
}

const PAGE_SIZE = 15;

export function inventoryScreen(owner: Player, view: InventoryView): Screen {
  const { catalog, holdings } = owner;
  const isOwn = view.user === '';
  const held = heldThings(owner).sort((a, b) => Number(b.kind === 'box') - Number(a.kind === 'box') || byRarity(a, b));
  const page = pageOf(filtered(held, view.filter), view.page, PAGE_SIZE);
  const items = holdings.filter((id) => catalog.get(id).kind === 'item');
  const list = page.entries.map(
    (thing) => `${holdingLine(catalog, [thing.id, holdings.get(thing.id)])}${thing.retired ? ' *(retired)*' : ''}`,
  );
  const whenEmpty = view.filter
    ? `Nothing here matches “${plain(view.filter)}”.`
    : 'Nothing here yet. /shop has boxes.';
  return {
    embeds: [
      {
        title: isOwn ? '🎒 Your inventory' : '🎒 Inventory',
        description: lines(isOwn ? balanceLine(owner) : userMention(owner.userId), '', list.join('\n') || whenEmpty),
        footer: { text: `${counted(items.total, 'item')} of ${counted(items.ids.length, 'kind')}` },
        color: COLORS.brand,
      },
    ],
    rows: [
      filterSelect(held, view),
      pager(page, (number) => inventoryRoute.to({ ...view, page: number })),
      [
        isOwn && held.some((thing) => thing.kind === 'box') && { ...LINKS.boxes, style: 'success' },
        LINKS.shop,
        LINKS.balance,
        LINKS.history,
      ],
    ],
  };
}

function filterSelect(held: readonly Thing[], { user, filter }: InventoryView): Select {
  const groups = new Map([...new Set(held.flatMap(groupsOf))].map((group) => [filterKey(group), group]));
  groups.delete(EVERYTHING);
  const choices = [...groups].map(([value, label]) => ({ value, label, selected: value === filter }));
  return {
    target: pickFilterRoute.to({ user }),
    placeholder: 'Show only…',
    choices:
      held.length === 0 ? [] : [{ value: EVERYTHING, label: 'Everything' }, ...choices].slice(0, DISCORD.choices),
  };
}

import { time, userMention } from 'discord.js';
import type { Thing } from '../../../catalog/model.ts';
import { balanceLine } from '../../../discord/legacy/amounts.ts';
import { slotsText, standingOf } from '../../../discord/legacy/facts.ts';
import { type Page, pageOf, pager } from '../../../discord/legacy/paging.ts';
import { perksText } from '../../../discord/legacy/perks.ts';
import { counted, grouped, lines, listed, plain } from '../../../discord/legacy/text.ts';
import { byRarity, emojiOf, holdingLine, titleOf } from '../../../discord/legacy/things.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import type { Screen, Select } from '../../../discord/screens/screen.ts';
import { inventoryRoute, LINKS, tradeWithRoute } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { locksOf } from '../../../engine/game/locks.ts';
import { perksOf, timedPerksOf } from '../../../engine/game/perks.ts';
import { activePetOf } from '../../../engine/game/pets.ts';
import type { Player } from '../../../engine/game/player.ts';
import { gamblingSelect } from '../../shop/discord/index.ts';
import { filtered, filterKey, groupsOf, heldThings } from '../filter.ts';
import { pickCardRoute, pickFilterRoute } from './routes.ts';

export const EVERYTHING = '*';

export interface InventoryView {
  /** Whose it is; empty for the viewer's own. */
  readonly user: string;
  readonly filter: string;
  readonly page: number;
}

const PAGE_SIZE = 15;
const KIND_ORDER: readonly Thing['kind'][] = ['box', 'pet', 'upgrade', 'item'];

function inOrder(owner: Player, filter: string): Thing[] {
  return filtered(heldThings(owner), filter).toSorted(
    (a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind) || byRarity(a, b),
  );
}

export function pageFor(owner: Player, { filter, page }: InventoryView): Page<Thing> {
  return pageOf(inOrder(owner, filter), page, PAGE_SIZE);
}

/** The page of the player's own, unfiltered inventory that has the thing on it. */
export function viewHolding(owner: Player, thing: Thing): InventoryView {
  return { user: '', filter: '', page: Math.floor(Math.max(0, inOrder(owner, '').indexOf(thing)) / PAGE_SIZE) };
}

export function inventoryScreen(owner: Player, view: InventoryView, note?: string): Screen {
  const { catalog, holdings } = owner;
  const isOwn = view.user === '';
  const held = heldThings(owner);
  const page = pageFor(owner, view);
  const items = holdings.filter((id) => catalog.get(id).kind === 'item');
  const count = `${counted(items.total, 'item')} of ${counted(items.ids.length, 'kind')}`;
  const whenEmpty = view.filter
    ? `Nothing here matches “${plain(view.filter)}”.`
    : 'Nothing here yet. /shop has boxes.';
  const description = lines(
    note,
    isOwn ? balanceLine(owner) : userMention(owner.userId),
    '',
    page.entries.map((thing) => entryLine(owner, thing)).join('\n') || whenEmpty,
  );
  const perks = perksLines(owner);
  return {
    embeds: [
      {
        title: isOwn ? '🎒 Your inventory' : '🎒 Inventory',
        description,
        fields: perks ? [{ name: 'Perks in effect', value: perks }] : [],
        footer: { text: [count, slotsText(owner)].filter(Boolean).join(' · ') },
        color: COLORS.brand,
      },
    ],
    rows: [
      cardSelect(owner, view, page),
      filterSelect(held, view),
      isOwn ? gamblingSelect(owner) : [],
      pager(page, (number) => inventoryRoute.to({ ...view, page: number })),
      [
        isOwn && held.some((thing) => thing.kind === 'box') && { ...LINKS.boxes, style: 'success' },
        isOwn && !items.isEmpty && LINKS.sell,
        !isOwn && { ...LINKS.trades, target: tradeWithRoute.to({ user: owner.userId }), style: 'primary' },
        LINKS.shop,
        LINKS.balance,
        LINKS.history,
      ],
    ],
  };
}

function entryLine(owner: Player, thing: Thing): string {
  const held = owner.holdings.get(thing.id);
  const parts = [
    thing.kind === 'upgrade'
      ? `${titleOf(thing)} · level ${grouped(held)}`
      : holdingLine(owner.catalog, [thing.id, held]),
    locksOf(owner).has(thing.id) && '🔒',
    thing.kind === 'pet' && activePetOf(owner) === thing && '· ⭐ active',
    thing.retired && '*(retired)*',
  ];
  return parts.filter(Boolean).join(' ');
}

function perksLines(owner: Player): string {
  const timed = timedPerksOf(owner).map(({ item, until }) => `-# ${plain(item.name)} wears off ${time(until, 'R')}`);
  return listed([perksText(perksOf(owner)), ...timed].filter(Boolean), '\n', 800);
}

export function cardSelect(owner: Player, view: InventoryView, page: Page<Thing>, selected?: Thing): Select {
  return {
    target: pickCardRoute.to({ ...view, page: page.number }),
    placeholder: view.user === '' ? 'Open, use, sell or lock…' : 'Take a closer look…',
    choices: page.entries.map((thing) => ({
      value: thing.id,
      label: thing.name,
      description: `${thing.kind === 'item' || thing.kind === 'box' ? '×' : ''}${standingOf(owner, thing)}`,
      emoji: emojiOf(thing),
      selected: thing === selected,
    })),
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

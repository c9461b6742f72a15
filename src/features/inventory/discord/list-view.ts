import type { Thing } from '../../../catalog/model.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import type { Screen, Select } from '../../../discord/screens/screen.ts';
import { balanceLine, progressBar } from '../../../discord/widgets/amounts.ts';
import { slotsText, standingOf } from '../../../discord/widgets/facts.ts';
import { inventoryRoute, LINKS, tradeWithRoute } from '../../../discord/widgets/links.ts';
import { timeText, userText } from '../../../discord/widgets/mentions.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { pager } from '../../../discord/widgets/paging.ts';
import { perksText } from '../../../discord/widgets/perks.ts';
import { byRarity, emojiOf, holdingLine, titleOf } from '../../../discord/widgets/things.ts';
import { locksOf } from '../../../engine/game/locks.ts';
import { perksOf, timedPerksOf } from '../../../engine/game/perks.ts';
import { activePetOf } from '../../../engine/game/pets.ts';
import type { Player } from '../../../engine/game/player.ts';
import { slotsOf } from '../../../engine/game/slots.ts';
import { setName } from '../../../kernel/names.ts';
import { type Page, pageOf } from '../../../kernel/paging.ts';
import { bold, joined, lines, smallPrint, spaced, type Text } from '../../../messages/text.ts';
import { gamblingSelect } from '../../shop/discord/index.ts';
import { filtered, type Group, groupsAmong, heldThings } from '../api.ts';
import { say } from '../messages.ts';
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

export function inventoryScreen(owner: Player, view: InventoryView, note?: Text): Screen {
  const { catalog, holdings } = owner;
  const isOwn = view.user === '';
  const held = heldThings(owner);
  const page = pageFor(owner, view);
  const items = holdings.filter((id) => catalog.get(id).kind === 'item');
  const count = say.count({ items: items.total, kinds: items.ids.length });
  const entries = page.entries.flatMap((thing, index) => [
    thing.kind !== page.entries[index - 1]?.kind && bold(say.kind({ kind: thing.kind })),
    entryLine(owner, thing),
  ]);
  const slots = slotsOf(owner);
  const all = catalog.current.items.length;
  const found = [...owner.everHeld]
    .map((id) => catalog.get(id))
    .filter(({ kind, retired }) => kind === 'item' && !retired).length;
  const listed = owner.escrow.filter((id) => catalog.get(id).kind !== 'currency');
  const whenEmpty = view.filter ? say.noMatch({ filter: view.filter }) : say.empty();
  const description = lines(
    note,
    isOwn ? balanceLine(owner) : bold(userText(owner.userId)),
    all > 0 && say.collected({ bar: progressBar(found, all), found, all }),
    slots && spaced(progressBar(slots.used, slots.total), slotsText(owner)),
    // Only the owner is told, as orders are anonymous.
    isOwn && !listed.isEmpty && say.onMarket({ count: listed.total }),
    '',
    lines(...entries) || whenEmpty,
  );
  const perks = perksLines(owner);
  return {
    embeds: [
      {
        title: isOwn ? say.ownTitle() : say.othersTitle(),
        description,
        fields: perks ? [{ name: say.perks(), value: perks }] : [],
        footer: { text: items.isEmpty ? '' : count },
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

function entryLine(owner: Player, thing: Thing): Text {
  const held = owner.holdings.get(thing.id);
  const parts =
    thing.kind === 'upgrade'
      ? [titleOf(thing), say.levelMark({ level: held })]
      : [
          holdingLine(owner.catalog, [thing.id, held]),
          thing.kind === 'pet' && activePetOf(owner) === thing && say.activeMark(),
        ];
  return spaced(joined(parts, ' · '), locksOf(owner).has(thing.id) && '🔒', thing.retired && say.retiredMark());
}

function perksLines(owner: Player): Text {
  const timed = timedPerksOf(owner).map(({ item, until }) =>
    smallPrint(say.wearsOff({ item: item.name, when: timeText(until) })),
  );
  return joined([perksText(perksOf(owner)), ...timed], '\n', 800);
}

export function cardSelect(owner: Player, view: InventoryView, page: Page<Thing>, selected?: Thing): Select {
  return {
    target: pickCardRoute.to({ ...view, page: page.number }),
    placeholder: view.user === '' ? say.pickOwn() : say.pickOthers(),
    choices: page.entries.map((thing) => ({
      value: thing.id,
      label: thing.name,
      description: joined([(thing.kind === 'item' || thing.kind === 'box') && '×', standingOf(owner, thing)], ''),
      emoji: emojiOf(thing),
      selected: thing === selected,
    })),
  };
}

export function groupLabel(group: Group): Text {
  return 'kind' in group ? say.kind({ kind: group.kind }) : setName(group.name);
}

function filterSelect(held: readonly Thing[], { user, filter }: InventoryView): Select {
  const choices = groupsAmong(held)
    .filter(({ key }) => key !== EVERYTHING)
    .map((group) => ({ value: group.key, label: groupLabel(group), selected: group.key === filter }));
  return {
    target: pickFilterRoute.to({ user }),
    placeholder: say.pickFilter(),
    choices:
      held.length === 0 ? [] : [{ value: EVERYTHING, label: say.everything() }, ...choices].slice(0, DISCORD.choices),
  };
}

import { type Decimal, toNumber } from '../../kernel/decimal.ts';
import type { DropTable } from './table.ts';

interface Counted {
  readonly draws: number;
}

/** What one box holds: its slots in order or, in a share of boxes, those of its special. A plain box has one slot. */
export interface Slotted<Slot extends Counted> {
  readonly slots: readonly Slot[];
  readonly special?: { readonly percent: Decimal; readonly slots: readonly Slot[] };
}

export interface TableSlot extends Counted {
  readonly table: DropTable;
}

/** All that it takes to open a box. */
export interface Recipe extends Slotted<TableSlot> {
  /** Within a tier, what the player has never held comes first. */
  readonly newFirst?: boolean;
}

/** The ordinary ones, and then the special's. */
export function everySlot<Slot extends Counted>({ slots, special }: Slotted<Slot>): readonly Slot[] {
  return special ? [...slots, ...special.slots] : slots;
}

export function drawsOf(slots: readonly Counted[]): number {
  return slots.reduce((sum, { draws }) => sum + draws, 0);
}

/** As a fraction of 1. */
export function specialChance({ special }: Slotted<Counted>): number {
  return special ? toNumber({ ...special.percent, places: special.percent.places + 2 }) : 0;
}

/** The slots that a box may turn out to have, each list with its chance. */
export function variantsOf<Slot extends Counted>(box: Slotted<Slot>): [slots: readonly Slot[], chance: number][] {
  const chance = specialChance(box);
  const variants: [readonly Slot[], number][] = [
    [box.slots, 1 - chance],
    [box.special?.slots ?? [], chance],
  ];
  return variants.filter(([, each]) => each > 0);
}

/** Each slot that can come up, with its mean draws in one box. */
export function meanDrawsBySlot<Slot extends Counted>(box: Slotted<Slot>): [slot: Slot, draws: number][] {
  return variantsOf(box).flatMap(([slots, chance]) => slots.map((slot): [Slot, number] => [slot, slot.draws * chance]));
}

export function meanDraws(box: Slotted<Counted>): number {
  return meanDrawsBySlot(box).reduce((sum, [, draws]) => sum + draws, 0);
}

export function mostDraws({ slots, special }: Slotted<Counted>): number {
  return Math.max(drawsOf(slots), drawsOf(special?.slots ?? []));
}

import { LIMITS } from '../../kernel/limits.ts';
import type { BoxEntry, CatalogDocument } from '../format.ts';
import { say } from '../messages.ts';
import type { Report } from '../problem.ts';
import { writtenSlots } from '../written-slots.ts';

export function checkBoxNesting({ boxes = [] }: CatalogDocument, report: Report): void {
  const indexOf = new Map(boxes.map((box, index) => [box.id, index]));
  const depths = new Map<string, number>();

  function keyHoldingBoxes(box: BoxEntry): string {
    if (Object.keys(box.bonus ?? {}).some((id) => indexOf.has(id))) return 'bonus';
    return box.contents ? 'contents' : 'prizes';
  }

  function depthOf(id: string, outer: readonly string[]): number {
    const index = indexOf.get(id);
    if (index === undefined) return 0;
    const box = boxes[index] as BoxEntry;
    const path = ['boxes', index, keyHoldingBoxes(box)];
    if (outer.includes(id)) {
      const circle = [...outer.slice(outer.indexOf(id)), id].join(' → ');
      report(path, say.containsItself({ circle }));
      return 0;
    }
    const known = depths.get(id);
    if (known !== undefined) return known;
    const inner = new Set([...prizesOf(box), ...Object.keys(box.bonus ?? {})]);
    const depth = 1 + [...inner].reduce((most, each) => Math.max(most, depthOf(each, [...outer, id])), 0);
    if (depth === LIMITS.boxNesting + 1) {
      report(path, say.nestedBoxes({ limit: LIMITS.boxNesting }));
    }
    depths.set(id, depth);
    return depth;
  }

  for (const box of boxes) depthOf(box.id, []);
}

function prizesOf(box: BoxEntry): string[] {
  return writtenSlots(box).flatMap(({ entry }) => entry.prizes?.map(({ id }) => id) ?? []);
}

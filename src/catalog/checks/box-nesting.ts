import { LIMITS } from '../../kernel/limits.ts';
import type { CatalogDocument } from '../format.ts';
import { say } from '../messages.ts';
import type { Report } from '../problem.ts';

export function checkBoxNesting({ boxes = [] }: CatalogDocument, report: Report): void {
  const indexOf = new Map(boxes.map((box, index) => [box.id, index]));
  const depths = new Map<string, number>();

  function depthOf(id: string, outer: readonly string[]): number {
    const index = indexOf.get(id);
    if (index === undefined) return 0;
    if (outer.includes(id)) {
      const circle = [...outer.slice(outer.indexOf(id)), id].join(' → ');
      report(['boxes', index, 'prizes'], say.containsItself({ circle }));
      return 0;
    }
    const known = depths.get(id);
    if (known !== undefined) return known;
    const inner = new Set(boxes[index]?.prizes?.map((prize) => prize.id));
    const depth = 1 + [...inner].reduce((most, each) => Math.max(most, depthOf(each, [...outer, id])), 0);
    if (depth === LIMITS.boxNesting + 1) {
      report(['boxes', index, 'prizes'], say.nestedBoxes({ limit: LIMITS.boxNesting }));
    }
    depths.set(id, depth);
    return depth;
  }

  for (const box of boxes) depthOf(box.id, []);
}

import type { Catalog } from '../../../catalog/catalog.ts';
import type { Text } from '../../../messages/text.ts';
import { say } from '../messages.ts';
import { paceOf } from '../pace/pace.ts';

export function paceLine(catalog: Catalog, today: Date): Text | undefined {
  const { collectable, collected, isCutShort } = paceOf(catalog, 30, today);
  if (collectable === 0) return undefined;
  const by = (day: number): number => collected[day - 1] as number;
  return (isCutShort ? say.paceAtLeast : say.pace)({ collectable, day: by(1), week: by(7), month: by(30) });
}

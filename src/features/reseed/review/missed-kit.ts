import { bundleText } from '../../../discord/legacy/amounts.ts';
import type { Comparison } from './comparison.ts';

/** Moving to another preset changes the money, and it is easy to expect that everyone will start again with its kit. */
export function missedKitWarnings({ before, after }: Comparison): string[] {
  if (!before) return [];
  const newMoney = after.current.start.filter(
    (id) => after.get(id).kind === 'currency' && before.current.start.get(id) === 0,
  );
  if (newMoney.isEmpty) return [];
  return [
    `Anyone who has already played gets no second starting kit, and so not its ${bundleText(after, newMoney)}. /admin grant can make that up`,
  ];
}

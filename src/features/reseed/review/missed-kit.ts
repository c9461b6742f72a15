import { bundleText } from '../../../catalog/amounts/text.ts';
import type { Text } from '../../../messages/text.ts';
import { say } from '../messages.ts';
import type { Comparison } from './comparison.ts';

/** Moving to another preset changes the money, and it is easy to expect that everyone will start again with its kit. */
export function missedKitWarnings({ before, after }: Comparison): Text[] {
  if (!before) return [];
  const newMoney = after.current.start.filter(
    (id) => after.get(id).kind === 'currency' && before.current.start.get(id) === 0,
  );
  return newMoney.isEmpty ? [] : [say.missedKit({ money: bundleText(after, newMoney) })];
}

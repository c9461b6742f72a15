import type { Comparison } from './comparison.ts';

/** Moving to another preset changes the money, and it is easy to expect that everyone will start again with its kit. */
export function missedKitWarnings({ before, after }: Comparison): string[] {
  if (!before) return [];
  const { currencies, start } = after.current;
  return currencies
    .filter(({ id }) => start.get(id) > 0 && !before.find(id))
    .map(
      ({ name }) =>
        `Anyone who has already played will have no ${name}, as the starting kit is given only once. /admin grant can give them some`,
    );
}

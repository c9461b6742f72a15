/** Pearson's statistic over `[observed, expected]` pairs. */
export function chiSquare(cells) {
  return cells.reduce((sum, [observed, expected]) => sum + (observed - expected) ** 2 / expected, 0);
}

/** The value that an honest sample passes once in a thousand (Wilson and Hilferty's approximation). */
export function chiSquareLimit(cellCount) {
  const freedom = cellCount - 1;
  return freedom * (1 - 2 / (9 * freedom) + 3.09 * Math.sqrt(2 / (9 * freedom))) ** 3;
}

/** A stream that gives these words, and fails if it is asked for more. */
export function scripted(...words) {
  return {
    word() {
      if (words.length === 0) throw new Error('The script has run out');
      return words.shift();
    },
  };
}

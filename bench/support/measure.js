const ROUNDS = 7;
const ROUND_SECONDS = 0.1;

export function quantile(numbers, share) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length * share)];
}

export function median(numbers) {
  return quantile(numbers, 0.5);
}

export function medianOf(rounds, figure) {
  return median(rounds.map((round) => round[figure]));
}

/** Shows how noisy the run was. */
export function rangeOf(rounds, figure) {
  const figures = rounds.map((round) => round[figure]);
  return `${rounded(Math.min(...figures))} to ${rounded(Math.max(...figures))}`;
}

/** The median of the ratios between rounds that ran next to each other. */
export function ratioOf(rounds, baselineRounds, figure) {
  return median(rounds.map((round, index) => round[figure] / baselineRounds[index][figure]));
}

function cpuSeconds(task) {
  const before = process.cpuUsage();
  task();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/**
 * Operations for each second of CPU time, by contender. A contender is a function that does `count` operations.
 * They take turns, and the median round counts, so that other load on the machine falls on all alike.
 */
export function ratesOf(contenders) {
  const runs = Object.entries(contenders).map(([name, run]) => {
    let count = 300;
    // A first call may build tables. Finding a count that fills a round then warms the code up.
    run(count);
    while (cpuSeconds(() => run(count)) < ROUND_SECONDS) count *= 2;
    return { name, run, count, rates: [] };
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, count, rates } of runs) rates.push(count / cpuSeconds(() => run(count)));
  }
  return Object.fromEntries(runs.map(({ name, rates }) => [name, median(rates)]));
}

export function rounded(number) {
  return number.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

/** Prints a figure beside its target. A miss makes the process exit 1. */
export function judge(name, figure, { atLeast = Number.NEGATIVE_INFINITY, atMost = Number.POSITIVE_INFINITY }) {
  const holds = figure >= atLeast && figure <= atMost;
  const target = Number.isFinite(atLeast) ? `at least ${rounded(atLeast)}` : `at most ${rounded(atMost)}`;
  console.log(`${holds ? 'Holds' : 'MISSED'}: ${name} is ${rounded(figure)} (target: ${target})`);
  if (!holds) process.exitCode = 1;
}

import { quantile } from './measure.js';

/** Keeps `width` calls of `task` running until `count` have begun or `seconds` have passed. */
export async function inFlight(width, { count = Number.POSITIVE_INFINITY, seconds = 600 }, task) {
  const latenciesMs = [];
  const began = performance.now();
  let started = 0;
  async function work() {
    while (started < count && performance.now() - began < seconds * 1_000) {
      const sent = performance.now();
      await task(started++);
      latenciesMs.push(performance.now() - sent);
    }
  }
  await Promise.all(Array.from({ length: width }, work));
  if (Number.isFinite(count) && started < count) throw new Error(`Only ${started} of ${count} ran in ${seconds} s`);
  return {
    rate: latenciesMs.length / ((performance.now() - began) / 1_000),
    medianMs: quantile(latenciesMs, 0.5),
    p99Ms: quantile(latenciesMs, 0.99),
  };
}

/**
 * Each contender's results, round by round, after `warmUps` that are not counted. They take turns, and the order
 * reverses each round, so that other load on the machine falls on all alike.
 */
export async function interleaved(rounds, contenders, { warmUps = 1 } = {}) {
  const order = Object.keys(contenders);
  const results = Object.fromEntries(order.map((name) => [name, []]));
  for (let round = 0; round < warmUps; round++) for (const name of order) await contenders[name]();
  for (let round = 0; round < rounds; round++) {
    for (const name of order.reverse()) results[name].push(await contenders[name]());
  }
  return results;
}

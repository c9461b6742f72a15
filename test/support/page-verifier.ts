// A verifier written from docs/players/fairness.md alone. It shares no code with the bot, and must import none.
import { createHash, createHmac } from 'node:crypto';

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0n);
const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));

// Fractions, as [numerator, denominator].
const plus = ([a, b], [c, d]) => [a * d + c * b, b * d];
const minus = (x, [c, d]) => plus(x, [-c, d]);
const times = ([a, b], [c, d]) => [a * c, b * d];
const isAbove = (x, y) => minus(x, y)[0] > 0n;
const ONE = [1n, 1n];

function fractionOfPercent(text) {
  const [whole, decimals = ''] = text.split('.');
  return [BigInt(whole + decimals), 100n * 10n ** BigInt(decimals.length)];
}

function* wordsOf(secret, seed, counter) {
  for (let n = 0; ; n++) {
    const block = createHmac('sha256', secret).update(`${seed}:${counter}:${n}`).digest();
    for (let at = 0; at < 32; at += 4) yield BigInt(block.readUInt32BE(at));
  }
}

function rollBelow(words, bound) {
  let k = 1n;
  while (2n ** (32n * k) < bound) k++;
  const range = 2n ** (32n * k);
  for (;;) {
    let value = 0n;
    for (let taken = 0n; taken < k; taken++) value = value * 2n ** 32n + words.next().value;
    if (value < range - (range % bound)) return value % bound;
  }
}

function pick(words, weights) {
  if (weights.length === 1) return 0;
  const roll = rollBelow(words, sum(weights));
  return weights.findIndex((_, index) => sum(weights.slice(0, index + 1)) > roll);
}

function happens(words, percent) {
  const [part, whole] = fractionOfPercent(percent);
  return rollBelow(words, whole) < part;
}

const tierOf = (tiers, rule) => tiers.findIndex(({ rarity }) => rarity === rule.rarity);

function weightsUnderPity({ tiers, pity }, counters) {
  const written = tiers.map(({ weight }) => BigInt(weight));
  const nOf = (rule) => (counters[rule.counter] ?? 0) + 1;
  const active = pity.filter((rule) => nOf(rule) >= rule.hard || nOf(rule) >= rule.soft?.from);
  if (active.length === 0) return written;
  let chances = written.map((weight) => [weight, sum(written)]);
  for (const rule of active) {
    const tier = tierOf(tiers, rule);
    let target = ONE;
    if (!(nOf(rule) >= rule.hard)) {
      const rise = times(fractionOfPercent(rule.soft.step), [BigInt(nOf(rule) - rule.soft.from + 1), 1n]);
      target = plus([sum(written.slice(tier)), sum(written)], rise);
      if (isAbove(target, ONE)) target = ONE;
    }
    const now = chances.slice(tier).reduce(plus);
    if (!isAbove(target, now)) continue;
    const shrink = times(minus(ONE, target), minus(ONE, now).toReversed());
    chances = chances.map((chance, index) =>
      index < tier ? times(chance, shrink) : index === tier ? plus(chance, minus(target, now)) : chance,
    );
  }
  const common = chances.reduce((product, [, denominator]) => product * denominator, 1n);
  const whole = chances.map(([numerator, denominator]) => (numerator * common) / denominator);
  return whole.map((weight) => weight / whole.reduce(gcd));
}

function draw(words, slot, counters, held) {
  const picked = pick(words, weightsUnderPity(slot, counters));
  for (const rule of slot.pity) {
    counters[rule.counter] = picked >= tierOf(slot.tiers, rule) ? 0 : (counters[rule.counter] ?? 0) + 1;
  }
  let { prizes, featured } = slot.tiers[picked];
  if (prizes.length === 0) return undefined;
  if (featured) {
    const isFeatured = Boolean(counters[featured.guarantee]) || happens(words, featured.percent);
    if (featured.guarantee) counters[featured.guarantee] = isFeatured ? 0 : 1;
    prizes = prizes.filter(([id]) => featured.ids.includes(id) === isFeatured);
  }
  if (held && prizes.some(([id]) => !held.has(id))) prizes = prizes.filter(([id]) => !held.has(id));
  const prize =
    prizes[
      pick(
        words,
        prizes.map(([, , weight]) => BigInt(weight)),
      )
    ];
  held?.add(prize[0]);
  return prize;
}

function idsOf({ slots, special }) {
  const tiers = [...slots, ...(special?.slots ?? [])].flatMap((slot) => slot.tiers);
  return [...new Set(tiers.flatMap(({ prizes }) => prizes.map(([id]) => id)))];
}

const isSame = (a, b) => Object.keys({ ...a, ...b }).every((key) => (a[key] ?? 0) === (b[key] ?? 0));

/** Each box's drops in the order drawn, or `false` if the proof does not verify. */
export function replayByThePage({ format, secret, commitment, start, end, tables, openings }) {
  if (createHash('sha256').update(secret).digest('hex') !== commitment) return false;
  const [counters, boxes] = [{ ...start.pity }, []];
  let { counter } = start;
  for (const opening of openings) {
    if (opening.counter !== counter || !isSame(opening.pity, counters)) return false;
    const written = tables.find(
      ({ box, catalogVersion }) => box === opening.box && catalogVersion === opening.catalogVersion,
    );
    const table = format === 1 ? { slots: [written] } : written;
    const bytes = Buffer.from(opening.held ?? '', 'base64');
    const held =
      table.newFirst && new Set(idsOf(table).filter((_, n) => (bytes[Math.floor(n / 8)] >> (7 - (n % 8))) & 1));
    if (held && boxes.flat().some((id) => idsOf(table).includes(id) && !held.has(id))) return false;
    const found = { results: {}, blanks: 0, specials: 0 };
    for (let opened = 0; opened < opening.count; opened++) {
      const words = wordsOf(secret, opening.seed, counter++);
      const isSpecial = table.special && happens(words, table.special.percent);
      if (isSpecial) found.specials++;
      const drops = (isSpecial ? table.special : table).slots.flatMap((slot) =>
        Array.from({ length: slot.draws }, () => draw(words, slot, counters, held || undefined)),
      );
      for (const [id, amount] of drops.filter(Boolean)) found.results[id] = (found.results[id] ?? 0) + amount;
      found.blanks += drops.filter((drop) => !drop).length;
      boxes.push(drops.filter(Boolean).map(([id]) => id));
    }
    const isRight = found.blanks === opening.blanks && found.specials === (opening.specials ?? 0);
    if (!isRight || !isSame(found.results, opening.results)) return false;
  }
  return end.counter === counter && isSame(end.pity, counters) && boxes;
}

import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turns } from '../../src/platform/turns.ts';

test('a server that asks for many turns gets every other one, and a failed piece holds up nobody', async () => {
  const turns = new Turns(1);
  const order = [];
  const ask = (server) => turns.take(server, () => order.push(server));
  const failed = turns.take('a', () => Promise.reject(new Error('Broken')));
  await Promise.all([expect(failed).rejects.toThrow('Broken'), ...[...'aaaabb'].map(ask)]);
  expect(order.join('')).toBe('babaaa');
});

test('long work lets the event loop turn, and gives its result', async () => {
  let hasTurned = false;
  setImmediate().then(() => {
    hasTurned = true;
  });
  function* untilTurned() {
    for (let step = 0; step < 1e8; step++) {
      if (hasTurned) return 'turned';
      yield;
    }
  }
  expect(await new Turns(1).inSlices('a', untilTurned())).toBe('turned');
});

test('a stream that never waits lets the event loop turn, and loses no value', async () => {
  let hasTurned = false;
  setImmediate().then(() => {
    hasTurned = true;
  });
  let made = 0;
  async function* untilTurned() {
    while (!hasTurned && made < 1e6) yield made++;
  }
  let used = 0;
  for await (const value of new Turns(1).paced('a', untilTurned())) if (value === used) used++;
  expect([hasTurned, used]).toEqual([true, made]);
});

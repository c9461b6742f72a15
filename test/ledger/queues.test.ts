import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Queues } from '../../src/platform/queues.ts';

test('tasks that name the same busy keys in opposite orders both run', async () => {
  const queues = new Queues();
  const ran = [];
  for (const key of ['a', 'b']) void queues.run(key, async () => ran.push(key));
  void queues.runAcross(['a', 'b'], async () => ran.push('a and b'));
  void queues.runAcross(['b', 'a'], async () => ran.push('b and a'));
  // None waits for I/O, so whatever has not run by the next turn never will.
  await setImmediate();
  expect(ran).toEqual(['a', 'b', 'a and b', 'b and a']);
});

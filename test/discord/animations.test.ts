import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Animations } from '../../src/discord/animations.ts';

function twoFrameShow() {
  const animations = new Animations({}, () => 0);
  const sent = [];
  let land = (_value) => {};
  const landing = new Promise((resolve) => {
    land = resolve;
  });
  const afterwards = animations.book('key', async (playback) => {
    await playback.redraw('first');
    await playback.pause(60_000);
    await playback.redraw('second');
  });
  return { animations, sent, land, start: () => afterwards({ redraw: (frame) => sent.push(frame) && landing }) };
}

test('an interruption waits for the edit in flight, and no other follows', async () => {
  const { animations, sent, land, start } = twoFrameShow();
  start();
  const interruption = animations.interrupt('key').then(() => sent.push('press'));
  await nextTurn();
  expect(sent).toEqual(['first']);
  land();
  await interruption;
  expect(sent).toEqual(['first', 'press']);
});

test('a press that comes before the delivery is heard of still interrupts', async () => {
  const { animations, sent, start } = twoFrameShow();
  await animations.interrupt('key');
  await start();
  expect(sent).toEqual([]);
});

import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Stage } from '../../src/discord/stage.ts';

function twoFrameShow() {
  const stage = new Stage({}, () => 0);
  const sent = [];
  let land = (_value) => {};
  const landing = new Promise((resolve) => {
    land = resolve;
  });
  const afterwards = stage.book('key', async (cue) => {
    await cue.redraw('first');
    await cue.pause(60_000);
    await cue.redraw('second');
  });
  return { stage, sent, land, start: () => afterwards({ redraw: (frame) => sent.push(frame) && landing }) };
}

test('an interruption waits for the edit in flight, and no other follows', async () => {
  const { stage, sent, land, start } = twoFrameShow();
  start();
  const interruption = stage.interrupt('key').then(() => sent.push('press'));
  await nextTurn();
  expect(sent).toEqual(['first']);
  land();
  await interruption;
  expect(sent).toEqual(['first', 'press']);
});

test('a press that comes before the delivery is heard of still interrupts', async () => {
  const { stage, sent, start } = twoFrameShow();
  await stage.interrupt('key');
  await start();
  expect(sent).toEqual([]);
});

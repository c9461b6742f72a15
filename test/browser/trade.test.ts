import { test } from 'vitest';
import { openPlayground } from '../support/browser.ts';

test('two players put an offer together and trade', async () => {
  const { page, last, type, press, pick, playAs, sees, screenshot } = await openPlayground();
  async function addMoney(side, amount) {
    await pick(side, /./);
    await page.getByRole('dialog').getByRole('textbox').fill(amount);
    await page.getByRole('button', { name: 'Submit' }).click();
  }
  await type('/help');
  await pick('More topics', 'Other players');
  await press('Trade');
  await pick('Trade with', 'Player Two');
  await sees('Either of you');
  await addMoney('what is offered', '5');
  await sees('A gift');
  await playAs('Player Two');
  await addMoney('what is asked for', '2');
  await sees('Lopsided');
  await last.scrollIntoViewIfNeeded();
  await screenshot('trade-offer');
  await playAs('Player One');
  // For a moment after the other side's change, Accept only points it out.
  await page.waitForTimeout(3_000);
  await press('Accept');
  await sees('Trade complete');
});

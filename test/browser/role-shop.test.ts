import { expect, test } from 'vitest';
import { openPlayground, PHONE } from '../support/browser.ts';

// The steps of docs/owners/role-shop.md.
test('an owner builds a role shop on a phone, with no file', { timeout: 120_000 }, async () => {
  const { page, type, press, pick, playAs, sees, screenshot, overflowing } = await openPlayground();
  await page.setViewportSize(PHONE);
  const form = page.getByRole('dialog');
  async function fillIn(answers, name) {
    for (const [label, answer] of Object.entries(answers)) {
      const input = form.getByLabel(new RegExp(`^\\s*${label}`));
      await (answer.label ? input.selectOption(answer) : input.fill(answer));
    }
    await screenshot(`role-shop-${name}`);
    await form.getByRole('button', { name: 'Submit' }).click();
  }
  async function apply() {
    await press('Apply');
    await press('Edit the shop');
  }

  await playAs('Admin');
  await type('/admin edit');
  await sees('Start here');
  await screenshot('role-shop-first');
  await press('New shop');
  await fillIn(
    { 'Shop name': 'The Lounge', 'Currency name': 'Tokens', 'Starting kit': '100', 'Daily reward': '50' },
    'new',
  );
  await sees('Retired');
  await screenshot('role-shop-new-preview');
  await apply();

  for (const [name, role, hours, price, rarity] of [
    ['Regular for a day', 'Regular', '24', '200', 'Common'],
    ['VIP for a week', 'VIP', '168', '1000', 'Rare'],
    ['Legend for a month', 'Legend', '720', '4000', 'Epic'],
  ]) {
    await press('Add a role');
    await fillIn({ Name: name, Role: { label: role }, Hours: hours, Price: price, Rarity: { label: rarity } }, 'role');
    await apply();
  }

  await press('Add a box');
  await fillIn({ Name: 'Mystery Box', Price: '100', Odds: 'Common 80\nRare 17\nEpic 3' }, 'box');
  await sees('Keep editing');
  await screenshot('role-shop-refused');
  await press('Fix the form');
  expect(await form.getByLabel(/^\s*Odds/).inputValue()).toBe('Common 80\nRare 17\nEpic 3');
  await fillIn({ Price: '350' }, 'box-again');
  await sees('Apply');
  await screenshot('role-shop-box-preview');
  await apply();
  await sees('Edit The Lounge');
  await screenshot('role-shop-home');
  await pick('Choose what to change', 'Items and roles');
  await sees('Legend for a month');
  await screenshot('role-shop-list');
  await pick('Choose one to change', 'VIP for a week');
  await sees('1,000 Tokens');
  await screenshot('role-shop-item');
  expect(await overflowing()).toEqual([]);

  await type('/admin code code:WELCOME item:Tokens amount:250');
  await type('/admin panel');
  await screenshot('role-shop-panel');

  await playAs('Player One');
  await type('/redeem code:welcome');
  await sees('250 Tokens');
  await type('/buy item:Regular for a day');
  await type('/checkout');
  await type('/use item:Regular for a day');
  await page
    .getByRole('button', { name: /Player One/ })
    .getByText('Regular')
    .waitFor({ state: 'attached' });
});

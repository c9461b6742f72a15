import { expect, test } from 'vitest';
import { openPlayground } from '../support/browser.ts';

/** What the page sends from now on, short of its requests for suggestions. */
function gesturesOf(page) {
  const sent = [];
  page.on('request', (request) => {
    const gesture = request.postDataJSON()?.gesture;
    if (gesture && !gesture.focused) sent.push(gesture);
  });
  return sent;
}

test('the second click of a double click does not buy the next level too', async () => {
  const { page, last, type, press, pick, read, sees } = await openPlayground();
  await type('/shop');
  await press(/Upgrades$/);
  await pick('Pick something', 'Satchel');
  const buy = last.getByRole('button', { name: 'Buy now' });
  await buy.waitFor();
  await read();
  const sent = gesturesOf(page);
  await buy.evaluate(async (button) => {
    const message = button.closest('.message');
    button.click();
    while (!message.textContent.includes('Bought')) await new Promise((resolve) => setTimeout(resolve, 5));
    [...message.querySelectorAll('button')].find((each) => each.textContent.includes('Buy now')).click();
  });
  await read();
  expect(new Set(sent.map(({ customId }) => customId)).size).toBe(2);
  await sees('Level 1 of');
  await press('Buy now');
  await sees('Level 2 of');
});

test('a reload keeps the person, a dropdown works by keyboard, and a mention begins its command', async () => {
  const { page, input, last, type, playAs, sees } = await openPlayground();
  await playAs('Player Two');
  await page.reload();
  await type('/help');
  await sees('Player Two');

  await last.getByRole('combobox').focus();
  for (const key of ['Enter', 'End', 'Escape']) await page.keyboard.press(key);
  expect(await last.getByRole('option').count()).toBe(0);
  for (const key of ['Space', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp', 'Enter'])
    await page.keyboard.press(key);
  await last.getByRole('button', { name: '/daily' }).click();
  expect(await input.inputValue()).toBe('/daily ');
  await page.keyboard.press('Enter');
  await sees('Daily reward');
});

test('a select keeps its pick until the message is redrawn, and a second pick of it sends nothing', async () => {
  const { page, last, type, pick, sees } = await openPlayground();
  await type('/help');
  const select = last.getByRole('combobox');
  const sent = gesturesOf(page);
  await page.route('**/gesture', (route) => route.fulfill({ json: {} }));
  await pick('More topics', 'Your things');
  await pick('More topics', 'Your things');
  expect([sent.length, await select.innerText()]).toEqual([1, expect.stringContaining('Your things')]);

  await page.unroute('**/gesture');
  await pick('More topics', 'Getting more');
  await sees('/balance');
  expect(await select.innerText()).toContain('More topics');
});

test('a picked suggestion goes as its value, and a pasted one as its label', async () => {
  const { page, input, type, sees } = await openPlayground();
  const sent = gesturesOf(page);
  await input.fill('/buy item:gee');
  await page.getByRole('option', { name: 'The GeeGee' }).click();
  const shown = await input.inputValue();
  await input.press('Enter');
  await sees('1 ×');
  await type(shown);
  await sees('2 ×');
  expect(sent.map(({ options }) => options.item)).toEqual(['geegee', 'The GeeGee · $1.50']);
});

test("a mention is a name in a message's content, but in an embed only the reader's own is", async () => {
  const { page, last, type } = await openPlayground();
  await type('/help');
  const mentions = '<@500000000000000001> <@500000000000000002>';
  const state = await page.evaluate(
    () =>
      new Promise((resolve) =>
        new EventSource('/events').addEventListener('message', ({ data }) => resolve(JSON.parse(data))),
      ),
  );
  Object.assign(state.messages[0], { content: mentions, embeds: [{ title: mentions, description: mentions }] });
  await page.route('**/events', (route) =>
    route.fulfill({ contentType: 'text/event-stream', body: `retry: 60000\ndata: ${JSON.stringify(state)}\n\n` }),
  );
  await page.reload();
  await last.waitFor();
  expect(await last.locator('.prose, .embed-title').allInnerTexts()).toEqual([
    '@Player One @Player Two',
    mentions,
    '@Player One <@500000000000000002>',
  ]);
});

test('a member who leaves drops off the leaderboard, and comes back to what they had', async () => {
  const { page, input, last, type, playAs, sees } = await openPlayground();
  await type('/daily');
  await sees('$60.00');
  await page.getByRole('button', { name: 'Leave the server' }).click();
  await input.waitFor({ state: 'detached' });

  await playAs('Player Two');
  await type('/leaderboard');
  await sees('Player Two is #1');
  expect(await last.innerText()).not.toContain('Player One');

  await playAs('Player One');
  await page.getByRole('button', { name: 'Rejoin the server' }).click();
  await type('/balance');
  await sees('$60.00');
});

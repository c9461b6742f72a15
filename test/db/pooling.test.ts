import { expect, test } from 'vitest';
import { connectPostgres } from '../../src/platform/db/postgres.ts';
import { onPostgres, sharedDatabase } from '../support/database.ts';

test.runIf(onPostgres).each([
  ['true', true],
  ['false', false],
])('on a direct connection with prepare=%s, statements are prepared and pipelined: %s', async (setting, isFast) => {
  const url = new URL((await sharedDatabase()).location.url);
  url.searchParams.set('prepare', setting);
  const { db, close } = await connectPostgres({ url: url.href });
  const { prepare, max_pipeline } = db.$client.options;
  await close();
  expect([Boolean(prepare), max_pipeline > 1]).toEqual([isFast, isFast]);
});

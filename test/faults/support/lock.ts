import postgres from 'postgres';
import { onTestFinished } from 'vitest';

/** Makes every action wait, as a long lock or a saturated disk would, until the returned function is called. */
export async function lockAccounts({ url }) {
  const sql = postgres(url, { max: 1 });

  onTestFinished(() => sql.end({ timeout: 0 }));
  const session = await sql.reserve();
  await session`begin`;
  await session`lock table accounts`;
  return async () => {
    await session`commit`;
    session.release();
  };
}

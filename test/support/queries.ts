import { NoopLogger } from 'drizzle-orm/logger';
import { vi } from 'vitest';

/** The statements that any database of this worker is sent while `act` runs. */
export async function queriesDuring(act) {
  const spy = vi.spyOn(NoopLogger.prototype, 'logQuery');
  try {
    await act();
    return spy.mock.calls.map(([query]) => query);
  } finally {
    spy.mockRestore();
  }
}

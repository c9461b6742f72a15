import { defineConfig } from 'vitest/config';
import base from './vitest.config.ts';

export default defineConfig({
  test: {
    ...base.test,
    include: ['test/faults/*.test.ts'],
    exclude: [],
    // The tests start a Postgres of their own, which they are free to stop.
    env: { TEST_DATABASE_URL: '' },
    testTimeout: 120_000,
    expect: { poll: { timeout: 45_000 } },
  },
});

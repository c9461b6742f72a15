import { defineConfig } from 'vitest/config';
import base from './vitest.config.ts';

export default defineConfig({
  test: {
    ...base.test,
    include: ['test/faults/*.test.ts'],
    exclude: [],
    testTimeout: 120_000,
    expect: { poll: { timeout: 45_000 } },
  },
});

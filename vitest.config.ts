import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

const SLOW = [
  'test/{sweep,cli,backup,importing}/**/*.test.ts',
  'test/compatibility/upgrade*.test.ts',
  'test/economy/solver.test.ts',
  'test/catalog/{export,reading,pace}.test.ts',
  'test/admin/presets.test.ts',
  'test/import/fuzz.test.ts',
  'test/db/embedded.test.ts',
  'test/servers/removal.test.ts',
  'test/play/{large-player,large-catalog,reseed,reseed-previews,leaderboard,privacy,faults}.test.ts',
];

const FULL_SIMULATION = 'test/simulation/processes.test.ts';

/** Chosen with `--mode`. `test` is the default, and must stay under two minutes. */
const SUITES = {
  test: { include: ['test/**/*.test.ts'], exclude: [...SLOW, 'test/browser/**', 'test/faults/**', FULL_SIMULATION] },
  slow: { include: SLOW, testTimeout: 120_000 },
  simulation: { include: [FULL_SIMULATION] },
  browser: { include: ['test/browser/*.test.ts'], expect: { poll: { timeout: 10_000 } } },
  faults: { include: ['test/faults/*.test.ts'], testTimeout: 120_000, expect: { poll: { timeout: 45_000 } } },
};

const LONGEST = /test\/(sweep\/|faults\/kill)/;

/** Vitest starts the largest files first. The longest are small, and would run last with a core idle. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = (file) => Number(LONGEST.test(file.moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    globalSetup: 'test/support/global-setup.ts',
    // Each worker keeps one database for all of its files. Tests stay apart by using a server each.
    isolate: false,
    maxWorkers: 2,
    sequence: { sequencer: LongestFirst },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    chaiConfig: { truncateThreshold: 400 },
    ...SUITES[mode],
  },
}));

import { defineConfig } from 'vitest/config';

/** For `npm run test:quick`: files that need no browser or compiler, and few processes. */
const QUICK = [
  'api/{arguments,in-numbers,infinite}',
  'cli/{command,questions}',
  'draw/*',
  'imports',
  'methods/table',
  'model/rules',
  'notation/{maps,notation,typed-input}',
  'queries/{checking,visit}',
];

export default defineConfig(({ mode }) => ({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    testTimeout: 120_000,
    ...(mode === 'quick' && {
      include: QUICK.map((files) => `test/${files}.test.ts`),
      env: { RUNS: '50' },
      isolate: false,
      maxWorkers: '100%',
    }),
  },
}));

import { defineConfig } from 'vitest/config';

/** For `npm run test:quick`: files that need no browser or compiler, and few processes. */
const QUICK = [
  'arguments',
  'checking',
  'command',
  'draw',
  'imports',
  'in-numbers',
  'infinite',
  'maps',
  'methods',
  'notation',
  'rules',
  'typed-input',
  'visit',
];

export default defineConfig(({ mode }) => ({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    testTimeout: 120_000,
    ...(mode === 'quick' && {
      include: [`test/{${QUICK.join(',')}}.test.ts`],
      env: { RUNS: '50' },
      isolate: false,
      maxWorkers: '100%',
    }),
  },
}));

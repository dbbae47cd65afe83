import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,specs,conformance}/*/src/**/*.test.ts', 'e2e/**/*.test.ts'],
    exclude: ['e2e/browser/**', '**/node_modules/**'],
    tags: [
      { name: 'slow', description: 'Left to "npm run test:slow", so that "npm test" stays short.' },
    ],
    // Vitest would leave one of two cores idle. More would starve the tests of time limits.
    maxWorkers: 2,
    globalSetup: 'e2e/setup.ts',
    // Each file would otherwise load the specs anew, and run them before they are compiled.
    isolate: false,
    restoreMocks: true,
    // Generous, since tests start real processes. No test measures time.
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});

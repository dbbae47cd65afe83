import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,specs,conformance}/*/src/**/*.test.ts', 'e2e/**/*.test.ts'],
    // Most of a test's time is one process waiting for another, so files run side by side.
    maxWorkers: 3,
    // Generous, since tests start real processes. No test measures time.
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});

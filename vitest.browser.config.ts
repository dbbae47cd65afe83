import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['e2e/browser/*.test.ts'],
    globalSetup: ['e2e/setup.ts', 'e2e/browser/build.ts'],
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});

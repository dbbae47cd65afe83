import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['site/browser/*.test.ts'],
    globalSetup: 'site/browser/build.ts',
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});

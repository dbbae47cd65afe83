import { resolve } from 'node:path';
import { defineConfig, mergeConfig } from 'vitest/config';
import shared from './vitest.config.js';

// The tests of e2e/ run the built library as Node loads it. Through Vitest's own loader it is far slower.
export default mergeConfig(
  shared,
  defineConfig({
    resolve: {
      alias: [
        { find: /^@rulewright\/cli$/, replacement: resolve(import.meta.dirname, 'dist/index.js') },
      ],
    },
    test: { server: { deps: { external: [/\/dist\/(chunks\/)?[^/]+\.js$/] } } },
  }),
);

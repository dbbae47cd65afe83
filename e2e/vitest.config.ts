import { resolve } from 'node:path';
import { defineConfig, mergeConfig } from 'vitest/config';
import shared from '../vitest.config.js';

const root = resolve(import.meta.dirname, '..');

// These tests run the built library as Node loads it. Through Vitest's own loader it is far slower.
export default mergeConfig(
  shared,
  defineConfig({
    root,
    resolve: {
      alias: [{ find: /^@rulewright\/cli$/, replacement: resolve(root, 'dist/index.js') }],
    },
    test: { server: { deps: { external: [/\/dist\/(chunks\/)?[^/]+\.js$/] } } },
  }),
);

import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** What each layer may import. docs/architecture.md gives the reasons. */
const LAYERS = {
  vocabulary: [],
  judge: ['vocabulary'],
  kit: ['vocabulary', 'judge'],
  core: ['vocabulary', 'judge', 'kit', 'core'],
  spec: ['vocabulary', 'judge'],
  engine: ['spec'],
  conformance: ['vocabulary', 'kit', 'spec', 'engine'],
  server: ['vocabulary', 'core', 'spec', 'engine'],
  app: ['vocabulary', 'judge', 'kit', 'core', 'spec', 'engine', 'conformance', 'server', 'app'],
};

const NO_IO = { group: ['node:*'], message: 'Specs, engines and suites run in a browser too.' };
const NO_REFEREE = { group: ['@rulewright/judge'], message: 'Only the tests of a spec run it.' };
const BLIND = "Rules never see an engine's answer. Leave the value to it with trace.free.";
/** The game's judge and all that imports it, the framework's side of it, and the types of answers. */
const NO_ANSWER = [
  { regex: '/(judge|examples)/|^(\\.\\./)+(editions|index|toolkit)\\.js$', message: BLIND },
  { group: ['@rulewright/spec'], importNames: ['Judge', 'Referee'], message: BLIND },
  { regex: '/messages/', importNamePattern: '^Answer', message: BLIND },
];
const TESTS = ['**/*.test.ts', 'e2e/**'];

export default defineConfig(
  { ignores: ['**/dist', 'docs', 'mutation-report', '.nx'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: {
      globals: {
        process: 'readonly',
        console: 'readonly',
        setInterval: 'readonly',
        fetch: 'readonly',
      },
    },
    plugins: { '@nx': nx },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@nx/enforce-module-boundaries': [
        'error',
        {
          // The command line loads these lazily in one command and plainly in others.
          checkDynamicDependenciesExceptions: ['@rulewright/**'],
          // Regular expressions, for the published package, and for the scripts and the build that e2e tries.
          allow: ['^rulewright(/|$)', '^\\.\\./scripts/', '^\\.\\./\\.\\./dist/'],
          depConstraints: Object.entries(LAYERS).map(([layer, allowed]) => ({
            sourceTag: `layer:${layer}`,
            onlyDependOnLibsWithTags: allowed.map((one) => `layer:${one}`),
          })),
        },
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
    },
  },
  {
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs', globals: { __filename: 'readonly' } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['packages/{spec,judge,kit,probes}/**', 'specs/**', 'conformance/**'],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [NO_IO] }] },
  },
  {
    files: ['specs/**'],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [NO_IO, NO_REFEREE] }] },
  },
  {
    files: ['specs/*/src/{rules,state}/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': ['error', { patterns: [NO_IO, NO_REFEREE, ...NO_ANSWER] }],
      'no-restricted-syntax': [
        'error',
        { selector: ':matches(ImportExpression, TSImportType)', message: BLIND },
        {
          selector:
            'ImportDeclaration[source.value=/messages|^@rulewright/] > ImportNamespaceSpecifier',
          message: BLIND,
        },
        {
          selector: ':matches(Identifier[name="answer"], Literal[value="answer"])',
          message: BLIND,
        },
      ],
    },
  },
  {
    files: ['packages/engine-*/**'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            NO_IO,
            {
              group: ['@rulewright/*'],
              allowTypeImports: true,
              message: 'An engine takes types from its spec, and no logic.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['packages/server/**'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['@rulewright/spec-*'],
              allowTypeImports: true,
              message: 'A server takes types from its spec, and no logic.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['conformance/*/src/{faults,contrarian,variants}/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            NO_IO,
            {
              regex: '^@rulewright/spec(-[a-z-]+(/toolkit)?)?$',
              message: 'Test engines are never built from the spec.',
            },
          ],
        },
      ],
    },
  },
);

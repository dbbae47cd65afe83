import { resolve } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';

/** Each file of published types: the project that it comes from, and the entry within it. */
export const SURFACES: Record<string, [project: string, entry: string]> = {
  spec: ['packages/spec', 'index'],
  judge: ['packages/judge', 'index'],
  kit: ['packages/kit', 'index'],
  probes: ['packages/probes', 'index'],
  protocol: ['packages/protocol', 'index'],
  runner: ['packages/runner', 'index'],
  report: ['packages/report', 'index'],
  'spec-arena-hero': ['specs/arena-hero', 'index'],
  'conformance-arena-hero': ['conformance/arena-hero', 'index'],
  'spec-party': ['specs/party', 'index'],
  'engine-party': ['packages/engine-party', 'embed'],
  'conformance-party': ['conformance/party', 'index'],
  'spec-scifi': ['specs/scifi', 'index'],
  'engine-scifi': ['packages/engine-scifi', 'embed'],
  'conformance-scifi': ['conformance/scifi', 'index'],
  cli: ['packages/cli', 'index'],
  vitest: ['packages/cli', 'entries/vitest'],
  'arena-hero': ['packages/cli', 'entries/arena-hero'],
  'arena-hero-engine': ['packages/cli', 'entries/arena-hero-engine'],
  party: ['packages/cli', 'entries/party'],
  'party-engine': ['packages/cli', 'entries/party-engine'],
  scifi: ['packages/cli', 'entries/scifi'],
  'scifi-engine': ['packages/cli', 'entries/scifi-engine'],
};

/**
 * Runs api-extractor on one surface, to roll its types up or to hold them against its report.
 * Each is rolled up alone: bundling the others in would give consumers two copies of a class.
 */
export function extract(name: string, job: 'rollup' | 'update-report' | 'check-report'): boolean {
  const [project = '', entry] = SURFACES[name] ?? [];
  const quiet = { logLevel: ExtractorLogLevel.None };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve(project, 'package.json'),
    configObject: {
      projectFolder: resolve(project),
      mainEntryPointFilePath: resolve(project, `dist/src/${entry}.d.ts`),
      compiler: { tsconfigFilePath: resolve(project, 'tsconfig.json') },
      newlineKind: 'lf',
      dtsRollup: {
        enabled: job === 'rollup',
        untrimmedFilePath: resolve(`dist/types/${name}.d.ts`),
      },
      apiReport: {
        enabled: job !== 'rollup',
        reportFileName: name,
        reportFolder: resolve('api'),
        reportTempFolder: resolve('node_modules/.cache/api'),
      },
      messages: {
        extractorMessageReporting: {
          default: { logLevel: ExtractorLogLevel.Warning },
          'ae-missing-release-tag': quiet,
          'ae-undocumented': quiet,
          // TypeDoc checks links and tags, and knows the ones that the schemas use.
          'ae-unresolved-link': quiet,
        },
        tsdocMessageReporting: { default: quiet },
      },
    },
  });
  return Extractor.invoke(config, {
    localBuild: job === 'update-report',
    messageCallback: (message) => {
      if (message.messageId === 'console-preamble') message.handled = true;
    },
  }).succeeded;
}

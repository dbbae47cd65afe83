import { resolve } from 'node:path';
import {
  CompilerState,
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
} from '@microsoft/api-extractor';
import { ENTRIES, type Entry, TYPES_ONLY } from './entries.js';

type Job = 'rollup' | 'update-report' | 'check-report';

/** Each file of published types, by its name. */
export const SURFACES = { ...ENTRIES, ...TYPES_ONLY };

function configOf(name: string, [project, entry]: Entry, job: Job): ExtractorConfig {
  const quiet = { logLevel: ExtractorLogLevel.None };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve(project, 'package.json'),
    configObject: {
      projectFolder: resolve(project),
      mainEntryPointFilePath: resolve(project, `dist/src/${entry}.d.ts`),
      compiler: { tsconfigFilePath: resolve('packages/cli/tsconfig.json') },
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
          'ae-undocumented':
            job === 'rollup'
              ? quiet
              : { logLevel: ExtractorLogLevel.Warning, addToApiReportFile: true },
          // TypeDoc checks links and tags, and knows the ones that the schemas use.
          'ae-unresolved-link': quiet,
        },
        tsdocMessageReporting: { default: quiet },
      },
    },
  });
}

/**
 * Runs api-extractor on each surface, to roll its types up or to hold them against its report.
 * Each is rolled up alone: bundling the others in would give consumers two copies of a class.
 * @returns the names of those that failed
 */
export function extract(job: Job): string[] {
  const configs = Object.entries(SURFACES).map(([name, entry]) => ({
    name,
    config: configOf(name, entry, job),
  }));
  const additionalEntryPoints = configs.map(({ config }) => config.mainEntryPointFilePath);
  // They share one compiler, since starting it is most of the work.
  let compilerState: CompilerState | undefined;
  const failed = configs.filter(({ config }) => {
    compilerState ??= CompilerState.create(config, { additionalEntryPoints });
    return !Extractor.invoke(config, {
      compilerState,
      localBuild: job === 'update-report',
      messageCallback: (message) => {
        if (message.messageId === 'console-preamble') message.handled = true;
      },
    }).succeeded;
  });
  return failed.map(({ name }) => name);
}

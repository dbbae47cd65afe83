import { availableParallelism } from 'node:os';
import type { Engine } from '@rulewright/protocol';
import { terminalNews, terminalReport } from '@rulewright/report';
import {
  checkOptions,
  exitCode,
  type Failure,
  type News,
  type RunOptions,
  runSuite,
  type Threads,
} from '@rulewright/runner';
import type { Suite } from '@rulewright/spec';
import { compileLightly } from '../compiler.js';
import { engineOf, interruptibly } from '../engine-command.js';
import { readBaseline } from '../files/baseline.js';
import { leftIn } from '../files/counterexamples.js';
import {
  counterexamplePath,
  prepareReportFolder,
  REPORT_FILES,
  whereWritten,
  writeReport,
} from '../files/report-files.js';
import { withdrawFiles } from '../files/write.js';
import { showProgress } from '../progress.js';
import { isPath, withSuites } from '../rulesets/load.js';
import { commandFor, invocation, quoted, screen } from '../screen.js';

export interface CertifyFlags extends Omit<RunOptions, 'baseline'> {
  out: string;
  workers?: number;
  baseline?: string;
  verbose?: boolean;
}

/** Beyond these, the main thread cannot pass the requests on quickly enough. */
const USUAL_WORKERS = 4;

/** By default, the cores that the main thread and the engine's processes leave. */
function threadsFor({ jobs = 1, workers }: CertifyFlags): Threads {
  const spare = Math.max(0, availableParallelism() - jobs - 1);
  return {
    workers: workers ?? Math.min(USUAL_WORKERS, spare),
    module: new URL('worker.js', import.meta.resolve('rulewright')).href,
  };
}

export function certifyCommand(
  edition: string,
  flags: CertifyFlags,
  command: string[],
): Promise<number> {
  const engine = engineOf(command);
  withdrawFiles(flags.out, REPORT_FILES, [flags.baseline]);
  return withSuites([edition], (suite) => certifyAndReport(suite, engine, flags, command, edition));
}

/**
 * The files of an earlier run must have been withdrawn.
 * @param name - by which the user named the suite
 */
export async function certifyAndReport(
  suite: Suite,
  engine: Engine,
  flags: CertifyFlags,
  command: string[],
  name = suite.edition.id,
): Promise<number> {
  const baseline = flags.baseline === undefined ? undefined : readBaseline(flags.baseline, suite);
  const options = { ...flags, baseline };
  checkOptions(suite, options);
  prepareReportFolder(flags.out, suite);

  compileLightly();
  const earlier = leftIn(flags.out, suite);
  const progress = showProgress();
  const onNews = (news: News): void => progress.say(terminalNews(news, screen(process.stderr)));
  const report = await interruptibly((signal) =>
    runSuite(
      suite,
      engine,
      { ...options, signal, earlier, onNews, onProgress: progress.update },
      isPath(name) ? undefined : threadsFor(flags),
    ),
  ).finally(() => progress.stop());

  const needsFile = isPath(name) && !(await import('../rulesets/saved.js')).savedSuite(report);
  const source = needsFile ? ['--ruleset', name] : [];
  const replay = (failure: Failure): string =>
    quoted([
      ...invocation(),
      'replay',
      counterexamplePath(flags.out, report, failure),
      ...source,
      '--',
      ...command,
    ]);
  const { time, shard } = flags;
  const repeat = {
    ...flags,
    seed: report.seed,
    // The same time would give another number of cases.
    ...(time && { time: undefined, cases: report.reached }),
    shard: shard && `${shard.index}/${shard.count}`,
  };
  const again = commandFor(['certify', name], repeat, command);
  try {
    writeReport(flags.out, report, { command: again, replay });
  } finally {
    process.stdout.write(terminalReport(report, { ...screen(), verbose: flags.verbose, replay }));
  }
  process.stdout.write(whereWritten(flags.out, 'report'));
  return exitCode(report);
}

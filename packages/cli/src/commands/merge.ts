import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { terminalReport } from '@rulewright/report';
import { exitCode, type Failure, mergeShards, partOf, UsageError } from '@rulewright/runner';
import { withFile } from '../files/read.js';
import {
  counterexamplePath,
  prepareReportFolder,
  readReportAt,
  REPORT_FILES,
  reportPath,
  whereWritten,
  writeReport,
} from '../files/report-files.js';
import { withdrawFiles } from '../files/write.js';
import { withSuites } from '../rulesets/load.js';
import { suiteForSaved } from '../rulesets/saved.js';
import { commandFor, invocation, quoted, screen } from '../screen.js';
import { mergePlaytestsCommand } from './playtest.js';

export interface MergeFlags {
  out: string;
  ruleset?: string;
  verbose?: boolean;
}

/** Reports do not hold the engine's command, so a merged report shows this placeholder. */
const ENGINE = ' -- <command>';

/** The shard of a playtest that a name stands for. A folder with a report of `certify` too stands for that. */
function playtestIn(name: string): string[] {
  if (basename(name) === 'playtest.json') return [name];
  const path = join(name, 'playtest.json');
  return existsSync(path) && !existsSync(join(name, 'report.json')) ? [path] : [];
}

export async function mergeCommand(names: string[], flags: MergeFlags): Promise<number> {
  const { out, ruleset, verbose } = flags;
  const playtests = names.flatMap(playtestIn);
  if (playtests.length === names.length) return mergePlaytestsCommand(playtests, out);
  if (playtests.length > 0) {
    const odd = names.find((name) => playtestIn(name).length === 0);
    throw new UsageError(
      `${odd} has no playtest.json of its own, and ${playtests[0]} is the shard of a playtest.`,
    );
  }
  // A shard that was killed leaves its folder with no report, and counts as missing.
  const paths = names.map(reportPath).filter((path) => existsSync(path));
  withdrawFiles(out, REPORT_FILES, paths);
  for (const name of names)
    withFile(name, () => statSync(basename(name) === 'report.json' ? dirname(name) : name));
  const parts = paths.map((path) => {
    const report = readReportAt(path);
    return withFile(path, () => partOf(report));
  });
  const [first] = parts;
  if (!first) throw new UsageError(`There is no report.json in ${names.join(', ')}.`);

  return withSuites([ruleset], async (named) => {
    const suite = withFile(paths[0] ?? '', () => suiteForSaved(first, named));
    const report = await mergeShards(suite, parts);
    prepareReportFolder(out, suite);
    const source = ruleset === undefined ? [] : ['--ruleset', ruleset];
    const replay = (failure: Failure): string =>
      quoted([...invocation(), 'replay', counterexamplePath(out, report, failure), ...source]) +
      ENGINE;
    const { cases, time, bail, only } = first.shard.options;
    const options = {
      seed: report.seed,
      cases: time === undefined ? cases : (report.reached ?? report.cases),
      features: report.features.tested[0] && report.features.tested,
      bail,
      only,
      asBase: report.asBase !== undefined,
    };
    const command = commandFor(['certify', ruleset ?? report.ruleset], options) + ENGINE;
    try {
      writeReport(out, report, { command, replay });
    } finally {
      process.stdout.write(terminalReport(report, { ...screen(), verbose, replay }));
    }
    process.stdout.write(whereWritten(out, 'report'));
    return exitCode(report);
  });
}

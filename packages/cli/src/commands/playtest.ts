import { availableParallelism } from 'node:os';
import { terminalPlaytest } from '@rulewright/report';
import {
  mergePlaytests,
  type PlaytestReport,
  playtestSuites,
  readPlaytest,
} from '@rulewright/runner';
import { readJson, withFile } from '../files/read.js';
import { PLAYTEST_FILES, whereWritten, writePlaytest } from '../files/report-files.js';
import { prepareFolder, withdrawFiles } from '../files/write.js';
import { helpersFor } from '../playtest/helpers.js';
import { modulesOf, optionsOf, type PlaytestRequest } from '../playtest/request.js';
import { showProgress } from '../progress.js';
import { withSuites } from '../rulesets/load.js';
import { commandFor, screen } from '../screen.js';

export interface PlaytestFlags extends Omit<PlaytestRequest, 'old' | 'new'> {
  out: string;
  workers?: number;
}

/** Each takes about 100 MB. */
const USUAL_WORKERS = 8;

export function playtestCommand(
  old: string,
  fresh: string | undefined,
  flags: PlaytestFlags,
): Promise<number> {
  const { out, workers = Math.min(USUAL_WORKERS, availableParallelism() - 1), ...asked } = flags;
  const request = { ...asked, old, new: fresh };
  const modules = modulesOf(request);
  withdrawFiles(out, PLAYTEST_FILES, [old, fresh, ...modules]);
  const play: Parameters<typeof withSuites<[string, string | undefined]>>[1] = async (...sides) => {
    const options = await optionsOf(request);
    prepareFolder(out);
    const helpers = workers > 0 ? helpersFor(request, workers) : undefined;
    const progress = showProgress({ noun: 'games' });
    const found = await playtestSuites(
      ...sides,
      { ...options, onProgress: progress.update },
      helpers,
    ).finally(() => {
      progress.stop();
      return helpers?.close();
    });
    const report = found.old === found.new ? { ...found, old, new: fresh } : found;
    return publish(report, out, repetitionOf(request));
  };
  return withSuites([old, fresh], play, modules);
}

/** What `merge` does with the `playtest.json` of each shard. */
export function mergePlaytestsCommand(paths: readonly string[], out: string): number {
  withdrawFiles(out, PLAYTEST_FILES, paths);
  const parts = paths.map((path) => {
    const value = readJson(path);
    return withFile(path, () => readPlaytest(value));
  });
  const report = mergePlaytests(parts);
  prepareFolder(out);
  return publish(report, out);
}

function publish(report: PlaytestReport, out: string, command?: string): number {
  try {
    writePlaytest(out, report, { command });
  } finally {
    process.stdout.write(terminalPlaytest(report, screen()));
  }
  process.stdout.write(whereWritten(out, 'playtest'));
  return 0;
}

function repetitionOf({
  old,
  new: fresh,
  scenario = [],
  bot = [],
  sweep,
  shard,
  seed = 1,
  games,
}: PlaytestRequest): string {
  const words = [
    ...['playtest', old, ...(fresh === undefined ? [] : [fresh])],
    ...scenario.flatMap((name) => ['--scenario', name]),
    ...bot.flatMap((name) => ['--bot', name]),
  ];
  return commandFor(words, {
    seed,
    games,
    sweep: sweep && `${sweep.parameter}=${sweep.values.join(',')}`,
    shard: shard && `${shard.index}/${shard.count}`,
  });
}

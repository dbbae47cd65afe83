import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  checkCounterexample,
  type Counterexample,
  counterexampleOf,
  readCounterexample,
  readReport,
  UsageError,
} from '@rulewright/runner';
import { recordOf, type Suite } from '@rulewright/spec';
import { readJson, withFile } from './read.js';
import { COUNTEREXAMPLE, reportPath } from './report-files.js';
import { isReplaceable } from './write.js';

/** A counterexample, and the file that holds it. */
export interface Saved {
  path: string;
  counterexample: Counterexample;
}

function counterexampleFiles(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.json') && name !== 'report.json')
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.size)
    .filter((path) => isReplaceable(path, COUNTEREXAMPLE));
}

function inFile(path: string): Saved[] {
  const json = readJson(path);
  return withFile(path, () => {
    if (!recordOf(json).failures) return [{ path, counterexample: readCounterexample(json) }];
    const report = readReport(json);
    return report.failures.map((one) => ({ path, counterexample: counterexampleOf(report, one) }));
  });
}

/**
 * The counterexample in a file, or the failures of a report. A folder stands for its report, and for
 * its counterexamples if that has no failure.
 * @throws UsageError if the path is none of these.
 */
export function savedAt(path: string): Saved[] {
  const report = withFile(path, () => reportPath(path));
  if (report === path) return inFile(path);
  const current = existsSync(report) ? inFile(report) : undefined;
  if (current?.length) return current;
  const files = withFile(path, () => counterexampleFiles(path));
  if (current || files.length > 0) return files.flatMap(inFile);
  throw new UsageError(`${path}: It holds no report.json and no counterexample.`);
}

/** The counterexamples that earlier runs of a suite have left in a folder. Any other file there is passed over. */
export function leftIn(folder: string, suite: Suite): Counterexample[] {
  return counterexampleFiles(folder).flatMap((path) => {
    try {
      const own = inFile(path)
        .map(({ counterexample }) => counterexample)
        .filter(({ ruleset }) => ruleset === suite.edition.id);
      for (const one of own) checkCounterexample(suite, one);
      return own;
    } catch (error) {
      if (error instanceof UsageError) return [];
      throw error;
    }
  });
}

import { basename, dirname } from 'node:path';
import { UsageError, type Verifier } from '@rulewright/runner';
import { type Frame, groupBy, isRecord, recordOf, type Suite } from '@rulewright/spec';
import { dataFilesIn } from './data-files.js';
import { readJson } from './read.js';
import { readRecords } from './recording.js';
import { numbersIn, placeOfTick, type StateFile } from './tick-numbers.js';

/** Hands a verifier all that the paths hold. Returns the files that were passed over. */
export async function feed(
  verifier: Verifier,
  { recordings }: Suite,
  paths: readonly string[],
): Promise<string[]> {
  const { jsonLines, json, other } = dataFilesIn(paths);
  for (const path of jsonLines) {
    for await (const [record, source] of readRecords(path)) verifier.run(record, source);
  }

  const plans = json.filter(isPlan);
  const states: StateFile[] = [];
  for (const path of json.filter((one) => !isPlan(one))) {
    const content = contentOf(path);
    const { input, output, state = content } = recordOf(content);
    if (input !== undefined && (output !== undefined || numbersIn(path).length > 0)) {
      verifier.run(content, path);
    } else if (numbersIn(path).length === 0) other.push(path);
    else states.push({ path, told: recordings?.numberOf?.(state) });
  }

  const plansOf = groupBy(plans, recordingOf);
  const unused = new Set(plans);
  for (const [folder, files] of groupBy(states, ({ path }) => recordingOf(path))) {
    verifier.recording(framesOf(files, plansOf.get(folder) ?? [], unused));
  }
  return [...other, ...unused];
}

const folderOf = (path: string): string => basename(dirname(path)).toLowerCase();

/** `40437.plan.json`, `plan-40437.json` or `plans/40437.json`. */
function isPlan(path: string): boolean {
  return (
    folderOf(path) === 'plans' ||
    /(?<![a-z])(plan|PLAN)s?(?![a-z])|Plans?(?![a-z])/.test(basename(path))
  );
}

function recordingOf(path: string): string {
  return dirname(['plans', 'states'].includes(folderOf(path)) ? dirname(path) : path);
}

/** @param unused - loses each plan that belongs to one of the states */
function* framesOf(
  files: readonly StateFile[],
  plans: readonly string[],
  unused: Set<string>,
): Generator<Frame & { source: string; planSource?: string }> {
  const place = placeOfTick(files);
  const paths = files.map(({ path }) => path);
  const states = groupBy(paths, (path) => numbersIn(path)[place] ?? NaN);
  const plansOf = groupBy(plans, (path) => {
    const numbers = numbersIn(path);
    return [numbers[place] ?? NaN, ...numbers].find((number) => states.has(number));
  });
  for (const [number, own] of [...states].sort(([a], [b]) => a - b)) {
    const source = theOnly(own, 'Give each player a folder.') as string;
    const planSource = theOnly(plansOf.get(number), 'Keep only the plan that was in force.');
    const content = contentOf(source);
    const { state = content, plan } = recordOf(content);
    const kept = planSource ? contentOf(planSource) : plan;
    if (planSource) unused.delete(planSource);
    yield {
      number,
      source,
      planSource,
      state,
      plan: isRecord(kept) && 'plan' in kept ? kept.plan : kept,
    };
  }
}

function theOnly([path, another]: readonly string[] = [], cure: string): string | undefined {
  if (another) throw new UsageError(`${path} and ${another} have the same number. ${cure}`);
  return path;
}

/** A recorder may keep the `{type, data}` in which a WebSocket message came. */
function contentOf(path: string): unknown {
  const value = readJson(path);
  return isRecord(value) && 'type' in value && 'data' in value ? value.data : value;
}

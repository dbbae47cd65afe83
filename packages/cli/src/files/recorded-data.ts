import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { UsageError, type Verifier } from '@rulewright/runner';
import { type Frame, groupBy, isRecord } from '@rulewright/spec';
import { readJson, readJsonLines, withFile } from './read.js';

/** `40437.json` or `state-40437.json`, and `40437.plan.json` or `plan-40437.json`. */
const NUMBERED = /(\d+)\D*\.json$/i;
const JSON_LINES = /\.(jsonl|ndjson)$/i;

/** Hands a verifier all that the paths hold. Returns the files that were passed over. */
export async function feed(verifier: Verifier, paths: readonly string[]): Promise<string[]> {
  const isFolder = (path: string): boolean => withFile(path, () => statSync(path).isDirectory());
  const filesIn = (folder: string): string[] =>
    withFile(folder, () => readdirSync(folder, { withFileTypes: true }))
      .filter(({ name }) => !name.startsWith('.'))
      .flatMap((entry) =>
        entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)],
      )
      .sort();
  const named = paths.filter((path) => !isFolder(path));
  const found = paths.filter(isFolder).flatMap(filesIn);
  const isFrame = (path: string): boolean => NUMBERED.test(basename(path));

  for (const path of [
    ...named.filter((one) => !isFrame(one)),
    ...found.filter((one) => JSON_LINES.test(one)),
  ]) {
    for await (const [record, source] of readJsonLines(path)) verifier.run(record, source);
  }
  const frames = [...new Set([...named, ...found])].filter(isFrame);
  const recordingOf = (path: string): string => dirname(inPlansFolder(path) ? dirname(path) : path);
  for (const files of groupBy(frames, recordingOf).values())
    verifier.recording(framesOf(files, verifier));
  return found.filter((path) => !isFrame(path) && !JSON_LINES.test(path) && /\.json$/i.test(path));
}

const inPlansFolder = (path: string): boolean => basename(dirname(path)) === 'plans';
const isPlan = (path: string): boolean => inPlansFolder(path) || /plan/i.test(basename(path));
const numberOf = (path: string): number => Number(NUMBERED.exec(basename(path))?.[1]);

function* framesOf(files: string[], verifier: Verifier): Generator<Frame & { source: string }> {
  for (const [number, own] of [...groupBy(files, numberOf)].sort(([a], [b]) => a - b)) {
    const [source, another] = own.filter((path) => !isPlan(path));
    if (another)
      throw new UsageError(
        `${source} and ${another} have the same number. Give each player a folder.`,
      );
    if (!source) continue;
    const content = unwrapped(readJson(source));
    if (isRecord(content) && 'input' in content) {
      verifier.run(content, source);
      continue;
    }
    const { state = content, plan } = isRecord(content) ? content : {};
    const planFile = own.find(isPlan);
    const kept = planFile ? unwrapped(readJson(planFile)) : plan;
    yield { number, source, state, plan: isRecord(kept) && 'plan' in kept ? kept.plan : kept };
  }
}

/** A recorder may keep the `{type, data}` in which a WebSocket message came. */
function unwrapped(value: unknown): unknown {
  return isRecord(value) && 'type' in value && 'data' in value ? value.data : value;
}

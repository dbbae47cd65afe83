import { createHash } from 'node:crypto';
import { appendFileSync, statSync } from 'node:fs';
import { featuresOf, UsageError } from '@rulewright/runner';
import { type Edition, isRecord, listOf, recordOf } from '@rulewright/spec';
import { readJsonLines, withFile } from './read.js';

/** A line of this format has `obstacles`, which says how they differ from those of the line before. */
const FORMAT = 2;

/** Cells under their keys. */
type Cells = ReadonlyMap<string, unknown>;

const cellsOf = (list: unknown): Cells => new Map(listOf(list).map((cell) => [String(cell), cell]));

const without = (all: Cells, some: Cells): unknown[] =>
  [...all].filter(([key]) => !some.has(key)).map(([, cell]) => cell);

/** Tells a reader whether it has seen all the lines that the obstacles depend on. */
const digestOf = (cells: Cells): string =>
  createHash('sha256')
    .update([...cells.keys()].sort().join(' '))
    .digest('hex')
    .slice(0, 12);

/**
 * Makes a function that adds one Tick to a file for `verify` and `view`.
 * @throws UsageError if the file has something in it, or cannot be written.
 */
export function openRecording(
  path: string,
  edition: Edition,
): (tick: { input: { world: { obstacles: unknown[] } } }) => void {
  withFile(path, () => {
    appendFileSync(path, '');
    if (statSync(path).size > 0) throw new UsageError('It is not empty. It was left as it is.');
  });
  const header = { format: FORMAT, ruleset: edition.id, features: featuresOf(edition) };
  let last: { list: unknown[]; cells: Cells; digest: string } | undefined;
  return (tick) => {
    const { obstacles: list, ...world } = tick.input.world;
    let change = {};
    if (list !== last?.list) {
      const cells = cellsOf(list);
      change = last
        ? { added: without(cells, last.cells), removed: without(last.cells, cells) }
        : { all: list };
      last = { list, cells, digest: digestOf(cells) };
    }
    const line = {
      ...header,
      obstacles: { ...change, digest: last.digest },
      ...tick,
      input: { ...tick.input, world },
    };
    withFile(path, () => appendFileSync(path, `${JSON.stringify(line)}\n`));
  };
}

/**
 * The records of a JSON Lines file, each with its file and line. Those of a recording get their obstacles back.
 * @throws UsageError if lines of a recording are missing that others depend on.
 */
export async function* readRecords(path: string): AsyncGenerator<[unknown, string]> {
  let [list, digest] = [new Array<unknown>(), ''];
  for await (const [record, source] of readJsonLines(path)) {
    const { format, obstacles, ...rest } = recordOf(record);
    if (format !== FORMAT || !isRecord(obstacles)) {
      yield [record, source];
      continue;
    }
    const { all, added, removed } = obstacles;
    if (all ?? added ?? removed) {
      list = [...without(cellsOf(all ?? list), cellsOf(removed)), ...listOf(added)];
      digest = digestOf(cellsOf(list));
    }
    if (digest !== obstacles.digest)
      throw new UsageError(
        `${source}: Its obstacles are in earlier lines, which are missing. Give the recording from its first line.`,
      );
    const input = recordOf(rest.input);
    yield [
      {
        ...rest,
        format: 1,
        input: { ...input, world: { ...recordOf(input.world), obstacles: list } },
      },
      source,
    ];
  }
}

import { basename } from 'node:path';
import { UsageError } from '@rulewright/runner';

/** Seconds since 1970 have ten digits or more. */
const LEAST_TIMESTAMP = 1e9;
const CURE = 'Name each file by its Tick, as in 40437.json.';

/** A recorded state's file. */
export interface StateFile {
  path: string;
  /** The Tick that its content gives it, if any. */
  told: number | undefined;
}

export function numbersIn(path: string): number[] {
  return (basename(path).match(/\d+/g) ?? []).map(Number);
}

/**
 * Which of the numbers in the names of a recording's files is the Tick. A name may also have a
 * time, a player or a counter in it, as in `state-40441-1798580000.json`.
 * @throws UsageError if none is, or if it cannot be told which.
 */
export function placeOfTick(files: readonly StateFile[]): number {
  const rows = files.map(({ path }) => numbersIn(path));
  const width = rows.reduce((least, { length }) => Math.min(least, length), Infinity);
  const columns = Array.from({ length: width }, (_, place) => {
    const numbers = rows.map((row) => row[place] ?? NaN);
    const all = new Set(numbers);
    const offsets = files.flatMap(({ told }, n) =>
      told === undefined ? [] : told - Number(numbers[n]),
    );
    return {
      place,
      offsets,
      // An event that is a Tick off is a bug for the judge to find, and no sign of a wrong name.
      agreement: offsets.reduce((sum, offset) => sum + Math.max(0, 2 - Math.abs(offset)), 0),
      steps: all.size === numbers.length && numbers.some((number) => all.has(number + 1)),
      varies: all.size > 1 || files.length === 1,
      isTime: numbers.every((number) => number >= LEAST_TIMESTAMP),
    };
  });
  const [best] = columns.toSorted((a, b) => b.agreement - a.agreement);
  if (best && best.agreement > 0) return best.place;

  const stepping = columns.filter(({ steps }) => steps);
  const likely = [
    stepping.filter(({ isTime }) => !isTime),
    stepping,
    columns.filter(({ varies, isTime }) => varies && !isTime),
    columns.filter(({ isTime }) => !isTime),
  ].find(({ length }) => length > 0);
  const [{ path }] = files as [StateFile];
  const [chosen, rival] = likely ?? [];
  if (!chosen) throw new UsageError(`${path}: Its name has a time, and no Tick. ${CURE}`);
  if (rival && files.length > 1) {
    throw new UsageError(`${path}: More than one number in its name could be the Tick. ${CURE}`);
  }
  const { offsets } = chosen;
  const dissenter = files.find(({ told }) => told !== undefined);
  if (dissenter && (!chosen.steps || (offsets.length > 1 && new Set(offsets).size === 1))) {
    throw new UsageError(
      `${dissenter.path}: By its events it is the state of Tick ${dissenter.told}, which is not in its name. ${CURE}`,
    );
  }
  return chosen.place;
}

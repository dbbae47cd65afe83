import { referee } from '@rulewright/judge';
import { featuresOf, schemaProblem, UsageError } from '@rulewright/runner';
import { type Edition, isRecord, listOf, recordOf, rowsOf, type Shapes } from '@rulewright/spec';
import { parseJson, readText, withFile } from '../files/read.js';

const MAX_BYTES = 16 * 2 ** 20;
const MAX_PLAYERS = 500;
/** Arena Hero's. */
const USERNAME = /^[a-z0-9_]{3,24}$/;

/** A file's content, without its `format`. */
function readVersioned(path: string): Record<string, unknown> {
  const value = parseJson(readText(path, MAX_BYTES), path);
  if (!isRecord(value)) throw new UsageError(`${path}: It must be a JSON object.`);
  const { format = 1, ...content } = value;
  if (format === 1) return content;
  const later = typeof format === 'number' && format > 1;
  const problem = later
    ? `Format ${format} needs a later release of Rulewright`
    : '"format" must be 1';
  throw new UsageError(`${path}: ${problem}.`);
}

/** Reads a `--world` file, in which `null` means absent. */
export function readWorldFile<World>(path: string, read: (given: object) => World): World {
  const given = readVersioned(path);
  return withFile(path, () => {
    const players = listOf(given.players ?? given.units ?? given.characters).length;
    if (players > MAX_PLAYERS) throw new UsageError(`It has more than ${MAX_PLAYERS} players.`);
    return read(withoutNulls(given));
  });
}

/** Reads a world that is part of an edition's input, and holds it to the rules for one. */
export function readInputWorld<S extends Shapes>(
  path: string,
  edition: Edition<S>,
  inputWith: (world: object) => object,
): S['input'] {
  const { schemas } = edition;
  return readWorldFile(path, (world) => {
    const input = edition.regular?.(inputWith(world)) ?? inputWith(world);
    const problem =
      schemaProblem(schemas.input, input) ??
      edition.objection(input, referee(edition, featuresOf(edition), {})) ??
      playersProblem(recordOf(world));
    if (problem) throw new UsageError(problem.replace(/\.?$/, '.'));
    return input;
  });
}

/** Tokens go by these names. */
function playersProblem({ players, units }: Record<string, unknown>): string | undefined {
  const names = listOf(players ?? units).map((one) => recordOf(one).username ?? recordOf(one).id);
  if (names.length === 0) return 'It has no players';
  const odd = rowsOf(players).find(({ username }) => !USERNAME.test(String(username)));
  if (odd) {
    return `The username ${JSON.stringify(odd.username)} is none that the game allows, and its clients reject it. Use 3 to 24 of a-z, 0-9 and _`;
  }
  return new Set(names).size < names.length ? 'Two players have the same name' : undefined;
}

function withoutNulls(given: object): object {
  return JSON.parse(JSON.stringify(given), (_key, value: unknown) => value ?? undefined) as object;
}

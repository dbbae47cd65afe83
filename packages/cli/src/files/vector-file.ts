import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { referee } from '@rulewright/judge';
import { schemaProblem, UsageError, type Vector } from '@rulewright/runner';
import { listOf, recordOf, type Suite } from '@rulewright/spec';
import { bundledSuite } from '../games/on-demand.js';
import { readJsonLines } from './read.js';

const checksumOf = (vector: object): string =>
  createHash('sha256').update(JSON.stringify(vector)).digest('hex').slice(0, 16);

export function vectorLine(vector: Vector): string {
  return `${JSON.stringify({ ...vector, checksum: checksumOf(vector) })}\n`;
}

/**
 * Whether a file holds only what `vectors` wrote. A recording has the same fields, and so have a
 * user's own cases. Either every line has its checksum, or none has and each is as the rules give it.
 */
export async function holdsOnlyVectors(path: string, named: Suite): Promise<boolean> {
  if (!statSync(path).isFile()) return false;
  let checked: boolean | undefined;
  try {
    for await (const [line] of readJsonLines(path)) {
      const { checksum, ...vector } = recordOf(line);
      checked ??= checksum !== undefined;
      const ours = checked ? checksum === checksumOf(vector) : await isRemade(line, named);
      if (!ours) return false;
    }
    return true;
  } catch (error) {
    if (error instanceof UsageError) return false;
    throw error;
  }
}

async function isRemade(line: unknown, named: Suite): Promise<boolean> {
  const vector = recordOf(line);
  const { ruleset, features, parameters, input } = vector;
  const suite = ruleset === named.edition.id ? named : await bundledSuite(String(ruleset));
  if (!suite) return false;
  const { edition } = suite;
  const { schemas } = edition;
  const declared = parameters ?? {};
  if (schemaProblem(schemas.input, input) ?? schemaProblem(schemas.declared, declared))
    return false;
  const rules = referee(suite.edition, listOf(features).map(String), declared);
  if (edition.objection(input, rules)) return false;
  const { output } = rules.forward(input);
  const remade = { format: 1, ruleset, features, parameters, input, output };
  return JSON.stringify(remade) === JSON.stringify(vector);
}

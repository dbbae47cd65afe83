import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { schemaProblem, UsageError, type Vector } from '@rulewright/runner';
import { listOf, recordOf, referee, type Suite } from '@rulewright/spec';
import { bundledSuite, isBundled } from '../suites/on-demand.js';
import { readJsonLines } from './read.js';

const checksumOf = (vector: object): string =>
  createHash('sha256').update(JSON.stringify(vector)).digest('hex').slice(0, 16);

/** A bundled edition's vector can be worked out again. A user's rules may change, so theirs get a checksum. */
export function vectorLine(vector: Vector): string {
  const checksum = isBundled(vector.ruleset ?? '') ? undefined : checksumOf(vector);
  return `${JSON.stringify({ ...vector, checksum })}\n`;
}

/**
 * Whether a file holds only what `vectors` wrote. A recording has the same fields, and so have a
 * user's own outputs, so it takes the very output that the rules give.
 */
export async function holdsOnlyVectors(path: string, named: Suite): Promise<boolean> {
  if (!statSync(path).isFile()) return false;
  try {
    for await (const [line] of readJsonLines(path))
      if (!(await isVector(line, named))) return false;
    return true;
  } catch (error) {
    if (error instanceof UsageError) return false;
    throw error;
  }
}

async function isVector(line: unknown, named: Suite): Promise<boolean> {
  const { checksum, ...vector } = recordOf(line);
  if (checksum !== undefined) return checksum === checksumOf(vector);
  const { ruleset, features, parameters, input } = vector;
  const suite = ruleset === named.edition.id ? named : await bundledSuite(String(ruleset));
  if (!suite) return false;
  const { schemas, model } = suite.edition;
  const declared = parameters ?? {};
  if (schemaProblem(schemas.input, input) ?? schemaProblem(schemas.declared, declared))
    return false;
  const rules = referee(suite.edition, listOf(features).map(String), declared);
  if (model.objection(input, rules)) return false;
  const { output } = rules.forward(input);
  const remade = { format: 1, ruleset, features, parameters, input, output };
  return JSON.stringify(remade) === JSON.stringify(vector);
}

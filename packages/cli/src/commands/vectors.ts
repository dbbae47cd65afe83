import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { UsageError, type Vector, type VectorOptions, vectors } from '@rulewright/runner';
import { isRecord } from '@rulewright/spec';
import { suiteOf } from '../catalogue.js';
import { fileError, parseJson } from '../files/read.js';

export async function vectorsCommand(
  edition: string,
  flags: VectorOptions & { out?: string; parameters?: string },
): Promise<number> {
  const declared = parseJson(flags.parameters ?? '{}', '--parameters');
  if (!isRecord(declared)) throw new UsageError('--parameters takes a JSON object.');
  const made = vectors(suiteOf(edition), { ...flags, declared });
  const { out } = flags;
  await pipeline(linesOf(made), out ? createWriteStream(out) : process.stdout).catch(
    (error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== 'EPIPE')
        throw fileError(out ?? 'standard output', error);
    },
  );
  return 0;
}

function* linesOf(made: Iterable<Vector>): Generator<string> {
  for (const vector of made) yield `${JSON.stringify(vector)}\n`;
}

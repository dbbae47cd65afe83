import { createWriteStream, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { type VectorOptions, vectors } from '@rulewright/runner';
import type { Suite } from '@rulewright/spec';
import { fileError, parseParameters, withFile } from '../files/read.js';
import { holdsOnlyVectors, vectorLine } from '../files/vector-file.js';
import { notOurs, replaceFile } from '../files/write.js';

export async function vectorsCommand(
  suite: Suite,
  flags: VectorOptions & { out?: string; parameters?: string },
): Promise<number> {
  const declared = parseParameters(flags.parameters);
  const made = vectors(suite, { ...flags, declared });
  const { out, cases = 1000 } = flags;
  function* lines(): Generator<string> {
    let count = 0;
    for (const vector of made) {
      count++;
      yield vectorLine(vector);
    }
    if (count < cases)
      process.stderr.write(
        `Only ${count} of ${cases} cases could be made. The rest meet an open point, or have no one right output.\n`,
      );
  }

  const old = out ? withFile(out, () => statSync(out, { throwIfNoEntry: false })) : undefined;
  // A pipe or a terminal keeps nothing, and cannot be replaced.
  if (out && !old?.isFIFO() && !old?.isCharacterDevice()) {
    if (old && !(await holdsOnlyVectors(out, suite))) throw notOurs(out, '--out');
    replaceFile(out, lines());
    return 0;
  }
  await pipeline(lines(), out ? createWriteStream(out) : process.stdout).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE')
      throw fileError(out ?? 'standard output', error);
  });
  return 0;
}

import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { UsageError, type VectorOptions, vectors } from '@rulewright/runner';
import type { Suite } from '@rulewright/spec';
import { fileError, parseParameters, withFile } from '../files/read.js';

export async function vectorsCommand(
  suite: Suite,
  flags: VectorOptions & { out?: string; parameters?: string },
): Promise<number> {
  const declared = parseParameters(flags.parameters);
  const made = vectors(suite, { ...flags, declared });
  const { out } = flags;
  if (out && !(await isReplaceable(out))) {
    throw new UsageError(
      `${out} exists and holds something other than vectors. It was left as it is.`,
    );
  }
  let count = 0;
  function* lines(): Generator<string> {
    for (const vector of made) {
      count++;
      yield `${JSON.stringify(vector)}\n`;
    }
    const { cases = 1000 } = flags;
    if (count < cases)
      process.stderr.write(
        `Only ${count} of ${cases} cases could be made. The rest meet an open point, or have no one right output.\n`,
      );
  }
  await pipeline(lines(), out ? createWriteStream(out) : process.stdout).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE')
      throw fileError(out ?? 'standard output', error);
  });
  return 0;
}

async function isReplaceable(path: string): Promise<boolean> {
  const stats = withFile(path, () => statSync(path, { throwIfNoEntry: false }));
  if (!stats?.isFile() || stats.size === 0) return true;
  const start = await text(createReadStream(path, { end: 40 }));
  return /^\{"format":\d+,"ruleset":/.test(start);
}

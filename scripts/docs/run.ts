import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';

const limit = pLimit(availableParallelism());

/**
 * Runs a Node program once a core is free.
 * @throws if it ends with another exit code than those that are expected.
 */
export function node(args: string[], expected = [0]): Promise<void> {
  return limit(
    () =>
      new Promise((resolve, reject) => {
        execFile(process.execPath, args, { maxBuffer: 2 ** 26 }, (error, stdout, stderr) => {
          const code = error ? Number(error.code ?? NaN) : 0;
          if (expected.includes(code)) resolve();
          else reject(new Error(`${args.join(' ')} ended with ${code}:\n${stdout}${stderr}`));
        });
      }),
  );
}

/** Runs the built command, as a user would. */
export function rulewright(args: string[], expected?: number[]): Promise<void> {
  return node(['dist/main.js', ...args], expected);
}

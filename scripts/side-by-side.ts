import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';

/**
 * Shares jobs out among copies of the running script, one for each core. In the first copy it
 * resolves to the results, in order. The other copies exit when their share is done.
 */
export async function sideBySide<Job, Result>(
  jobs: readonly Job[],
  work: (job: Job) => Promise<Result>,
  copies = availableParallelism(),
): Promise<Result[]> {
  if (process.send) {
    process.on(
      'message',
      (index: number) =>
        void work(jobs[index] as Job).then((result) => process.send?.({ index, result })),
    );
    process.send({});
    return new Promise(() => undefined);
  }
  const results: Result[] = [];
  let next = 0;
  const copy = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const child = fork(process.argv[1] ?? '', process.argv.slice(2));
      child.on('message', ({ index, result }: { index?: number; result: Result }) => {
        if (index !== undefined) results[index] = result;
        if (next < jobs.length) child.send(next++);
        else child.disconnect();
      });
      child.on('exit', (code) =>
        next < jobs.length || code === 1 ? reject(new Error('A copy failed.')) : resolve(),
      );
    });
  await Promise.all(Array.from({ length: copies }, copy));
  return results;
}

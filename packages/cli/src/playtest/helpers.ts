import type { Helpers, Played } from '@rulewright/runner';
import { Tinypool } from 'tinypool';
import type { PlaytestRequest } from './request.js';

/** The batches that each worker has at once. The main thread plays too, and hands out more only between its own. */
const AT_ONCE = 3;

/** The worker threads of a playtest. They are started when they are first asked for. */
export function helpersFor(
  request: PlaytestRequest,
  workers: number,
): Helpers & { close(): Promise<void> } {
  let pool: Tinypool | undefined;
  const started = (): Tinypool =>
    (pool ??= new Tinypool({
      filename: new URL('playtest-worker.js', import.meta.resolve('rulewright')).href,
      workerData: request,
      minThreads: workers,
      maxThreads: workers,
      concurrentTasksPerWorker: AT_ONCE,
    }));
  return {
    lanes: workers * AT_ONCE,
    prepare: () => started().run(undefined, { name: 'prepare' }),
    play: (batch) => started().run(batch, { name: 'play' }) as Promise<Played>,
    close: async () => pool?.destroy(),
  };
}

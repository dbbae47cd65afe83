import { type Remote, wrap } from 'comlink';
import type { Judges } from '../judges/index.js';

/** The milliseconds that one case may take. */
const PATIENCE = 20_000;

let running: { worker: Worker; judges: Remote<Judges>; failed: Promise<never> } | undefined;

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL('judges.js', import.meta.url), { type: 'module' });
  const failed = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () =>
      reject(new Error('The engines could not be loaded. Reload the page.')),
    );
  });
  return { worker, judges: wrap<Judges>(worker), failed };
}

/** Asks the worker. One that takes too long is stopped, and the next question starts another. */
export async function ask<T>(
  question: (judges: Remote<Judges>) => Promise<T>,
  patience = PATIENCE,
): Promise<T> {
  const own = (running ??= start());
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      own.worker.terminate();
      if (running === own) running = undefined;
      reject(new Error(`It took more than ${patience / 1000} seconds. Try a smaller case.`));
    }, patience);
  });
  return Promise.race([question(own.judges), late, own.failed]).finally(() => clearTimeout(timer));
}

import { MessageChannel } from 'node:worker_threads';
import type { Tinypool } from 'tinypool';
import type { Asker } from '../cases/play.js';
import type { Served } from '../engines/supervisor.js';
import type { Noticing } from '../mistakes/noticing.js';
import type { Answer, Batch, Passed, Question, Tasks, Terms } from './tasks.js';

/** The tasks that each worker has at once, so that it judges one batch while the engine answers another. */
const AT_ONCE = 2;

/** The worker threads that a run may have. */
export interface Threads {
  /** How many, beside the main thread. */
  workers: number;
  /** The URL of their module, which exports what `workerTasks` gives for its `workerData`. */
  module: string;
}

/** What came of a batch. */
export interface PlayedBatch {
  passed: Passed;
  /** Gives a case the replies that it has had, and asks the engine only for what comes after. */
  again(index: number): Asker;
}

/** The worker threads of one run. They are started when they are first asked for. */
export class Workers {
  private starting: Promise<Tinypool> | undefined;

  constructor(
    private readonly threads: Threads,
    private readonly terms: Terms,
  ) {}

  get count(): number {
    return this.threads.workers;
  }

  /** The tasks that all of them take at once. */
  get lanes(): number {
    return this.count * AT_ONCE;
  }

  /** One for each lane, if they have been started. */
  get noticing(): Noticing[] {
    const notices: Noticing = (attempt) => this.run('notices', attempt);
    return this.starting ? new Array<Noticing>(this.lanes).fill(notices) : [];
  }

  /** Resolves when they can take batches. */
  async prepare(): Promise<void> {
    await Promise.all(Array.from({ length: this.count }, () => this.run('prepare', undefined)));
  }

  /** Has a worker play some cases on an engine. */
  async play(batch: Omit<Batch, 'port'>, engine: Asker): Promise<PlayedBatch> {
    const { port1: own, port2: port } = new MessageChannel();
    const asked = new Map(batch.indexes.map((index) => [index, new Array<Promise<Served>>()]));
    const passOn = ({ id, index, input }: Question): void => {
      const served = engine.ask(input);
      asked.get(index)?.push(served);
      void served.then(({ reply }) => {
        try {
          own.postMessage({ id, reply } satisfies Answer);
        } catch {
          // It is nested too deeply to be copied, so the case comes back to this thread.
          own.postMessage({ id, reply: { kind: 'closed' } } satisfies Answer);
        }
      });
    };
    own.on('message', (questions: Question[]) => questions.forEach(passOn));
    const passed = await this.run('play', { ...batch, port }, [port]).finally(() => own.close());
    return {
      passed,
      again: (index) => ({ ask: (input) => asked.get(index)?.shift() ?? engine.ask(input) }),
    };
  }

  async close(): Promise<void> {
    await (await this.starting)?.destroy();
  }

  private async run<Name extends keyof Tasks>(
    name: Name,
    task: Parameters<Tasks[Name]>[0],
    transferList: Batch['port'][] = [],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const pool = await (this.starting ??= this.start());
    return (await pool.run(task, { name, transferList })) as Awaited<ReturnType<Tasks[Name]>>;
  }

  private async start(): Promise<Tinypool> {
    const { Tinypool } = await import('tinypool');
    const { workers, module } = this.threads;
    return new Tinypool({
      filename: module,
      workerData: this.terms,
      minThreads: workers,
      maxThreads: workers,
      concurrentTasksPerWorker: AT_ONCE,
    });
  }
}

import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import spawn from 'cross-spawn';
import { onExit } from 'signal-exit';
import { descendantsOf } from './descendants.js';

/** A child process, together with all that it starts. */
export class ProcessTree {
  readonly root: ChildProcessWithoutNullStreams;
  private readonly forget: () => void;

  constructor([program = '', ...args]: readonly string[]) {
    // In a process group of its own it can be killed whole, and Ctrl-C reaches the runner alone.
    const detached = process.platform !== 'win32';
    this.root = spawn(program, args, { detached }) as ChildProcessWithoutNullStreams;
    this.forget = onExit(() => this.kill([]));
  }

  get running(): boolean {
    const { pid, exitCode, signalCode } = this.root;
    return pid !== undefined && exitCode === null && signalCode === null;
  }

  /** Its descendants as of now, which finds those that have left its group. */
  async descendants(): Promise<number[]> {
    const { pid } = this.root;
    // Windows lists a process under its parent's number even after that has gone to another.
    if (pid === undefined || (!this.running && process.platform === 'win32')) return [];
    return descendantsOf(pid, this.running).catch((error: Error) => {
      process.emitWarning(
        `What the adapter started could not be listed, and may still be running: ${error.message}`,
      );
      return [];
    });
  }

  /** Resolves when the root has exited, or after a time. */
  exit(milliseconds: number): Promise<void> {
    if (!this.running) return Promise.resolve();
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds);
      this.root.once('close', () => {
        clearTimeout(timer);
        resolve();
      });
    });
  }

  kill(descendants: readonly number[]): void {
    const { pid } = this.root;
    this.root.kill('SIGKILL');
    for (const target of pid === undefined ? [] : [-pid, ...descendants]) {
      try {
        process.kill(target, 'SIGKILL');
      } catch {
        // It is gone already.
      }
    }
    for (const stream of this.root.stdio) stream?.destroy();
    this.forget();
  }
}

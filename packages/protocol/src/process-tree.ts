import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import spawn from 'cross-spawn';
import { onExit } from 'signal-exit';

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
    const { default: pidtree } = await import('pidtree');
    return this.running ? await pidtree(this.root.pid as number).catch(() => []) : [];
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

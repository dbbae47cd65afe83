import { type Engine, subprocess } from '@rulewright/protocol';
import { UsageError } from '@rulewright/runner';

/** The engine behind the words after `--`. `rulewright` means this very copy, even off the PATH. */
export function engineOf(command: readonly string[]): Engine {
  const [program, ...args] = command;
  if (!program)
    throw new UsageError('Name the engine\'s command after "--", as in: -- python3 engine.py');
  const self = [process.execPath, process.argv[1] ?? program];
  return subprocess(program === 'rulewright' ? [...self, ...args] : command);
}

/** Runs work that the first Ctrl-C asks to wind up. A second ends the program at once. */
export async function interruptibly<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  // npx passes on the signal that the terminal has already sent, so an echo does not count.
  const interrupt = (): void => {
    controller.abort();
    setTimeout(release, 1000).unref();
  };
  const release = (): void => signals.forEach((name) => process.off(name, interrupt));
  for (const name of signals) process.on(name, interrupt);
  return work(controller.signal);
}

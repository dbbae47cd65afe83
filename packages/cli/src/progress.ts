import { createRequire } from 'node:module';
import type { Progress } from '@rulewright/runner';
import type * as CliProgress from 'cli-progress';

/** Where there is no bar, a shrinking gets a line after so many inputs. */
const TRIES_A_LINE = 500;

/** Shows how far a run has come, on standard error. */
export interface ProgressDisplay {
  update: (progress: Progress) => void;
  /** Writes some lines, which stay. */
  say(text: string): void;
  stop(): void;
}

/**
 * A bar on a terminal, and a few plain lines anywhere else.
 * @param words - for what is counted, and the line for what comes after that
 */
export function showProgress({
  noun = 'cases',
  narrowing = 'Shrinking failures',
} = {}): ProgressDisplay {
  const { CI, TERM } = process.env;
  return process.stderr.isTTY && !CI && TERM !== 'dumb' ? bar(noun) : lines(noun, narrowing);
}

function bar(noun: string): ProgressDisplay {
  // Only a terminal needs it, and it is slow to load.
  const { Presets, SingleBar } = createRequire(import.meta.url)(
    'cli-progress',
  ) as typeof CliProgress;
  const format = `{bar} {value}/{total} ${noun} {doing}`;
  const single = new SingleBar(
    { format, clearOnComplete: true, barsize: 30, linewrap: true },
    Presets.shades_classic,
  );
  return {
    update(progress) {
      if (progress.stage === 'shrinking') {
        const tried = progress.tried ? `, ${progress.tried} inputs tried` : '';
        single.update({ doing: `shrinking ${progress.id}${tried}` });
      } else if (single.isActive) {
        single.setTotal(progress.total);
        single.update(progress.done, { doing: '' });
      } else single.start(progress.total, progress.done, { doing: '' });
    },
    say(text) {
      const [active, total, done] = [single.isActive, single.getTotal(), single.getProgress()];
      single.stop();
      process.stderr.write(text);
      if (active) single.start(total, Math.round(done * total), { doing: '' });
    },
    stop: () => single.stop(),
  };
}

function lines(noun: string, narrowing: string): ProgressDisplay {
  let shrinking = false;
  let told = 0;
  return {
    update(progress) {
      if (progress.stage === 'cases') {
        const { done, total } = progress;
        const quarters = Math.floor((4 * done) / total);
        if (quarters > told) process.stderr.write(`${done}/${total} ${noun}\n`);
        told = quarters;
      } else if (!shrinking) {
        shrinking = true;
        process.stderr.write(`${narrowing}\n`);
      } else if (progress.tried && progress.tried % TRIES_A_LINE === 0) {
        process.stderr.write(`${progress.tried} inputs tried for ${progress.id}\n`);
      }
    },
    say: (text) => void process.stderr.write(text),
    stop: () => undefined,
  };
}

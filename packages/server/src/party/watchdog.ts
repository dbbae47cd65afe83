import { setImmediate, setTimeout } from 'node:timers/promises';
import { refusalFor } from '../transport/refusal.js';
import { broadcast, type Game } from './parts.js';

const SCAN_MS = 50;
const RETRY_MS = 1000;

/** Times out idle heroes until it is stopped. Requests get their turn between two timeouts. */
export async function runWatchdog(game: Game, stopped: AbortSignal): Promise<void> {
  while (!stopped.aborted) {
    let failed = false;
    const attempt = <T>(work: () => T): T | undefined => {
      try {
        return work();
      } catch (error) {
        // A combat may have been dropped since the scan began. Anything else is logged.
        failed ||= refusalFor(error).status === 500;
        return undefined;
      }
    };
    for (const id of attempt(() => game.parts.overdue(game)) ?? []) {
      const change = attempt(() => game.parts.timeOut(game, id));
      if (change) broadcast(game, change, { via: 'watchdog' });
      await setImmediate();
      if (stopped.aborted) return;
    }
    await setTimeout(failed ? RETRY_MS : SCAN_MS);
  }
}

import { setImmediate } from 'node:timers/promises';
import { type Adapter, respond } from './adapter.js';
import type { Connection, Engine, Reply } from './engine.js';
import { replyOf } from './reply.js';

/**
 * An engine that runs in this process. Inputs and answers still pass through JSON, so it may change
 * what it is given. A promise that never settles times out, but an endless loop cannot be stopped.
 * @param create - makes a fresh copy, which is how a failure is told from a leak between requests
 */
export function inProcess(create: () => Adapter): Engine {
  return { start: () => connect(create()) };
}

function connect(adapter: Adapter): Connection {
  let last: Promise<Reply | undefined> = Promise.resolve(undefined);
  let over: Reply | undefined;
  let interrupt: ((reply: Reply) => void) | undefined;

  const answer = async (method: string, params: string): Promise<Reply> => {
    const outcome = await respond(adapter, method, JSON.parse(params));
    try {
      return replyOf(JSON.parse(JSON.stringify(outcome)) as object);
    } catch (error) {
      return { kind: 'error', message: `The answer is not JSON: ${(error as Error).message}` };
    }
  };

  const inTurn = async (method: string, params: string, timeout: number): Promise<Reply> => {
    // Without this, a run would never let a timer or a signal through.
    await setImmediate();
    if (over) return over;
    const message = `No answer came within ${timeout} ms.`;
    const timer = setTimeout(
      () => stop({ kind: 'protocol-error', cause: 'hang', message, stderr: '' }),
      timeout,
    );
    const reply = await new Promise<Reply>((resolve) => {
      interrupt = resolve;
      void answer(method, params).then(resolve);
    });
    clearTimeout(timer);
    return reply;
  };

  const stop = (reply: Reply): void => {
    over ??= reply;
    interrupt?.(over);
  };

  return {
    request(method, params, timeout) {
      const reply = last.then(() => inTurn(method, params, timeout));
      last = reply;
      return reply;
    },
    close() {
      stop({ kind: 'closed' });
      return Promise.resolve();
    },
  };
}

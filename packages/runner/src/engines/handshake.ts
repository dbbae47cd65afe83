import {
  type Connection,
  type Description,
  descriptionSchema,
  type Engine,
  PROTOCOL,
  type Reply,
} from '@rulewright/protocol';
import { PROTOCOL_RULES } from './protocol-rules.js';
import { dropNulls, schemaProblem } from '../files/validate.js';

/** How long an engine may take, and how to stop waiting for it. */
export interface Limits {
  /**
   * Milliseconds for one answer. One that is overdue is asked for again, with a far longer wait.
   * @defaultValue 5000
   */
  timeout?: number;
  /**
   * Milliseconds from the start of an engine to its handshake.
   * @defaultValue 30000
   */
  startTimeout?: number;
  /** Interrupts the run, which still gives the results so far. */
  signal?: AbortSignal;
}

/** Starts a fresh copy of an engine and greets it. Without a handshake, says why there was none. */
export async function handshake(
  engine: Engine,
  { startTimeout = 30_000, signal }: Limits,
): Promise<{ connection: Connection; description: Description } | string> {
  if (signal?.aborted) return 'The run was interrupted.';
  const connection = engine.start();
  const abort = (): void => void connection.close();
  signal?.addEventListener('abort', abort);
  const params = JSON.stringify({ protocol: PROTOCOL });
  const reply = await connection.request('describe', params, startTimeout);
  signal?.removeEventListener('abort', abort);
  const problem = problemWith(reply);
  if (problem === undefined && reply.kind === 'result') {
    return { connection, description: reply.result as Description };
  }
  await connection.close();
  return reply.kind === 'closed'
    ? 'The run was interrupted.'
    : `There was no handshake. ${problem}`;
}

function problemWith(reply: Reply): string | undefined {
  const cure =
    'An adapter answers `describe` with its "protocol" and "rulesets". "rulewright init" writes one.';
  switch (reply.kind) {
    case 'closed':
      return '';
    case 'declined':
    case 'error':
      return `${reply.message}\n${cure}`;
    case 'result': {
      const problem = dropNulls(reply.result) ?? schemaProblem(descriptionSchema, reply.result);
      return problem && `In the result of \`describe\`, ${problem}.\n${cure}`;
    }
    case 'protocol-error': {
      const cures = {
        ...PROTOCOL_RULES,
        'protocol.hang':
          'An adapter reads one line, answers with one line and flushes it. If it is only slow to ' +
          'start, raise --start-timeout.',
        'protocol.crash': 'Run the command by hand, to see that it starts and waits for input.',
      };
      const stderr = reply.stderr.trim() && `\nIts standard error:\n${reply.stderr.trimEnd()}`;
      const advice = [cures[`protocol.${reply.cause}`], reply.advice ?? []].flat().join(' ');
      return `${reply.message}\n${advice}${stderr}`;
    }
  }
}

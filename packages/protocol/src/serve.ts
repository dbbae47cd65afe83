import { pipeline } from 'node:stream/promises';
import { type Adapter, respond } from './adapter.js';
import { Lines, MAX_LINE } from './lines.js';

/**
 * Speaks the adapter protocol for an engine on standard input and output, until the input ends.
 */
export async function serve(adapter: Adapter): Promise<void> {
  await pipeline(responses(adapter, process.stdin), process.stdout, { end: false });
}

async function* responses(
  adapter: Adapter,
  input: AsyncIterable<Uint8Array>,
): AsyncGenerator<string> {
  const lines = new Lines();
  for await (const chunk of input) {
    for (const line of lines.push(chunk)) if (line.trim()) yield await answer(adapter, line);
    if (lines.overlong) throw new Error(`A request is longer than ${MAX_LINE} characters.`);
  }
  if (lines.rest.trim() !== '') yield await answer(adapter, lines.rest);
}

/** The response to a line, with its line break. A notification, which has no `id`, gets none. */
async function answer(adapter: Adapter, line: string): Promise<string> {
  const write = (id: unknown, outcome: object): string =>
    `${JSON.stringify({ jsonrpc: '2.0', id, ...outcome })}\n`;
  let request: Record<string, unknown>;
  try {
    request = Object(JSON.parse(line)) as typeof request;
  } catch {
    return write(null, { error: { code: -32700, message: 'Parse error' } });
  }
  const { jsonrpc, id = null, method, params = {} } = request;
  const soundId = id === null || typeof id === 'string' || typeof id === 'number';
  const soundParams = typeof params === 'object' && params !== null;
  if (jsonrpc !== '2.0' || typeof method !== 'string' || !soundId || !soundParams) {
    return write(soundId ? id : null, { error: { code: -32600, message: 'Invalid Request' } });
  }
  return 'id' in request ? write(id, await respond(adapter, method, params)) : '';
}

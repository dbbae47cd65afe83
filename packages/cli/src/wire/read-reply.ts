import type { IncomingMessage } from 'node:http';
import type { WireCall, WireReply } from '@rulewright/probes';
import { type Allowance, LIMITS } from './allowance.js';

/** The value of a text, if it is JSON. */
export function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function replyOf(call: WireCall, response: IncomingMessage, text = ''): WireReply {
  const headers = Object.entries(response.headers).map(([name, value]) => [name, String(value)]);
  const status = response.statusCode ?? 0;
  return { call, status, headers: Object.fromEntries(headers), text, json: jsonOf(text) };
}

/** Reads an answer to its end, unless that passes a limit. */
export async function readReply(
  call: WireCall,
  response: IncomingMessage,
  allowance: Allowance,
): Promise<WireReply> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    allowance.read(chunk.length);
    if ((size += chunk.length) > LIMITS.bytes) allowance.tooLong();
    allowance.signal.throwIfAborted();
    chunks.push(chunk);
  }
  return replyOf(call, response, Buffer.concat(chunks).toString());
}

import type { FastifyRequest } from 'fastify';
import { plainRefusal, Refusal } from './refusal.js';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** @throws Refusal unless the request says that its body is JSON. */
export function expectJson({ headers }: FastifyRequest): void {
  if (!/^application\/json\s*(;|$)/i.test(headers['content-type'] ?? '')) throw plainRefusal(415);
}

/** A request's body, as it was sent. */
export function bytesOf({ body }: FastifyRequest): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
}

/** @throws Refusal unless the bytes are one JSON value in UTF-8. */
export function parseBody(bytes: Buffer, reviver?: typeof withoutNulls): unknown {
  try {
    return JSON.parse(utf8.decode(bytes), reviver);
  } catch (error) {
    const cause = error instanceof RangeError ? 'It is nested too deep' : (error as Error).message;
    throw new Refusal(400, 'INVALID_JSON', `This is not JSON: ${cause}.`);
  }
}

/** For `JSON.parse` and `JSON.stringify`, where `null` means absent. */
export function withoutNulls(_key: string, value: unknown): unknown {
  return value ?? undefined;
}

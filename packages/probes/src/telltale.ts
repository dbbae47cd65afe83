import { isRecord, type Mismatch, same } from '@rulewright/spec';
import type { WireReply } from './wire-client.js';

/** Headers and fields that differ from one answer to the next by their nature. */
const RESTLESS =
  /^(etag|content-length|connection|keep-alive|tick)$|date|tim(e|ing)|duration|latency|_at$/i;

/**
 * The order in which the two requests are sent. It is irregular, so that a value which merely
 * alternates cannot match it.
 */
const ORDER = [0, 1, 1, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 1, 1, 0] as const;

/** An answer, and the texts in it that may merely repeat its request. */
export interface Echoing {
  /** What the server answered. */
  reply: WireReply;
  /** The texts that were sent, and so may come back. */
  echoes: readonly string[];
}

/**
 * Sends two requests in turns, and finds what in their answers would tell a client one from the other.
 * A part gives them away if it is constant for each request, and differs between the two.
 */
export async function telltale(
  first: () => Promise<Echoing>,
  second: () => Promise<Echoing>,
): Promise<{ tell?: Omit<Mismatch, 'subject'>; replies: WireReply[] }> {
  const sides: [Echoing[], Echoing[]] = [[], []];
  let tell: Omit<Mismatch, 'subject'> | undefined;
  for (const [index, side] of ORDER.entries()) {
    sides[side].push(await (side === 0 ? first : second)());
    tell = difference(sides[0].map(partsOf), sides[1].map(partsOf));
    if (index > 0 && !tell) break;
  }
  return { tell, replies: sides.flatMap((side) => side.slice(-1).map(({ reply }) => reply)) };
}

type Parts = Map<string, unknown>;

function partsOf({ reply: { status, headers, json, text }, echoes }: Echoing): Parts {
  // A short text could be part of any word, and so counts only as a whole value.
  const masked = (value: unknown): string =>
    echoes.reduce(
      (json, echo) =>
        echo.length < 12
          ? json.replaceAll(JSON.stringify(echo), '"…"')
          : json.replaceAll(echo, '…'),
      JSON.stringify(value),
    );
  const named = (kind: string, values: object): [string, unknown][] =>
    Object.entries(values)
      .filter(([name]) => !RESTLESS.test(name))
      .map(([name, value]) => [`${kind} ${name}`, masked(value)]);
  const body = named('field', isRecord(json) ? json : { body: text });
  return new Map([['status', status], ...body, ...named('header', headers)]);
}

function difference(ones: Parts[], others: Parts[]): Omit<Mismatch, 'subject'> | undefined {
  const steady = (side: Parts[], field: string): boolean =>
    side.every((parts) => same(parts.get(field), side[0]?.get(field)));
  for (const field of [...ones, ...others].flatMap((parts) => [...parts.keys()])) {
    const [expected, actual] = [ones[0]?.get(field), others[0]?.get(field)];
    if (expected !== actual && steady(ones, field) && steady(others, field))
      return { field, expected, actual };
  }
  return undefined;
}

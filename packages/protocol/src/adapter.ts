import { type Claim, DECLINED, type Description, PROTOCOL } from './messages.js';

/** A claim, and the function that makes it good. */
export interface Implementation extends Claim {
  /** Resolves one input. It may return a promise, and may throw {@link decline}. */
  run(input: never): unknown;
}

/** An engine written in JavaScript or TypeScript. */
export interface Adapter {
  /** The engine's name in reports. */
  name: string;
  /** The engine's version in reports. */
  version: string;
  /** Keyed by `<ruleset>@<edition>`. */
  rulesets: Record<string, Implementation>;
}

/** The part of a response that is not its envelope. */
export type Outcome = { result: unknown } | { error: { code: number; message: string } };

/** An error to throw from `run` for a case that the engine cannot take. */
export function decline(reason: string): Error {
  return Object.assign(new Error(reason), { code: DECLINED });
}

/** Answers one request. */
export async function respond(
  adapter: Adapter,
  method: unknown,
  params: unknown,
): Promise<Outcome> {
  if (method === 'describe') return { result: describe(adapter) };
  if (method !== 'run') return { error: { code: -32601, message: 'Method not found' } };
  const { ruleset, input } = (params ?? {}) as { ruleset?: string; input?: unknown };
  if (typeof ruleset !== 'string' || input === undefined) {
    return { error: { code: -32602, message: '`run` takes a `ruleset` and an `input`.' } };
  }
  try {
    const implementation = Object.hasOwn(adapter.rulesets, ruleset) && adapter.rulesets[ruleset];
    if (!implementation) throw decline(`This engine does not implement ${ruleset}.`);
    return { result: (await implementation.run(input as never)) ?? null };
  } catch (thrown) {
    const {
      code,
      message = String(thrown),
      stack = message,
    } = Object(thrown) as Error & { code?: unknown };
    return { error: code === DECLINED ? { code, message } : { code: -32603, message: stack } };
  }
}

function describe({ name, version, rulesets }: Adapter): Description {
  const claims = Object.entries(rulesets).map(
    ([id, { features, parameters, model }]): [string, Claim] => [
      id,
      { features, parameters, model },
    ],
  );
  return { protocol: PROTOCOL, name, version, rulesets: Object.fromEntries(claims) };
}

/** The version of the adapter protocol. */
export const PROTOCOL = 1;

/** The error code with which an adapter declines a case. */
export const DECLINED = 1;

/**
 * A whole number.
 * @asType integer
 */
export type Integer = number;

/** What an engine claims of one edition. */
export interface Claim {
  /** The parts of the ruleset that it implements. */
  features: string[];
  /** Values that it has fixed where the ruleset allows a choice. */
  parameters?: Record<string, unknown>;
  /** True if Rulewright's own model of the rules gives the answers, so that a run certifies no engine. */
  model?: boolean;
}

/** The result of `describe`. */
export interface Description {
  /** The version of the adapter protocol. */
  protocol: 1;
  /** The engine's name in reports. */
  name?: string;
  /** The engine's version in reports. */
  version?: string;
  /** Keyed by `<ruleset>@<edition>`. */
  rulesets: Record<string, Claim>;
}

/** The first request: which editions and features does the engine have? */
export interface DescribeRequest {
  /** The version of JSON-RPC. */
  jsonrpc: '2.0';
  /** The response repeats it. */
  id: Integer;
  /** Asks what the engine claims. */
  method: 'describe';
  /** The version of the adapter protocol that the runner speaks. */
  params: { protocol: 1 };
}

/** Every other request: resolve one input. */
export interface RunRequest {
  /** The version of JSON-RPC. */
  jsonrpc: '2.0';
  /** The response repeats it. */
  id: Integer;
  /** Asks for the output of one input. */
  method: 'run';
  /** The edition's id, and the input. */
  params: { ruleset: string; input: unknown };
}

/** One line of an adapter's standard input. */
export type Request = DescribeRequest | RunRequest;

/** One line of an adapter's standard output. It has the `id` of the request that it answers. */
export type Response =
  | { jsonrpc: '2.0'; id: Integer; result: unknown }
  | { jsonrpc: '2.0'; id: Integer | null; error: { code: Integer; message: string } };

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
}

/** The result of `describe`. */
export interface Description {
  protocol: 1;
  name?: string;
  version?: string;
  /** Keyed by `<ruleset>@<edition>`. */
  rulesets: Record<string, Claim>;
}

/** The first request: which editions and features does the engine have? */
export interface DescribeRequest {
  jsonrpc: '2.0';
  id: Integer;
  method: 'describe';
  params: { protocol: 1 };
}

/** Every other request: resolve one input. */
export interface RunRequest {
  jsonrpc: '2.0';
  id: Integer;
  method: 'run';
  params: { ruleset: string; input: unknown };
}

/** One line of an adapter's standard input. */
export type Request = DescribeRequest | RunRequest;

/** One line of an adapter's standard output. It has the `id` of the request that it answers. */
export type Response =
  | { jsonrpc: '2.0'; id: Integer; result: unknown }
  | { jsonrpc: '2.0'; id: Integer | null; error: { code: Integer; message: string } };

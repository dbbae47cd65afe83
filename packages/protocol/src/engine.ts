/** The ways in which an adapter can stop speaking the protocol. */
export type ProtocolErrorCause = 'crash' | 'hang' | 'not-json' | 'wrong-id' | 'long-line';

/** The end of a connection, through the adapter's fault. Every request in flight gets the same. */
export interface ProtocolError {
  /** Tells it from the other replies. */
  kind: 'protocol-error';
  /** Which way it is. */
  cause: ProtocolErrorCause;
  /** What was seen. */
  message: string;
  /** What to do about it, where that depends on what was seen. */
  advice?: string;
  /** The end of the adapter's standard error. */
  stderr: string;
}

/** What became of one request. `closed` means that the runner hung up first. */
export type Reply =
  | { kind: 'result'; result: unknown }
  | { kind: 'declined'; message: string }
  | { kind: 'error'; message: string }
  | { kind: 'closed' }
  | ProtocolError;

/** One running copy of an engine. */
export interface Connection {
  /**
   * Sends a request. Many may be in flight, and it never rejects.
   * @param params - as JSON
   * @param timeout - in milliseconds, from when this is the oldest unanswered request
   */
  request(method: string, params: string, timeout: number): Promise<Reply>;
  /** Stops the copy, and all that it started. */
  close(): Promise<void>;
}

/** Something that can be certified. */
export interface Engine {
  /** Starts a fresh copy. */
  start(): Connection;
}

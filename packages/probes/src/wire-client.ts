/** A request to the server under test. It has a path, and so can name no other host. */
export interface WireCall {
  /** Who sends it, in the words of a report: a player's name, or `a stranger`. */
  by: string;
  /** Under the server's address, from its first `/`, with any query. */
  path: string;
  /** Beside those that the client adds. */
  headers?: Record<string, string>;
  /** With a body it is a POST, and without one a GET. */
  body?: string;
}

/** The server's answer to a request, or to the opening of a socket. */
export interface WireReply {
  /** The request that it answers. */
  call: WireCall;
  /** 101 if a socket was opened. */
  status: number;
  /** By their names in lower case. */
  headers: Record<string, string>;
  /** Its body. */
  text: string;
  /** The body, if it is JSON. */
  json: unknown;
}

/** One message on a socket. */
export interface WireMessage {
  /** Whose socket it is. */
  by: string;
  /** Whether the client sent it. */
  sent: boolean;
  /** Whether it came as a binary frame. */
  binary: boolean;
  /** Its content. */
  text: string;
  /** Its content, if that is JSON. */
  json: unknown;
}

/** A WebSocket. If the server refused it, it is closed from the start. */
export interface WireSocket {
  /** The reply to the request that opened it. */
  readonly opening: WireReply;
  /** All that has arrived so far. */
  readonly messages: readonly WireMessage[];
  /** The close code, once it is closed. */
  readonly closed: number | undefined;
  /** Sends a text frame, and gives it for the transcript. */
  send(text: string): WireMessage;
  /** Whether a Ping is answered in time. If so, the server has read all that was sent before it. */
  ping(): Promise<boolean>;
  /** Hangs up. */
  close(): void;
}

/** A request of which all but the last byte has been sent. */
export interface WireUpload {
  /** Whether the server has answered it, or dropped it, already. */
  readonly settled: boolean;
  /** Sends the rest, and reads the reply. */
  finish(): Promise<WireReply>;
  /** Drops the connection. */
  abandon(): void;
}

/** All that a probe can do to a server. A request that gets no answer throws. */
export interface WireClient {
  /** Sends one HTTP request, and reads its reply. */
  request(call: WireCall): Promise<WireReply>;
  /** Begins a request, and holds back the end of its body. */
  upload(call: WireCall): Promise<WireUpload>;
  /** Asks for a WebSocket. */
  open(call: WireCall): Promise<WireSocket>;
  /** Asks again whenever a socket gets a message or closes, until there is a value or the time is up. */
  until<T>(value: () => T | undefined | false, milliseconds: number): Promise<T | undefined>;
  /** Waits, unless the run is interrupted. */
  pause(milliseconds: number): Promise<void>;
  /** Milliseconds on a steady clock, which is not the server's. */
  now(): number;
}

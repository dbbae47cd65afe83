/** A request that the server turns down. Each game puts it into an envelope of its own. */
export class Refusal extends Error {
  /** @param details - further fields for the answer */
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly details: object = {},
  ) {
    super(message);
  }
}

const FASTIFY_ERRORS = new Map([
  [404, new Refusal(404, 'NOT_FOUND', 'There is no such route.')],
  [413, new Refusal(413, 'REQUEST_BODY_TOO_LARGE', 'The body is too large.')],
  [415, new Refusal(415, 'UNSUPPORTED_MEDIA_TYPE', 'The body must be application/json.')],
]);

/** The refusal for a status that means the same in every game. */
export function plainRefusal(status: number): Refusal {
  return FASTIFY_ERRORS.get(status) ?? new Refusal(400, 'INVALID_JSON', 'The body is broken.');
}

/** What a client is told of an error. One that is no fault of the client's is logged. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const { statusCode = 500 } = error as { statusCode?: number };
  if (statusCode < 500) return plainRefusal(statusCode);
  console.error(error);
  return new Refusal(500, 'INTERNAL_ERROR', 'The server failed. Try again.');
}

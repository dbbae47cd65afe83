import type { Caller } from './strangers.js';
import type { WireReply, WireSocket } from './wire-client.js';
import type { Visit } from './visit.js';

/** Milliseconds before each request, and after a 429; and how often a request is sent at most. */
const [PACE, BACK_OFF, TRIES] = [10, 1000, 5];

/** Whether an answer is one of the 4xx. */
export function isRefusal({ status }: WireReply): boolean {
  return status >= 400 && status < 500;
}

/**
 * Sends a request at a player's pace, and again if the server limits the rate.
 * @param body - text goes as it is, and anything else as JSON. Without it the request is a GET.
 */
export async function requestAs(
  visit: Visit,
  { by, headers, query }: Caller,
  path: string,
  body?: object | string,
): Promise<WireReply> {
  const content = body !== undefined && {
    headers: { ...headers, 'content-type': 'application/json' },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  };
  for (let tries = 0; tries < TRIES; tries++) {
    await visit.client.pause(tries === 0 ? PACE : BACK_OFF);
    const reply = await visit.client.request({ by, path: path + query, headers, ...content });
    if (reply.status === 502 || reply.status === 503 || reply.status === 504)
      visit.retry(`The server kept answering ${path} with ${reply.status}.`);
    if (reply.status !== 429) return reply;
  }
  return visit.giveUp(`The server kept limiting the rate of ${by}.`);
}

/** Opens a socket that the server should let a player have. */
export async function openAs(
  visit: Visit,
  { by, headers, query }: Caller,
  path: string,
): Promise<WireSocket> {
  const socket = await visit.client.open({ by, headers, path: path + query });
  const { status } = socket.opening;
  if (status === 101) return socket;
  if (status === 401 || status === 403)
    visit.giveUp(
      `The server refused the token of ${by} with ${status}. It needs tokens that it knows.`,
    );
  const answer = `${path} answered ${status} to ${by}`;
  if (status !== 409 && status !== 429 && status < 500)
    visit.giveUp(
      `${answer}, where this game has its WebSocket. Check the address and the edition.`,
    );
  await visit.client.pause(BACK_OFF);
  return visit.retry(`${answer}, who needs to have two WebSockets open.`);
}

/** What a handshake comes to. A socket that opens is closed at once. */
export async function knockAs(
  visit: Visit,
  { by, headers, query }: Caller,
  path: string,
): Promise<WireReply> {
  const socket = await visit.client.open({ by, headers, path: path + query });
  socket.close();
  if (socket.opening.status !== 429) return socket.opening;
  await visit.client.pause(BACK_OFF);
  return visit.retry('The server kept limiting the rate of wrong handshakes.');
}

import type { Action } from '@rulewright/spec-scifi/messages';
import { definitionsOf, MAX_TEXT, type Shape, shape } from '../transport/shape.js';

/** An entry of a command, of which only the type has been checked. */
export interface Entry {
  type: string;
  id?: unknown;
}

/** An action on its way to the engine. One that is `malformed` is only there to be rejected. */
export interface Order extends Action {
  malformed?: true;
}

const ACTIONS_PER_COMMAND = 32;

/** The shapes of what clients send. */
export interface Requests {
  command: Shape<{ sessionId: string; actions: Entry[] }>;
  newArena: Shape<{ pauseSeconds?: number }>;
  /** @param fallbackId - for an entry without an id */
  orderOf(entry: Entry, fallbackId: string): Order;
}

export function requestShapes(inputSchema: object): Requests {
  const action = shape<Action>({
    $ref: '#/definitions/Action',
    definitions: definitionsOf(inputSchema),
  });
  const entry = { type: 'object', required: ['type'], properties: { type: { type: 'string' } } };
  const actions = { type: 'array', minItems: 1, maxItems: ACTIONS_PER_COMMAND, items: entry };
  return {
    command: shape(
      {
        type: 'object',
        required: ['sessionId', 'actions'],
        properties: { sessionId: { type: 'string' }, actions },
      },
      { removeAdditional: false },
    ),
    newArena: shape({
      type: 'object',
      properties: { pauseSeconds: { type: 'number', minimum: 0, maximum: 3600 } },
    }),
    orderOf(given, fallbackId): Order {
      const order = { id: fallbackId, ...given };
      if (action.fits(order)) return order;
      const id = typeof given.id === 'string' ? given.id.slice(0, MAX_TEXT) : fallbackId;
      return { id, type: given.type.slice(0, MAX_TEXT), malformed: true };
    },
  };
}

import { recordOf } from '@rulewright/spec';
import type { CombatAction, Start } from '@rulewright/spec-party/messages';
import { definitionsOf, MAX_TEXT, type Shape, shape } from '../transport/shape.js';

export interface EndTurn {
  playerId: string;
  entityId: string;
}

export interface Act extends EndTurn {
  action: CombatAction;
}

export interface Intent extends Act {
  type: 'combat_intent';
  combatId: string;
}

/** The shapes of what clients send. */
export interface Requests {
  start: Shape<Start>;
  act: Shape<Act>;
  endTurn: Shape<EndTurn>;
  intent: Shape<Intent>;
}

const MOST = { heroes: 16, allies: 16, mobs: 32, number: 1_000_000, movement: 100 };
const text = { type: 'string', maxLength: MAX_TEXT };

/** The edition's definitions, with limits that keep each request's work small. */
export function boundedDefinitions(inputSchema: object): Record<string, unknown> {
  const definitions = definitionsOf(inputSchema);
  definitions.Integer = { type: 'integer', minimum: -MOST.number, maximum: MOST.number };
  for (const creature of [definitions.Character, definitions.Mob]) {
    const movementPerTurn = { type: 'integer', minimum: 0, maximum: MOST.movement };
    const hp = { type: 'integer', minimum: 1, maximum: { $data: '1/maxHp' } };
    Object.assign(recordOf(recordOf(creature).properties), { movementPerTurn, hp });
  }
  return definitions;
}

export function listOf(definition: string, maxItems = MOST.mobs): object {
  return { type: 'array', maxItems, items: { $ref: `#/definitions/${definition}` } };
}

export function requestShapes(inputSchema: object): Requests {
  const definitions = boundedDefinitions(inputSchema);
  const body = <T>(required: object, optional: object = {}): Shape<T> =>
    shape({
      type: 'object',
      properties: { ...required, ...optional },
      required: Object.keys(required),
      definitions,
    });
  const actor = { playerId: text, entityId: text };
  const act = { ...actor, action: { $ref: '#/definitions/CombatAction' } };
  return {
    start: body(
      { locationId: text, mobs: listOf('Mob') },
      {
        questId: text,
        partyId: text,
        players: listOf('Character', MOST.heroes),
        allies: listOf('Mob', MOST.allies),
        defaultTurnTimeoutMs: { type: 'integer', minimum: 1, maximum: 2 ** 31 - 1 },
      },
    ),
    act: body(act),
    endTurn: body(actor),
    intent: body({ type: { enum: ['combat_intent'] }, combatId: text, ...act }),
  };
}

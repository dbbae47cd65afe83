import { definitionIn, type Edition } from '@rulewright/spec';
import { unitClause } from '../rules/new-types.js';
import { ACTION_TYPES } from '../rules/plans/actions.js';
import type { Arena } from '../shapes.js';
import { UNIT_TYPES } from '../state/stats.js';
import { EVENT_TYPES } from './events/kinds.js';

const names = '^[A-Z]+(_[A-Z]+)*$';

const whole = (description: string, minimum: number, maximum = 1000): Record<string, unknown> => ({
  description,
  type: 'integer',
  minimum,
  maximum,
});

const listOf = (items: object): Record<string, unknown> => ({
  type: 'array',
  items,
  uniqueItems: true,
});

/** How a proposal's Unit types, actions and events are declared. */
export const additions: Edition<Arena>['additions'] = {
  units: {
    names,
    taken: [...UNIT_TYPES, 'CORE', 'UNIT'],
    fields: {
      hp: whole('The HP of an unhurt one.', 1),
      vision: whole('How far it sees.', 0, 30),
      price: whole('Its price, before any rise.', 0),
      attack: { description: 'The attack that it has.', enum: ['SWEEP', 'SHOOT'] },
      damage: whole('The damage of its attack.', 1),
    },
    required: ['hp', 'vision', 'price'],
    clause: unitClause,
    enter(type, { input, output }) {
      for (const schema of [input, output]) definitionIn(schema, 'UnitType').enum.push(type);
    },
  },
  actions: {
    names,
    taken: ACTION_TYPES,
    fields: {
      by: { ...listOf({ type: 'string', pattern: names }), minItems: 1 },
      fields: listOf({ enum: ['direction', 'target_id', 'expected_cell', 'unit_type'] }),
    },
    // A plan may be any JSON value, so only the schema that `messages` makes for it has the actions.
    enter: () => undefined,
  },
  events: {
    names,
    taken: EVENT_TYPES,
    fields: { values: listOf({ type: 'string' }) },
    enter: (type, { output }) => void definitionIn(output, 'EventType').enum.push(type),
  },
};

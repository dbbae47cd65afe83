import { type Addition, definitionIn, type Edition } from '@rulewright/spec';
import { unitClause } from '../rules/new-types.js';
import type { Party } from '../shapes.js';
import { ACTION_TYPES } from '../state/action.js';

const names = '^[A-Z]+(_[A-Z]+)*$';

const modifier = (description: string): Record<string, unknown> => ({
  description,
  type: 'integer',
  minimum: -100,
  maximum: 100,
  default: 0,
});

const enterLogType: Addition['enter'] = (type, { output }) =>
  void definitionIn(output, 'CombatActionType').enum.push(type);

/** How a proposal's types of creature, actions and events are declared. */
export const additions: Edition<Party>['additions'] = {
  units: {
    names,
    taken: [],
    fields: {
      damageBonus: modifier('What it adds to the damage of its attacks.'),
      resistance: modifier('What it takes off the damage of an attack on it.'),
    },
    clause: unitClause,
    enter(type, { input }) {
      for (const sheet of ['Mob', 'Character']) {
        const { properties } = definitionIn(input, sheet);
        const own = (properties.unitType ??= { type: 'string', enum: [] }) as { enum: string[] };
        own.enum.push(type);
      }
    },
  },
  actions: {
    names,
    taken: ACTION_TYPES,
    fields: {
      spends: { enum: ['action', 'bonusAction', 'nothing'] },
      target: { enum: ['foe', 'friend', 'cell'] },
      range: { description: 'Its reach, in cells.', type: 'number', minimum: 1, maximum: 100 },
    },
    enter(type, schemas) {
      definitionIn(schemas.input, 'CombatActionType').enum.push(type);
      enterLogType(type, schemas);
    },
  },
  events: { names, taken: ACTION_TYPES, fields: {}, enter: enterLogType },
};

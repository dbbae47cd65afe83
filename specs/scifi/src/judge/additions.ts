import { definitionIn, type Edition } from '@rulewright/spec';
import { FEATURE_OF } from '../features.js';
import { unitClause } from '../rules/new-types.js';
import type { Scifi } from '../shapes.js';

const names = '^[a-z]+(-[a-z]+)*$';

const amount = (description: string, maximum: number, usual?: number): Record<string, unknown> => ({
  description,
  type: 'number',
  minimum: 0,
  maximum,
  default: usual,
});

/** How a proposal's types of unit, actions and events are declared. */
export const additions: Edition<Scifi>['additions'] = {
  units: {
    names,
    taken: [],
    fields: {
      damageDealt: amount('The factor on the damage of its shots and drones.', 10, 1),
      damageTaken: amount('The factor on the damage that shots and drones do to it.', 10, 1),
    },
    clause: unitClause,
    enter(type, { input }) {
      const { properties } = definitionIn(input, 'Unit');
      const own = (properties.unitType ??= { type: 'string', enum: [] }) as { enum: string[] };
      own.enum.push(type);
    },
  },
  actions: {
    names,
    taken: Object.keys(FEATURE_OF),
    fields: {
      cost: amount('The energy that it takes.', 1000, 0),
      range: amount('How far its target may be, in metres.', 1000),
      outcome: { type: 'string' },
    },
    enter: (type, { input }) => void definitionIn(input, 'ActionType').enum.push(type),
  },
  events: {
    names,
    taken: [],
    fields: { values: { type: 'array', items: { type: 'string' } } },
    enter(type, { output }) {
      const { properties } = definitionIn(output, 'Frame');
      const notice = { type: 'object', properties: { type: { enum: [] as string[] } } };
      const own = (properties.notices ??= { type: 'array', items: notice });
      (own as { items: typeof notice }).items.properties.type.enum.push(type);
    },
  },
};

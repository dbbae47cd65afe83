import { expect, test } from 'vitest';
import { messageSchema } from './message-schema.js';

test('a field that an answer may leave out is optional in the types', () => {
  const output = {
    type: 'object',
    required: ['alive', 'hp', 'rank', 'log'],
    properties: {
      alive: { type: 'boolean' },
      hp: { type: 'integer', while: 'alive' },
      rank: { type: 'integer', unless: 'alive' },
      log: { $ref: '#/definitions/Log' },
    },
    definitions: { Log: { type: 'string', feature: 'logs' } },
  };
  const { definitions } = messageSchema({ schemas: { input: { type: 'object' }, output } });
  expect(definitions.Output.required).toEqual(['alive']);
  expect(Object.keys(definitions.Output.properties)).toEqual(['alive', 'hp', 'rank', 'log']);
});

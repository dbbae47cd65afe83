import { expect, test } from 'vitest';
import { schemaChanges } from './schema-changes.js';

const record = (properties, required = [], more = {}) => ({
  type: 'object',
  properties,
  required,
  ...more,
});
const number = { type: 'number' };
const closed = { additionalProperties: false };
const form = (type, more = {}) => record({ type: { const: type }, ...more });

function broken(before, after) {
  const changes = schemaChanges({ message: before }, { message: after });
  expect(changes).not.toEqual([]);
  return ['senders', 'receivers'].filter((who) => changes.some((one) => one[who] === 'breaking'));
}

// Each of these shuts values out. The other way round it lets them in.
test.each([
  ['a required field', record({}), record({ a: number }, ['a'])],
  ['a field that becomes required', record({ a: number }), record({ a: number }, ['a'])],
  ['a lost field of a closed record', record({ a: number }, [], closed), record({}, [], closed)],
  ['a closed record', record({}), record({}, [], closed)],
  ['a lost value', { enum: [1, 2] }, { const: 1 }],
  ['whole numbers only', number, { type: 'integer' }],
  ['a higher minimum', { minimum: 0 }, { minimum: 1 }],
  ['a first maximum', { items: number }, { items: { ...number, maximum: 9 } }],
  ['a pattern', { type: 'string' }, { type: 'string', pattern: '^a' }],
  ['a lost form', { anyOf: [form('a'), form('b')] }, { anyOf: [form('b')] }],
])('%s breaks senders, and its reverse receivers', (_, before, after) => {
  expect([broken(before, after), broken(after, before)]).toEqual([['senders'], ['receivers']]);
});

test('an optional field of an open record breaks nobody, and another type or pattern breaks all', () => {
  expect(broken(record({}), record({ a: number }))).toEqual([]);
  expect(broken(number, { type: 'string' })).toEqual(['senders', 'receivers']);
  expect(broken({ pattern: 'a' }, { pattern: 'b' })).toEqual(['senders', 'receivers']);
});

test('wording, order and the name of a definition are no change, even in a type that holds itself', () => {
  const tree = (name, description, forms) => ({
    $ref: `#/definitions/${name}`,
    definitions: {
      [name]: {
        description,
        anyOf: forms.map((type) => form(type, { next: { $ref: `#/definitions/${name}` } })),
      },
    },
  });
  expect(
    schemaChanges({ a: tree('A', 'Old', ['x', 'y']) }, { a: tree('B', 'New', ['y', 'x']) }),
  ).toEqual([]);
});

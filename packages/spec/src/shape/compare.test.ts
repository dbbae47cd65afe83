import { expect, test } from 'vitest';
import { mismatchesOf } from '../facts.js';
import { factsByShape } from './compare.js';

const numbers = { type: 'array', items: { type: 'number' } };
const snake = {
  type: 'object',
  required: ['id'],
  properties: {
    id: { type: 'string' },
    body: { ...numbers, unless: 'out' },
    out: { type: 'boolean', default: false },
    speed: { type: 'number', tolerance: 0.1 },
  },
};
const SCHEMA = {
  type: 'object',
  properties: {
    snakes: { type: 'array', key: 'id', items: { $ref: '#/definitions/Snake' } },
    food: { ...numbers, unordered: true },
    queue: numbers,
    coins: { type: 'object', additionalProperties: { type: 'number' } },
  },
  definitions: { Snake: snake },
};
const [a, b] = [
  { id: 'a', body: [1, 2], speed: 1 },
  { id: 'b', out: true, speed: 0 },
];
const RIGHT = { snakes: [a, b], food: [1, 1, 2], queue: [1, 2], coins: { ann: 3 } };

const wrongIn = (change) =>
  mismatchesOf(factsByShape(SCHEMA, RIGHT), factsByShape(SCHEMA, { ...RIGHT, ...change })).map(
    ({ subject, field }) => `${subject} ${field}`,
  );

test.each([
  ['things with a key in another order', { snakes: [b, a] }],
  ['a set in another order', { food: [2, 1, 1] }],
  ['the body of a snake that is out', { snakes: [a, { ...b, body: [9] }] }],
  ['a default that is spelt out', { snakes: [{ ...a, out: false }, b] }],
  ['a number within its tolerance', { snakes: [{ ...a, speed: 1.05 }, b] }],
  ['fields that the type lacks', { turn: 3, snakes: [{ ...a, colour: 'red' }, b] }],
])('%s: no difference', (_, change) => {
  expect(wrongIn(change)).toEqual([]);
});

test.each([
  [{ queue: [2, 1] }, ['game queue']],
  [{ food: [1, 2, 2] }, ['game food']],
  [{ coins: { ann: 4 } }, ['ann coins']],
  [{ coins: { ann: 3, bob: 0 } }, ['bob coins']],
  [{ snakes: [{ ...a, speed: 1.2 }, b] }, ['a speed']],
  [{ snakes: [{ ...a, body: [2, 1] }, b] }, ['a body']],
  [{ snakes: [{ id: 'a', out: true, speed: 1 }, b] }, ['a out']],
  [{ snakes: [a, { ...b, out: false, body: [3] }] }, ['b out']],
])('%j differs in %j', (change, places) => {
  expect(wrongIn(change)).toEqual(places);
});

test.each([[[a]], [[a, b, b]], [[a, b, { ...b, id: 'c' }]]])(
  'a thing that is missing, doubled or made up is noticed',
  (snakes) => {
    expect(wrongIn({ snakes })).not.toEqual([]);
  },
);

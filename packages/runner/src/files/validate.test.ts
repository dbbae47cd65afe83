import { expect, test } from 'vitest';
import { dropNulls, schemaProblem } from './validate.js';

test('null means absent at any depth', () => {
  const value = { a: null, b: { c: [null, { d: null, e: 0 }] } };
  expect(dropNulls(value)).toBeUndefined();
  expect(value).toStrictEqual({ b: { c: [{ e: 0 }] } });
});

test('endless nesting is refused before anything walks it', () => {
  expect(dropNulls(JSON.parse(`${'['.repeat(50_000)}${']'.repeat(50_000)}`))).toContain(
    '100 levels',
  );
});

test('a value outside its schema is named by its path', () => {
  const schema = {
    type: 'object',
    properties: { list: { type: 'array', items: { type: 'integer' } } },
  };
  expect(schemaProblem(schema, JSON.parse('{"list": [3.0]}'))).toBeUndefined();
  expect(schemaProblem(schema, { list: [1, 1.5] })).toBe('/list/1 must be integer, but is 1.5');
});

import { expect, test } from 'vitest';
import { fileName } from './file-name.js';

test('an ordinary id is its own name', () => {
  expect(fileName('combat.shield-first')).toBe('combat.shield-first');
});

test('any other gets a name of its own, with no folder in it, that no other file has', () => {
  const ids = [
    '../x',
    '..\\x',
    '.._x',
    '/etc/x',
    '..',
    '',
    '-rf',
    'C:x',
    'a\0',
    'report',
    'Report',
    'NUL',
    'é',
    'è',
    'x'.repeat(300),
    'x'.repeat(301),
  ];
  const names = ids.map(fileName);
  expect(names.filter((name) => !/^(?!(report|nul)$)[\w-][\w.-]{0,110}$/i.test(name))).toEqual([]);
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(ids.length);
});

test.each(['con', 'con.price', 'AUX.a.b', 'com1.x', 'lpt9'])(
  '%s does not become a device on Windows',
  (id) => {
    expect(`${fileName(id)}.json`).not.toMatch(/^(con|aux|com1|lpt9)\./i);
    expect(fileName(`bea${id}`)).toBe(`bea${id}`);
  },
);

import { referee } from '@rulewright/judge';
import { expect, test } from 'vitest';
import { arenaHero01 } from '../editions.js';
import { moves, stage, worker } from '../examples/stage.js';
import { neighbour } from '../state/geometry.js';

/** Every set of movers whose getting through conforms, each as its names run together. */
function allowed(cast, obstacles = []) {
  const { input } = stage({ cast, obstacles, outcome: {} });
  const names = Object.keys(cast);
  const movers = names.filter((name) => cast[name].does);
  const subsets = movers.reduce((sets, name) => sets.flatMap((set) => [set, [...set, name]]), [[]]);
  const conforms = (set) => {
    const objects = input.world.objects.map((one, index) =>
      set.includes(names[index])
        ? { ...one, position: neighbour(one.position, cast[names[index]].does.direction) }
        : one,
    );
    const answer = { world: { ...input.world, tick: 2, objects } };
    return referee(arenaHero01, ['movement'], {}).judge(input, answer).violations.length === 0;
  };
  return subsets
    .filter(conforms)
    .map((set) => set.join(''))
    .sort();
}

const red = (x, y, direction) => worker('red', [x, y], direction && moves(direction));
const blue = (x, y, direction) => worker('blue', [x, y], direction && moves(direction));
const SQUARE = {
  p: red(0, 0, 'RIGHT'),
  q: red(1, 0, 'DOWN'),
  r: red(1, 1, 'LEFT'),
  s: red(0, 1, 'UP'),
};

test('two friends enter an empty cell, and a third does not', () => {
  expect(allowed({ a: red(0, 1, 'RIGHT'), b: red(2, 1, 'LEFT'), c: red(1, 0, 'DOWN') })).toEqual([
    'ab',
  ]);
});

test('two lone friends swap, and an undisturbed cycle turns', () => {
  expect(allowed({ a: red(0, 0, 'RIGHT'), b: red(1, 0, 'LEFT') })).toEqual(['ab']);
  expect(allowed(SQUARE)).toEqual(['pqrs']);
});

test('a cycle cannot leave enemies on one cell', () => {
  // p never gets in. Whether s and then r join the stuck friend ahead is open, and q needs r gone.
  expect(allowed({ ...SQUARE, q: blue(1, 0, 'DOWN'), stayer: blue(1, 0) })).toEqual([
    '',
    'qr',
    'qrs',
  ]);
});

test('joining a friend that failed to leave is open', () => {
  expect(allowed({ a: red(0, 0, 'RIGHT'), stuck: red(1, 0, 'RIGHT') }, [[2, 0]])).toEqual([
    '',
    'a',
  ]);
});

test('a relay into a full cell is open, but the leaver always leaves', () => {
  expect(allowed({ a: red(0, 0, 'RIGHT'), b: red(1, 0, 'RIGHT'), stayer: red(1, 0) })).toEqual([
    'ab',
    'b',
  ]);
});

test('a rival contests a cell that a friend is leaving', () => {
  expect(allowed({ a: red(0, 0, 'RIGHT'), b: red(1, 0, 'DOWN'), c: blue(2, 0, 'LEFT') })).toEqual([
    'b',
  ]);
});

test('a blocked swap may or may not contest its cell', () => {
  expect(allowed({ a: red(0, 0, 'RIGHT'), b: blue(1, 0, 'LEFT'), c: blue(2, 0, 'LEFT') })).toEqual([
    '',
    'c',
  ]);
});

test('a cycle may keep its slot from an outsider with a lower id', () => {
  const mixed = {
    p: red(0, 0, 'RIGHT'),
    q: blue(1, 0, 'DOWN'),
    r: red(1, 1, 'LEFT'),
    s: blue(0, 1, 'UP'),
  };
  expect(allowed({ a: red(2, 0, 'LEFT'), b: red(1, -1, 'DOWN'), ...mixed })).toEqual([
    '',
    'apqrs',
    'bpqrs',
  ]);
});

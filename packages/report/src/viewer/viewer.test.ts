import { expect, test } from 'vitest';
import { htmlFrame } from './viewer.js';

const frameWithPiecesAt = (...columns) =>
  htmlFrame({
    title: 'Tick 1',
    lines: [],
    grid: {
      kind: 'grid',
      legend: [],
      marks: columns.map((x) => ({ x, y: 0, glyph: 'W', side: 0 })),
    },
  });

test('a map says how many pieces lie beyond its edge', () => {
  expect(frameWithPiecesAt(0, 500, 900)).toContain('Pieces beyond that: 2.');
  expect(frameWithPiecesAt(0, 390)).not.toContain('beyond');
});

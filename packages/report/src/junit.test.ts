import { expect, test } from 'vitest';
import { junitReport, markdownReport, terminalReport } from './index.js';

const nasty = '</failure><b a="1">&\u001b[2J\u0000\ud800';
const picture = {
  names: {},
  panels: [
    {
      kind: 'grid',
      marks: [
        { x: -1, y: 0, glyph: 'A' },
        { x: 2 ** 40, y: 1, glyph: 'B' },
      ],
      legend: [{ glyph: 'A', text: nasty }],
    },
  ],
};
const report = {
  ruleset: 'toy@1',
  verdict: 'nonconformant',
  engine: { name: nasty, version: '', features: ['all'] },
  cases: 1,
  calls: 1,
  features: { tested: ['all'], notTested: [] },
  failures: [
    {
      id: 'toy.rule',
      message: nasty,
      rule: 'A rule.',
      mismatches: [{ subject: nasty, field: 'x', actual: nasty }],
      stderr: nasty,
      picture,
    },
  ],
  checks: [
    { id: 'toy.rule', kind: 'clause', status: 'broken', exercised: 1 },
    { id: 'toy.other', kind: 'clause', status: 'held', exercised: 1 },
  ],
  doubts: [],
  notes: [nasty],
  readings: [],
};

test("an engine's text stays text in JUnit", () => {
  const xml = junitReport(report);
  expect(xml.match(/<\/failure>|<b/g)).toEqual(['</failure>']);
  expect(xml).not.toMatch(/&(?!#\d+;)|[\p{Cc}\p{Cs}](?<!\n)/u);
  expect(xml).toContain('tests="3" failures="1" errors="0"');
});

test("an engine's text stays text in a terminal", () => {
  expect(terminalReport(report)).not.toMatch(/[\p{Cc}\p{Cs}](?<!\n)/u);
});

test('a board leaves out its long empty stretches', () => {
  expect(terminalReport(report)).toContain(
    ['        -1  …   1099511627776', '    0   A       ·', '    1   ·       B'].join('\n'),
  );
});

test('an inconclusive run does not look green in JUnit', () => {
  const xml = junitReport({
    ...report,
    verdict: 'inconclusive',
    failures: [],
    doubts: ['No handshake.'],
  });
  expect(xml).toContain('name="conclusive"><error message="No handshake."');
});

test('a summary stays within what GitHub shows, and still names every failure', () => {
  const failures = Array.from({ length: 20 }, (_, n) => ({
    ...report.failures[0],
    id: `toy.rule-${n}`,
    detail: '€'.repeat(40_000),
  }));
  const summary = markdownReport({ ...report, failures });
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
  expect(summary.match(/^### `toy/gm)).toHaveLength(20);
  expect(summary).toContain('left out for its size');
});

import { expect, test } from 'vitest';
import { code, fenced, ownMarkdown, prose } from './markdown.js';

test.each([
  ['<img src=x> [a](b)', '\\<img src=x\\> \\[a\\](b)'],
  ['a | b\n# c', 'a \\| b \\# c'],
  ['- 1 `hp` @all', '\\- 1 `hp` @&#8203;all'],
  ['1. `a|b` ``<b>``', '1\\. \\`a\\|b\\` \\`\\`\\<b\\>\\`\\`'],
])('%j stays text', (text, written) => {
  expect(prose(text)).toBe(written);
});

test('a value cannot leave its code span, nor a line its fence', () => {
  expect([code('[0, 1]'), code('`<b>')]).toEqual(['`[0, 1]`', '\\`\\<b\\>']);
  expect(fenced(['a\n```'])).toEqual(['````text', 'a', '```', '````']);
});

test("an author's Markdown keeps its emphasis and code, and its HTML and templates stay text", () => {
  expect(ownMarkdown('A **bold** `x < {y}`\n\n- <b>{{ 1 }}')).toEqual([
    'A **bold** `x < {y}`',
    '',
    '- &#60;b>&#123;&#123; 1 &#125;&#125;',
  ]);
});

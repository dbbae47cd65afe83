import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Redactor } from './redactor.js';

const TOKEN = 'k9/Qz+7w"Lm4Xp2Rv=';

test.each([
  ['as it is', TOKEN],
  ['cut short', TOKEN.slice(0, 9)],
  ['in another case', TOKEN.toUpperCase()],
  ['in JSON', JSON.stringify(TOKEN).slice(1, -1)],
  ['in a URL', encodeURIComponent(TOKEN)],
  ['in Base64', btoa(TOKEN)],
])('a token is taken out %s', (_, form) => {
  expect(new Redactor([TOKEN]).text(`before ${form} after`, 100)).toBe('before <token> after');
});

test('no piece of a token is left, wherever the text is cut', () => {
  const token = fc.stringMatching(/^[A-Z0-9]{8,40}$/);
  const property = fc.property(token, fc.string(), fc.nat(60), (secret, around, most) => {
    const shown = new Redactor([secret]).text(around + secret + around + secret, most);
    for (let at = 0; at + 8 <= secret.length; at++)
      expect(shown).not.toContain(secret.slice(at, at + 8));
  });
  fc.assert(property, { seed: 1 });
});

test('a value keeps its shape unless it holds a token', () => {
  const redactor = new Redactor(['abc']);
  expect(redactor.value({ hp: [1, 2] }, 100)).toEqual({ hp: [1, 2] });
  expect(redactor.value({ abc: 1 }, 100)).toBe('{"<token>":1}');
});

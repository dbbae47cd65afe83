import { unknownName } from '@rulewright/runner/pure';
import { isRecord, placesIn, recordOf, type Shape, valuesIn } from '@rulewright/spec';

const MOST_SLIPS = 5;

/** The words that a field is known to take. Its schema may allow others too, which the rules then refuse. */
export function wordsOf(shape: Shape): unknown[] {
  return [...new Set([shape, ...((shape.forms as Shape[] | undefined) ?? [])].flatMap(valuesIn))];
}

/** The fields and the words in an input that fit its schema, but that the game does not know. */
export function slipsIn(schema: object, input: unknown): string[] {
  const slips = placesIn(schema, input).flatMap(({ path, value, shape, holder }) => {
    const key = String(path.at(-1));
    const fields = Object.keys(recordOf(holder?.shape.properties));
    const isOpen = fields.length === 0 || isRecord(holder?.shape.additionalProperties);
    if (isRecord(holder?.value) && !isOpen && !fields.includes(key))
      return `In /${path.slice(0, -1).join('/')}: ${unknownName('field', key, fields, '').message} It is ignored.`;
    const words = wordsOf(shape).map(String);
    if (typeof value !== 'string' || value === '' || words.length === 0 || words.includes(value))
      return [];
    const kind = /type$/.test(key) ? key : 'word';
    return `In /${path.join('/')}: ${unknownName(kind, value, words, `Choose from ${words.join(', ')}.`).message}`;
  });
  return slips.slice(0, MOST_SLIPS);
}

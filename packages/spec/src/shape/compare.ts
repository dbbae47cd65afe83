// How outputs are compared when a ruleset leaves that to the tags in its types.
import { canonical, isRecord, listOf, recordOf, same } from '../json.js';
import type { Fact } from '../mismatch.js';
import { type Shape, shapeOf, shapeWithin } from './places.js';

/** The subject of the fields at the top of an output. */
export const GAME = 'game';

/** Whether an object has the field for which its shape has a `while` or an `unless`. */
function counts({ while: on, unless: off }: Shape, holder: Record<string, unknown>): boolean {
  const holds = (field: unknown): boolean => {
    const value = holder[field as string];
    return typeof value === 'number' ? value > 0 : Boolean(value);
  };
  return (on === undefined || holds(on)) && (off === undefined || !holds(off));
}

const isMap = (shape: Shape): boolean => isRecord(shape.additionalProperties) && !shape.properties;

/** The fields of an object that count, each with its shape. Those that its schema lacks are left out. */
function fieldsOf(root: object, shape: Shape, value: unknown): [string, Shape, unknown][] {
  const holder = recordOf(value);
  const names = Object.keys({
    ...recordOf(shape.properties),
    ...((!shape.properties || isRecord(shape.additionalProperties)) && holder),
  });
  return names
    .map((name): [string, Shape, unknown] => {
      const item = Object.hasOwn(holder, name) ? holder[name] : undefined;
      return [name, shapeWithin(root, shape, name, item), item];
    })
    .filter(([, own]) => counts(own, holder));
}

/** A value in the one form that all values have which are to be taken as equal to it. */
function regular(root: object, shape: Shape, value: unknown): unknown {
  if (value === undefined || same(value, shape.default)) return undefined;
  if (isRecord(value)) {
    const fields = fieldsOf(root, shape, value);
    return Object.fromEntries(fields.map(([name, own, item]) => [name, regular(root, own, item)]));
  }
  if (!Array.isArray(value)) return value;
  const items = value.map((item, n) => regular(root, shapeWithin(root, shape, n, item), item));
  if (!shape.unordered && !shape.key) return items;
  const keyed = items.map((item) => ({ item, text: canonical(item) }));
  return keyed
    .sort((a, b) => Number(a.text > b.text) - Number(a.text < b.text))
    .map(({ item }) => item);
}

/**
 * Takes an output apart by its schema. Each item of a list with a `key`, and each entry of a map,
 * is a subject of its own, and so is each object at the top. The other fields there are of {@link GAME}.
 */
export function factsByShape(root: object, output: unknown): Fact[] {
  const facts: Fact[] = [];
  const isConditional = (shape: Shape): boolean => 'while' in shape || 'unless' in shape;
  const addWhole = (subject: string, field: string, shape: Shape, value: unknown): void => {
    facts.push({
      subject,
      field,
      value: regular(root, shape, value),
      ...(isConditional(shape) && { conditional: true }),
      ...(typeof shape.tolerance === 'number' && { tolerance: shape.tolerance }),
    });
  };
  const addThing = (subject: string, list: string, shape: Shape, value: unknown): void => {
    if (!isRecord(value) || !shape.properties) return addWhole(subject, list, shape, value);
    // Nothing else might tell an entry that is there from one that is not.
    if (listOf(shape.required).length === 0) facts.push({ subject, field: list, value: 'listed' });
    for (const one of fieldsOf(root, shape, value)) addWhole(subject, ...one);
  };
  const holdsThings = (shape: Shape, value: unknown): boolean =>
    fieldsOf(root, shape, value).some(([, own]) => 'key' in own);
  const add = (subject: string, field: string, shape: Shape, value: unknown): void => {
    if (isConditional(shape)) return addWhole(subject, field, shape, value);
    if (typeof shape.key === 'string' && Array.isArray(value)) {
      for (const [n, item] of value.entries())
        addThing(String(recordOf(item)[shape.key]), field, shapeWithin(root, shape, n, item), item);
    } else if (isMap(shape) && isRecord(value)) {
      for (const [name, own, item] of fieldsOf(root, shape, value))
        addThing(name, field, own, item);
    } else if (
      isRecord(value) &&
      shape.properties &&
      (subject === GAME || holdsThings(shape, value))
    ) {
      for (const one of fieldsOf(root, shape, value)) add(field, ...one);
    } else addWhole(subject, field, shape, value);
  };
  const shape = shapeOf(root, root, output);
  if (!isRecord(output) || !shape.properties) add(GAME, 'output', shape, output);
  else for (const one of fieldsOf(root, shape, output)) add(GAME, ...one);
  return facts;
}

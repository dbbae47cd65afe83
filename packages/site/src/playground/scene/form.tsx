import {
  isRecord,
  type JsonPath,
  listOf,
  recordOf,
  type Shape,
  shapeWithin,
} from '@rulewright/spec';
import type { VNode } from 'vue';
import { wordsOf } from '../../judges/slips.js';
import { button, counter, menu, type Option, textBox } from '../controls.js';

/** What a form works on. */
export interface Sheet {
  schema: object;
  /** The ids in the input, which a field such as `targetId` chooses among. */
  ids: string[];
  /** The fields that follow from others, and get no control. */
  hidden: readonly string[];
  /** Replaces a part of the input, or takes it out. */
  set(path: JsonPath, value: unknown): void;
}

/** The items of a list that get a form. The rest are in the JSON. */
const MOST_ITEMS = 30;

const optionsOf = (words: readonly unknown[]): Option[] =>
  words.map((one) => [String(one), String(one)]);

/** A value to start from. */
function blankOf(sheet: Sheet, holder: Shape, key: string | number): unknown {
  const { schema, ids } = sheet;
  const loose = shapeWithin(schema, holder, key, undefined);
  const shape = (listOf(loose.forms)[0] as Shape | undefined) ?? loose;
  const [word] = wordsOf(shape);
  if (word !== undefined) return word;
  if (shape.type === 'array') return [];
  if (shape.type === 'string') return String(key).endsWith('Id') ? (ids[0] ?? '') : '';
  if (shape.type === 'boolean') return true;
  if (shape.type !== 'object') return shape.minimum ?? 0;
  return Object.fromEntries(
    listOf(shape.required).map((name) => [name, blankOf(sheet, shape, name as string)]),
  );
}

function control(sheet: Sheet, path: JsonPath, shape: Shape, value: unknown): VNode {
  const key = path.at(-1) ?? '';
  const label = typeof key === 'number' ? `${path.at(-2)} ${key + 1}` : key;
  const set = (to: unknown): void => sheet.set(path, to);
  const namesAnother =
    label.endsWith('Id') || (key !== 'id' && sheet.ids.includes(value as string));
  const words =
    typeof value === 'boolean' ? [true, false] : namesAnother ? sheet.ids : wordsOf(shape);
  if (typeof value === 'object')
    return (
      <fieldset>
        <legend>{label}</legend>
        {form(sheet, path, shape, value)}
      </fieldset>
    );
  if (words.length > 0)
    return menu(label, String(value), optionsOf(words), (word) =>
      set(words.find((one) => String(one) === word)),
    );
  return typeof value === 'number'
    ? counter(label, value, set)
    : textBox(label, String(value), set);
}

/**
 * Controls for the fields of an object or the items of a list, as its schema has them.
 * @param isShown - whether a field gets one
 */
export function form(
  sheet: Sheet,
  path: JsonPath,
  shape: Shape,
  value: unknown,
  isShown: (field: string) => boolean = () => true,
): VNode {
  const within = (key: string | number, item: unknown): VNode =>
    control(sheet, [...path, key], shapeWithin(sheet.schema, shape, key, item), item);
  const add = (key: string | number): void => sheet.set([...path, key], blankOf(sheet, shape, key));
  if (Array.isArray(value)) {
    const { minItems = 0, maxItems = Infinity } = shape as Record<string, number>;
    const remove = (n: number): VNode | false =>
      value.length > minItems && button('Remove', () => sheet.set([...path, n], undefined));
    return (
      <div class="row">
        {value.slice(0, MOST_ITEMS).map((item, n) => [within(n, item), remove(n)])}
        {value.length < maxItems && button('Add', () => add(value.length))}
      </div>
    );
  }
  const fields = recordOf(value);
  const known = isRecord(shape.additionalProperties)
    ? sheet.ids
    : Object.keys(recordOf(shape.properties));
  const present = Object.keys(fields).filter(
    (name) => isShown(name) && !sheet.hidden.includes(name),
  );
  const options = [
    ...known
      .filter((name) => !(name in fields) && isShown(name) && !sheet.hidden.includes(name))
      .map((name): Option => [name, name, 'Add']),
    ...present
      .filter((name) => !listOf(shape.required).includes(name))
      .map((name): Option => [name, name, 'Remove']),
  ];
  const toggle = (name: string): void =>
    name in fields ? sheet.set([...path, name], undefined) : add(name);
  return (
    <div class="row">
      {present.map((name) => within(name, fields[name]))}
      {options.length > 0 && menu('Fields', '', options, toggle, 'Add or remove…')}
    </div>
  );
}

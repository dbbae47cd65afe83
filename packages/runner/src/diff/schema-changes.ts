import { canonical, type Edition, isRecord, listOf, recordOf, same } from '@rulewright/spec';
import type { SchemaChange } from './diff-report.js';

type Node = Record<string, unknown>;

/** Whether a change shuts out values that were valid, lets others in, does both or does neither. */
type Effect = 'narrows' | 'widens' | 'both' | 'neither';

const LOWER = ['minimum', 'exclusiveMinimum', 'minItems', 'minLength', 'minProperties'];
const UPPER = ['maximum', 'exclusiveMaximum', 'maxItems', 'maxLength', 'maxProperties'];
const NOTES = ['$schema', '$id', '$comment', 'title', 'description', 'default', 'examples'];
const STRUCTURE = ['definitions', '$defs', 'type', 'enum', 'const', 'properties', 'required'];
const NESTED = ['items', 'additionalProperties', 'propertyNames'];
const UNIONS = ['anyOf', 'oneOf'];
const KNOWN = new Set([...LOWER, ...UPPER, ...NOTES, ...STRUCTURE, ...NESTED, ...UNIONS]);

/** The JSON Schemas of what an edition sends and takes, by name. */
export function messagesOf({ messages, schemas, parameters }: Edition): Record<string, object> {
  const { input, output, declared } = schemas;
  return messages?.(schemas, parameters) ?? { input, output, declared };
}

/** How two sets of schemas differ. What cannot be told to be harmless counts as breaking. */
export function schemaChanges(
  before: Record<string, object>,
  after: Record<string, object>,
): SchemaChange[] {
  return Object.keys({ ...before, ...after }).flatMap((name) => {
    const comparison = new Comparison(name, before[name], after[name]);
    comparison.compare(before[name], after[name], name);
    return comparison.changes;
  });
}

class Comparison {
  readonly changes: SchemaChange[] = [];
  private readonly seen = new Set<string>();

  constructor(
    private readonly schema: string,
    private readonly oldRoot: unknown,
    private readonly newRoot: unknown,
  ) {}

  /** An absent schema allows everything, as `true` does. */
  compare(before: unknown, after: unknown, at: string): void {
    const refs = [recordOf(before).$ref, recordOf(after).$ref];
    const named = refs.every((ref) => typeof ref === 'string');
    if (named && this.seen.has(refs.join())) return;
    if (named) this.seen.add(refs.join());
    const path = named ? (String(refs[1]).split('/').at(-1) ?? at) : at;
    if (before === false || after === false) {
      if (before === after) return;
      return after === false
        ? this.add(path, 'is no longer allowed', 'narrows')
        : this.add(path, 'is now allowed', 'widens');
    }
    const [a, b] = [resolve(before, this.oldRoot), resolve(after, this.newRoot)];
    this.choices(path, 'type', typesOf(a), typesOf(b));
    this.choices(path, 'value', valuesOf(a), valuesOf(b));
    this.keywords(a, b, path);
    this.fields(a, b, path);
    for (const key of UNIONS) this.alternatives(a[key], b[key], path);
    for (const key of NESTED.filter((one) => a[one] !== undefined || b[one] !== undefined)) {
      if (Array.isArray(a[key]) || Array.isArray(b[key])) this.opaque(key, a[key], b[key], path);
      else
        this.compare(
          a[key],
          b[key],
          path + (key === 'items' ? '[]' : key === 'propertyNames' ? '.(key)' : '.*'),
        );
    }
  }

  private add(path: string, change: string, effect: Effect): void {
    const mark = (way: Effect): SchemaChange['senders'] =>
      effect === way || effect === 'both' ? 'breaking' : 'compatible';
    this.changes.push({
      schema: this.schema,
      path,
      change,
      senders: mark('narrows'),
      receivers: mark('widens'),
    });
  }

  /** @param before - absent if anything was allowed, as is `after` */
  private choices(path: string, noun: string, before?: string[], after?: string[]): void {
    if (!before && after) return this.add(path, `is now limited to ${after.join(', ')}`, 'narrows');
    if (before && !after)
      return this.add(path, `is no longer limited to ${before.join(', ')}`, 'widens');
    const lacking = (list: string[] = [], other: string[] = []): string[] =>
      list.filter(
        (one) => !other.includes(one) && !(one === 'integer' && other.includes('number')),
      );
    const named = (list: string[]): string =>
      `${noun}${list.length > 1 ? 's' : ''} ${list.join(', ')}`;
    const [gained, lost] = [lacking(after, before), lacking(before, after)];
    if (gained.length > 0) this.add(path, `gains the ${named(gained)}`, 'widens');
    if (lost.length > 0) this.add(path, `loses the ${named(lost)}`, 'narrows');
  }

  private keywords(a: Node, b: Node, path: string): void {
    for (const key of Object.keys({ ...a, ...b }).filter((one) => !same(a[one], b[one]))) {
      const sign = LOWER.includes(key) ? 1 : UPPER.includes(key) ? -1 : 0;
      const strictness = (node: Node): number =>
        node[key] === undefined ? -Infinity : sign * Number(node[key]);
      if (sign !== 0)
        this.add(
          path,
          told(key, a[key], b[key]),
          strictness(b) > strictness(a) ? 'narrows' : 'widens',
        );
      else if (!KNOWN.has(key)) this.opaque(key, a[key], b[key], path);
    }
  }

  private opaque(key: string, before: unknown, after: unknown, path: string): void {
    if (same(before, after)) return;
    const effect = before === undefined ? 'narrows' : after === undefined ? 'widens' : 'both';
    this.add(path, told(key, before, after), effect);
  }

  private fields(a: Node, b: Node, path: string): void {
    const [before, after] = [recordOf(a.properties), recordOf(b.properties)];
    const [needed, needs] = [listOf(a.required), listOf(b.required)];
    for (const name of new Set(
      [...Object.keys({ ...before, ...after }), ...needed, ...needs].map(String),
    )) {
      const at = `${path}.${name}`;
      const [had, has] = [Object.hasOwn(before, name), Object.hasOwn(after, name)];
      const [was, is] = [needed.includes(name), needs.includes(name)];
      if (had === has) {
        if (was !== is)
          this.add(at, `is now ${is ? 'required' : 'optional'}`, is ? 'narrows' : 'widens');
        this.compare(before[name], after[name], at);
      } else if (has) {
        const closed = a.additionalProperties === false;
        this.add(at, `is new, and ${is ? 'required' : 'optional'}`, effectOf(is, closed));
      } else this.add(at, 'is gone', effectOf(b.additionalProperties === false, was));
    }
  }

  private alternatives(before: unknown, after: unknown, path: string): void {
    if (!before || !after) return this.opaque('its list of forms', before, after, path);
    const [a, b] = [formsOf(before, this.oldRoot), formsOf(after, this.newRoot)];
    this.choices(path, 'form', [...a.keys()], [...b.keys()]);
    for (const [name, form] of b)
      if (a.has(name)) this.compare(a.get(name), form, `${path}(${name})`);
  }
}

function effectOf(narrows: boolean, widens: boolean): Effect {
  return narrows ? (widens ? 'both' : 'narrows') : widens ? 'widens' : 'neither';
}

function told(key: string, before: unknown, after: unknown): string {
  const show = (value: unknown): string =>
    value === undefined ? 'none' : canonical(value).slice(0, 80);
  return `${key} goes from ${show(before)} to ${show(after)}`;
}

/** Follows references within a schema. One that leads elsewhere is compared as text. */
function resolve(schema: unknown, root: unknown, followed: unknown[] = []): Node {
  const { $ref, ...rest } = recordOf(schema);
  if (typeof $ref !== 'string' || !$ref.startsWith('#') || followed.includes($ref))
    return recordOf(schema);
  const steps = $ref.split('/').slice(1).map(decodeURIComponent);
  const target = steps.reduce((node, step) => recordOf(node)[step], root);
  return { ...resolve(target, root, [...followed, $ref]), ...rest };
}

function typesOf({ type }: Node): string[] | undefined {
  return type === undefined ? undefined : [type].flat().map(String);
}

function valuesOf(node: Node): string[] | undefined {
  const values = 'const' in node ? [node.const] : node.enum;
  return Array.isArray(values) ? values.map((one) => JSON.stringify(one)) : undefined;
}

/** The forms of a union, each named by its constant field, or else by its name or type. */
function formsOf(list: unknown, root: unknown): Map<string, unknown> {
  const forms = new Map<string, unknown>();
  for (const form of listOf(list)) {
    const node = resolve(form, root);
    const tag = [node, ...Object.values(recordOf(node.properties))].find(
      (one) => isRecord(one) && 'const' in one,
    );
    const name = String(recordOf(tag).const ?? recordOf(form).$ref ?? node.type).replace(
      /^#.*\//,
      '',
    );
    forms.set(forms.has(name) ? `${name} ${forms.size + 1}` : name, form);
  }
  return forms;
}

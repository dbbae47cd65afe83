import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';

/** The deepest nesting of an answer. A right one has fewer than 10 levels. */
const MAX_DEPTH = 100;

let ajv: Ajv | undefined;
const compiled = new WeakMap<object, ValidateFunction>();

export function firstError(schema: object, value: unknown): ErrorObject | undefined {
  let validate = compiled.get(schema);
  if (!validate) {
    ajv ??= new Ajv({
      strict: false,
      verbose: true,
      validateSchema: false,
      meta: false,
      addUsedSchema: false,
      logger: false,
    });
    validate = ajv.compile(schema);
    compiled.set(schema, validate);
  }
  return validate(value) ? undefined : validate.errors?.[0];
}

/** How a value departs from a schema, with the JSON path of the place, if it does. */
export function schemaProblem(schema: object, value: unknown): string | undefined {
  const error = firstError(schema, value);
  if (!error) return undefined;
  const { allowedValue, allowedValues = allowedValue } = error.params as Record<string, unknown>;
  const allowed = allowedValues === undefined ? '' : ` ${JSON.stringify(allowedValues)}`;
  const got = error.keyword === 'required' ? '' : `, but is ${brief(error.data)}`;
  return `${error.instancePath || '/'} ${error.message}${allowed}${got}`;
}

function brief(value: unknown): string {
  if (value === undefined) return 'absent or null';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === 'object' && value ? 'an object' : JSON.stringify(value).slice(0, 80);
}

/** Deletes each `null` in a parsed value, since it means absent. Says so if it is nested too deep. */
export function dropNulls(value: unknown): string | undefined {
  return isClean(value, MAX_DEPTH) ? undefined : clean(value, 0);
}

/** Most answers have no `null`, and only reading them is several times quicker. */
function isClean(value: unknown, levels: number): boolean {
  if (typeof value !== 'object') return true;
  if (value === null || levels === 0) return false;
  if (Array.isArray(value)) {
    for (let n = 0; n < value.length; n++) if (!isClean(value[n], levels - 1)) return false;
    return true;
  }
  for (const key in value) {
    if (!isClean((value as Record<string, unknown>)[key], levels - 1)) return false;
  }
  return true;
}

function clean(value: unknown, depth: number): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth > MAX_DEPTH) return `/ is nested more than ${MAX_DEPTH} levels deep`;
  if (Array.isArray(value) && value.includes(null)) {
    const kept = value.filter((item) => item !== null);
    value.length = 0;
    for (const item of kept) value.push(item);
  }
  const record = value as Record<string, unknown>;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(record)) {
    const item = record[key];
    if (item === null) Reflect.deleteProperty(record, key);
    const problem = typeof item === 'object' && clean(item, depth + 1);
    if (problem) return problem;
  }
  return undefined;
}

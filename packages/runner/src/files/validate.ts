import { isRecord, listOf, mainOf, recordOf } from '@rulewright/spec';
import { Ajv, type ErrorObject, MissingRefError, type ValidateFunction } from 'ajv';
import { UsageError } from '../usage-error.js';

/** The deepest nesting of an answer. A right one has fewer than 10 levels. */
const MAX_DEPTH = 100;
/** The deepest nesting of a file, which may hold such an answer within a report. */
const MAX_FILE_DEPTH = 200;

let ajv: Ajv | undefined;
const compiled = new WeakMap<object, ValidateFunction>();

/** @param root - the schema that its references point into */
export function firstError(schema: object, value: unknown, root = schema): ErrorObject | undefined {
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
    const { definitions, $defs } = recordOf(root);
    validate = ajv.compile({ definitions, $defs, ...schema });
    compiled.set(schema, validate);
  }
  if (validate(value)) return undefined;
  const errors = validate.errors ?? [];
  const last = errors.at(-1);
  const inUnion = last?.keyword === 'anyOf' || last?.keyword === 'oneOf';
  return (inUnion && errorOfMeantForm(last, root)) || errors[0];
}

/**
 * A validator lists what each form of a union finds wrong. This picks the form that the value was
 * meant to have, going by its type and by a field such as `kind`.
 */
function errorOfMeantForm(union: ErrorObject, root: object): ErrorObject | undefined {
  const { data, instancePath } = union;
  const all = listOf(union.schema).filter(isRecord);
  const main = (form: unknown): Record<string, unknown> => mainOf(root, form);
  const typesOf = (form: object): unknown[] => [main(form).type].flat();
  const own = Array.isArray(data) ? 'array' : data === null ? 'null' : typeof data;
  const fitting = [undefined, own, own === 'number' && 'integer'];
  let forms = all.filter((form) =>
    typesOf(form).some((type) => fitting.some((one) => one === type)),
  );
  if (forms.length === 0) {
    return { ...union, message: `must be ${[...new Set(all.flatMap(typesOf))].join(' or ')}` };
  }

  const valuesOf = (form: object, field: string): unknown[] => {
    const part = main(recordOf(main(form).properties)[field] ?? {});
    return 'const' in part ? [part.const] : listOf(part.enum);
  };
  const tag = Object.keys(recordOf(main(forms[0]).properties)).find((field) =>
    forms.every((form) => valuesOf(form, field).length > 0),
  );
  if (tag !== undefined && isRecord(data)) {
    const allowedValues = [...new Set(forms.flatMap((form) => valuesOf(form, tag)))];
    forms = forms.filter((form) => valuesOf(form, tag).includes(data[tag]));
    const about = { instancePath: `${instancePath}/${tag}`, data: data[tag], keyword: 'enum' };
    const message = 'must be equal to one of the allowed values';
    if (forms.length === 0) return { ...union, ...about, params: { allowedValues }, message };
  }
  // If no field tells the forms apart, this takes the one whose first error lies deepest in the value.
  const [error] = forms
    .flatMap((form) => errorOfForm(form, data, root) ?? [])
    .sort((a, b) => b.instancePath.split('/').length - a.instancePath.split('/').length);
  return error && { ...error, instancePath: instancePath + error.instancePath };
}

/** A form that refers to anything but a definition cannot be compiled apart from its schema. */
function errorOfForm(form: object, value: unknown, root: object): ErrorObject | undefined {
  try {
    return firstError(form, value, root);
  } catch (error) {
    if (error instanceof MissingRefError) return undefined;
    throw error;
  }
}

/** How a value departs from a schema, with the JSON path of the place, if it does. */
export function schemaProblem(schema: object, value: unknown): string | undefined {
  const error = firstError(schema, value);
  if (!error) return undefined;
  if (error.keyword === 'additionalProperties')
    return `${error.instancePath || '/'} must not have ${brief(error.params.additionalProperty)}`;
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

/**
 * Holds a value against a limit of nesting.
 * @throws UsageError if a parsed file is nested so deep that nothing could walk it.
 */
export function checkNesting(value: unknown, levels = MAX_FILE_DEPTH): void {
  if (typeof value !== 'object' || value === null) return;
  if (levels === 0) throw new UsageError(`It is nested more than ${MAX_FILE_DEPTH} levels deep.`);
  for (const part of Object.values(value)) checkNesting(part, levels - 1);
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

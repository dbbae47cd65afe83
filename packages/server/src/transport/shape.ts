import { Ajv, type Options } from 'ajv';
import { isRecord, recordOf } from '@rulewright/spec';
import { Refusal } from './refusal.js';

/** The characters of any text that a client sends. Texts are stored, and shown to other players. */
export const MAX_TEXT = 200;

/** A check of what a client sent. By default it removes the fields that it does not know. */
export interface Shape<T> {
  fits(value: unknown): value is T;
  /** @throws Refusal if it does not fit. */
  read(value: unknown): T;
}

/** The definitions of an edition's input schema, for a {@link shape} to refer to. */
export function definitionsOf(inputSchema: object): Record<string, unknown> {
  const text = JSON.stringify(recordOf(inputSchema).definitions);
  return JSON.parse(text, (_key, part: unknown) =>
    isRecord(part) && part.type === 'string' ? { maxLength: MAX_TEXT, ...part } : part,
  ) as Record<string, unknown>;
}

export function shape<T>(schema: object, options: Options = {}): Shape<T> {
  const ajv = new Ajv({
    removeAdditional: 'all',
    $data: true,
    strict: false,
    meta: false,
    validateSchema: false,
    ...options,
  });
  const fits = ajv.compile<T>(schema);
  return {
    fits,
    read(value): T {
      if (fits(value)) return value;
      const problem = ajv.errorsText(fits.errors?.slice(-1), { dataVar: 'body' });
      throw new Refusal(400, 'INVALID_REQUEST', `${problem}.`);
    },
  };
}

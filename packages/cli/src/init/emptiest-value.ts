import { listOf, recordOf } from '@rulewright/spec';
import type { MessageSchema } from './message-schema.js';

/** A value of a definition that has only what its type requires. It may miss a limit or a pattern. */
export function emptiestValue({ definitions }: MessageSchema, name: string): unknown {
  /** @param within - the references that led here, at which a schema that refers to itself stops */
  const valueOf = (node: unknown, within: string[]): unknown => {
    const schema = recordOf(node);
    const { $ref } = schema;
    if (typeof $ref === 'string')
      return within.includes($ref)
        ? null
        : valueOf(definitions[$ref.replace('#/definitions/', '')], [...within, $ref]);
    if ('const' in schema) return schema.const;
    if (schema.enum) return listOf(schema.enum)[0];
    const inner = (part: unknown): unknown => valueOf(part, within);
    const parts = [...listOf(schema.allOf), ...listOf(schema.oneOf ?? schema.anyOf).slice(0, 1)];
    const values = parts.map(inner);
    switch ([schema.type ?? (schema.properties ? 'object' : undefined)].flat()[0]) {
      case 'object': {
        const fields = listOf(schema.required).map((key) => [
          key,
          inner(recordOf(schema.properties)[String(key)]),
        ]);
        return Object.assign(Object.fromEntries(fields), ...values.map(recordOf));
      }
      case 'array':
        return Array.from({ length: Number(schema.minItems ?? 0) }, (_, index) =>
          inner(Array.isArray(schema.items) ? schema.items[index] : schema.items),
        );
      case 'string':
        return '';
      case 'integer':
      case 'number':
        return Math.max(0, Math.ceil(Number(schema.minimum ?? 0)));
      case 'boolean':
        return false;
      case 'null':
        return null;
      default:
        return values.length === 1 ? values[0] : Object.assign({}, ...values.map(recordOf));
    }
  };
  return valueOf(definitions[name], []);
}

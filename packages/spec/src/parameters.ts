import { isRecord } from './json.js';

/**
 * Names a declared parameter that a ruleset does not have, for {@link Domain.refuse}. Were a mistyped
 * one ignored, the engine would be failed for not using the default.
 * @param schema - of what can be declared, with its type as the definition `Declared`
 */
export function unknownParameter(declared: object, schema: object): string | undefined {
  const { definitions } = schema as { definitions?: { Declared?: { properties?: unknown } } };
  const properties = definitions?.Declared?.properties;
  const known = isRecord(properties) ? Object.keys(properties) : [];
  const unknown = Object.keys(declared).find((name) => !known.includes(name));
  return unknown === undefined
    ? undefined
    : `${JSON.stringify(unknown)} cannot be declared. These can: ${known.join(', ')}.`;
}

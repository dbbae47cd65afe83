import { isRecord, listOf, recordOf } from '@rulewright/spec';

/**
 * A generated schema in the forms that code generators understand. quicktype drops every field
 * under `if` and `then`, and makes no type of a name such as `BothSides<string>`.
 */
export function portable(schema: object): object {
  const definitions = recordOf(recordOf(schema).definitions);
  const generic = (name: string): boolean => /[<>]/.test(name);
  const rewritten = (node: unknown): unknown => {
    if (Array.isArray(node)) return node.map(rewritten);
    if (!isRecord(node)) return node;
    const { $ref, ...rest } = node;
    const name = decodeURIComponent(String($ref).replace('#/definitions/', ''));
    if (generic(name)) return rewritten({ ...recordOf(definitions[name]), ...rest });
    if (node.type === 'number' && Number.isInteger(node.const)) return { ...node, type: 'integer' };
    const own = Object.entries(asOneOf(node)).filter(([key]) => !generic(key));
    return Object.fromEntries(own.map(([key, part]) => [key, rewritten(part)]));
  };
  return rewritten(schema) as object;
}

/** A union that `@discriminator` has marked, as a choice among its forms. */
function asOneOf(node: Record<string, unknown>): Record<string, unknown> {
  const branches = listOf(node.allOf).map(recordOf);
  if (!branches[0]?.if) return node;
  return { oneOf: branches.map(({ then }) => then), description: node.description };
}

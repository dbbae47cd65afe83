import { isRecord, listOf, mainOf, recordOf } from '@rulewright/spec';
import { anchorName, fileName } from '../file-name.js';
import { anchor, code, prose, table } from '../markdown.js';
import { markup } from '../markup.js';
import { paragraphs } from '../style.js';

type Node = Record<string, unknown>;

/** One JSON Schema. */
export interface SchemaEntry {
  name: string;
  schema: object;
}

const HEAD = ['Field', 'Type', 'Meaning'];

const BOUNDS = {
  minimum: 'at least',
  maximum: 'at most',
  exclusiveMinimum: 'above',
  exclusiveMaximum: 'below',
  minItems: 'fewest items',
  maxItems: 'most items',
  pattern: 'like',
};

/** JSON Schemas as tables of fields, each with a link that saves it. The link holds the schema, since a site builder may not copy files. */
export function schemaPage(title: string, entries: readonly SchemaEntry[]): string {
  return paragraphs([
    [`# ${title}`],
    ['Each is a JSON Schema of draft 7. A field with a `?` may be left out.'],
    ...entries.flatMap(schemaBlocks),
  ]);
}

function schemaBlocks({ name, schema }: SchemaEntry): string[][] {
  const root = recordOf(schema);
  const definitions = recordOf(root.definitions ?? root.$defs);
  const placeOf = (type: string): string => anchorName(`${name}.${type}`);
  /** The named types, in the order in which a reader meets them. */
  const met = new Set<string>();

  const typeOf = (part: unknown): string => {
    const node = recordOf(part);
    if (typeof node.$ref === 'string') {
      const type = decodeURIComponent(node.$ref.split('/').at(-1) ?? '');
      if (!Object.hasOwn(definitions, type)) return code(node.$ref);
      met.add(type);
      return `[${prose(type)}](#${placeOf(type)})`;
    }
    const values = 'const' in node ? [node.const] : listOf(node.enum);
    if (values.length > 0) return values.map((one) => code(JSON.stringify(one))).join(', ');
    const options = listOf(node.anyOf ?? node.oneOf);
    if (options.length > 0) return options.map(typeOf).join(' or ');
    if (node.allOf) return listOf(node.allOf).map(typeOf).join(' and ');
    const bounds = Object.entries(BOUNDS).flatMap(([key, words]) =>
      key in node ? `${words} ${code(String(node[key]))}` : [],
    );
    return shapeOf(node) + (bounds.length > 0 ? ` (${bounds.join(', ')})` : '');
  };

  const shapeOf = (node: Node): string => {
    const { type = 'anything', items, additionalProperties: others } = node;
    if (Array.isArray(items)) return `\\[${items.map(typeOf).join(', ')}\\]`;
    if (items) return `list of ${typeOf(items)}`;
    const fields = fieldsOf(node).map(([field, part]) => `${field}: ${typeOf(part)}`);
    if (fields.length > 0) return `&#123; ${fields.join(', ')} &#125;`;
    return isRecord(others) ? `map to ${typeOf(others)}` : prose([type].flat().join(' or '));
  };

  const describe = (part: unknown): string[][] => {
    const node = recordOf(part);
    const rows = fieldsOf(node).map(([field, one]) => [field, typeOf(one), descriptionOf(one)]);
    const columns = rows.some(([, , meaning]) => meaning) ? 3 : 2;
    const options = listOf(node.anyOf ?? node.oneOf).map((one) => `- ${typeOf(one)}`);
    const body =
      rows.length > 0
        ? table(
            HEAD.slice(0, columns),
            rows.map((row) => row.slice(0, columns)),
          )
        : options.length > 0
          ? ['One of:', '', ...options]
          : [`Type: ${typeOf(node)}.`];
    return [[descriptionOf(node)].filter(Boolean), body];
  };

  const [file, data] = [
    `${fileName(name)}.schema.json`,
    encodeURIComponent(JSON.stringify(schema)),
  ];
  const blocks = [
    [`## ${code(name)} ${anchor(anchorName(name))}`],
    [
      markup`<p><a download="${file}" href="data:application/json,${data}">Download ${file}</a></p>`
        .source,
    ],
    ...describe(mainOf(root)),
  ];
  // A Set is also walked through what is added to it on the way.
  for (const type of met)
    blocks.push([`### ${prose(type)} ${anchor(placeOf(type))}`], ...describe(definitions[type]));
  return blocks;
}

function fieldsOf({ properties, required }: Node): [field: string, schema: unknown][] {
  return Object.entries(recordOf(properties)).map(([field, part]) => [
    code(field + (listOf(required).includes(field) ? '' : '?')),
    part,
  ]);
}

function descriptionOf(part: unknown): string {
  const { description } = recordOf(part);
  return typeof description === 'string'
    ? prose(description.replace(/\s*\{@link\s+([^}\s]+)\s*\}/g, ' `$1`'))
    : '';
}

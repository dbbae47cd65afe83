import { UsageError } from '@rulewright/runner';
import {
  InputData,
  JSONSchemaInput,
  quicktypeMultiFile,
  type RendererOptions,
} from 'quicktype-core';
import type { Language } from './languages.js';
import type { MessageSchema } from './message-schema.js';

/** From these, quicktype would make checks that say nothing, and wrong tuples for a union of lists. */
const LIMITS = ['minimum', 'minItems'];

/** The types of the messages in a language, by the paths of their files. */
export async function typeFiles(
  language: Language,
  schema: MessageSchema,
): Promise<Record<string, string>> {
  const files = await generated(language, schema).catch((error: unknown) => {
    throw new UsageError(
      `No types can be made from the ruleset's schemas: ${error instanceof Error ? error.message : String(error)}`,
    );
  });
  if (language.name === 'java') {
    // The adapter has a mapper of its own.
    const classes = files.filter(([name]) => name !== 'Converter.java');
    return Object.fromEntries(classes.map(([name, text]) => [`${language.types}/${name}`, text]));
  }
  return { [language.types]: amended(language, files.map(([, text]) => text).join('')) };
}

function amended({ name }: Language, text: string): string {
  // With this signature in each interface, a misspelt field would pass the type check.
  if (name === 'typescript') return text.replace(/^ {4}\[property: string\]: unknown;\n/gm, '');
  // A value of the wrong type would raise an AssertionError that says nothing.
  if (name === 'python')
    return text.replace(
      /^ {4}assert (isinstance\(x, .*|False)$/gm,
      "$&, f'This {type(x).__name__} does not fit the type of its field'",
    );
  // A message that may be any value is an interface, and one of those cannot have a method.
  if (name === 'go')
    return text.replace(
      /^func \(r \*(\w+)\) Marshal\(\).*\n.*\n\}\n\n/gm,
      (method, type: string) => (text.includes(`\ntype ${type} interface{}`) ? '' : method),
    );
  return text;
}

async function generated(
  { name, typeOptions }: Language,
  { messages, definitions }: MessageSchema,
): Promise<[name: string, text: string][]> {
  // Without a store of schemas, quicktype fetches nothing.
  const source = new JSONSchemaInput(undefined);
  const tops = Object.fromEntries(messages.map((one) => [one, { $ref: `#/definitions/${one}` }]));
  const titled = Object.entries(definitions).map(([title, one]) => [title, { ...one, title }]);
  await source.addSource({
    name: 'messages',
    uris: ['messages#/tops/'],
    schema: JSON.stringify({ tops, definitions: Object.fromEntries(titled) }, (key, value) =>
      LIMITS.includes(key) && typeof value === 'number' ? undefined : value,
    ),
  });
  const inputData = new InputData();
  inputData.addInput(source);
  const files = await quicktypeMultiFile({
    inputData,
    lang: name,
    rendererOptions: typeOptions as RendererOptions<Language['name']>,
  });
  return [...files].map(([file, { lines }]) => [file, `${lines.join('\n').trimEnd()}\n`]);
}

import { readFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { featuresOf } from '@rulewright/runner';
import { basesOf, type Edition, same } from '@rulewright/spec';
import { isBundled } from '../games/on-demand.js';
import { emptiestValue } from './emptiest-value.js';
import type { Language } from './languages.js';
import { messageSchema } from './message-schema.js';
import { typeFiles } from './type-files.js';

/** The games that have a `run` of their own among the templates, and the feature that it begins with. */
const FIRST_FEATURES = new Map([
  ['arena-hero', 'combat'],
  ['party', 'turns'],
  ['scifi', 'frames'],
]);

/** The files of an adapter, by their paths within its folder. */
export async function skeletonOf(
  language: Language,
  edition: Edition,
): Promise<Record<string, string>> {
  const game = gameOf(edition);
  const first = FIRST_FEATURES.get(game);
  const features = first ? [first] : featuresOf(edition).slice(0, 1);
  const schema = messageSchema(edition);
  const types = await typeFiles(language, schema);
  const values = {
    ...javaValues(Object.keys(types).map((path) => basename(path, '.java'))),
    edition: language.literal(edition.id),
    features: features.map((feature) => language.literal(feature)).join(', '),
    emptyOutput: language.literal(JSON.stringify(emptiestValue(schema, 'Output'))),
  };
  const run = filled(language, `run/${first ? game : 'other'}${extname(language.engine)}`, values);
  const own = [language.engine, ...language.others].map((path) => [
    path,
    filled(language, basename(path), { ...values, run: run.trimEnd() }),
  ]);
  return { ...Object.fromEntries(own), ...types };
}

/** Java has a class only for what the schemas describe as an object, and no package without a class. */
function javaValues(classes: string[]): Record<string, string> {
  return {
    typeImport: classes.length > 0 ? 'import adapter.messages.*;\n' : '',
    inputClass: classes.includes('Input') ? 'Input' : 'Object',
    outputClass: classes.includes('Output') ? 'Output' : 'Object',
  };
}

/** The bundled game whose messages an edition has, or else the empty string. */
function gameOf(edition: Edition): string {
  const base = [edition, ...basesOf(edition)].find(({ id }) => isBundled(id));
  const alike = (name: 'input' | 'output'): boolean =>
    same(edition.schemas[name], base?.schemas[name]);
  return base && alike('input') && alike('output') ? base.id.replace(/@.*/, '') : '';
}

/** A template with a value for each `{{name}}`. The values themselves are not searched. */
function filled({ name }: Language, file: string, values: Record<string, string>): string {
  const url = new URL(`templates/${name}/${file}.tmpl`, import.meta.resolve('rulewright'));
  return readFileSync(url, 'utf8').replace(
    /\{\{(\w+)\}\}/g,
    (whole, key: string) => values[key] ?? whole,
  );
}

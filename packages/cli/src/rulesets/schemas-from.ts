import { fileURLToPath } from 'node:url';
import { unknownName } from '@rulewright/runner/pure';
import { mapSchema, recordOf, type Schemas, shapeOf } from '@rulewright/spec';
import { distance } from 'fastest-levenshtein';
import {
  type CompletedConfig,
  createFormatter,
  createParser,
  DEFAULT_CONFIG,
  SchemaGenerator,
  StringType,
  type SubNodeParser,
  ts,
} from 'ts-json-schema-generator';
import { madeSchemas } from './made-schemas.js';

/** The name of each type, where that is not `Input`, `Output`, `Parameters` or `Declared`. */
export type TypeNames = Partial<Record<'input' | 'output' | 'parameters' | 'declared', string>>;

const USUAL = { input: 'Input', output: 'Output', parameters: 'Parameters', declared: 'Declared' };

/** The tags that say how a field is compared. The generator knows those of JSON Schema itself. */
const TAGS = ['key', 'unordered', 'while', 'unless', 'tolerance', 'feature'];

const CONFIG: CompletedConfig = {
  ...DEFAULT_CONFIG,
  skipTypeCheck: true,
  additionalProperties: true,
  extraTags: TAGS,
};

/** `'up' | (string & {})` allows any word, and still names the usual ones. The generator sees that only where objects are closed. */
const ANY_WORD: SubNodeParser = {
  supportsNode: (node) =>
    ts.isIntersectionTypeNode(node) && node.getText().replace(/\s/g, '') === 'string&{}',
  createType: () => new StringType(true),
};

function programOf(file: string): ts.Program {
  const types = fileURLToPath(new URL('types', import.meta.resolve('rulewright')));
  return ts.createProgram([file], {
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    target: ts.ScriptTarget.ES2022,
    lib: ['lib.es2022.d.ts'],
    types: [],
    strict: true,
    allowImportingTsExtensions: true,
    noEmit: true,
    paths: { 'rulewright/*': [`${types}/*.d.ts`] },
  });
}

/** The types that a module declares, and then those that its own imports export, by name. */
function typesIn(program: ts.Program, source: ts.SourceFile): Map<string, ts.Declaration> {
  const checker = program.getTypeChecker();
  const imported = source.statements
    .filter(ts.isImportDeclaration)
    .filter(
      ({ moduleSpecifier }) =>
        ts.isStringLiteral(moduleSpecifier) && moduleSpecifier.text.startsWith('.'),
    )
    .flatMap(({ moduleSpecifier }) => checker.getSymbolAtLocation(moduleSpecifier) ?? [])
    .flatMap((module) => checker.getExportsOfModule(module));
  const own = checker
    .getSymbolsInScope(source, ts.SymbolFlags.Type | ts.SymbolFlags.Alias)
    .filter(({ declarations }) => declarations?.[0]?.getSourceFile() === source);
  return new Map(
    [...imported.reverse(), ...own].flatMap((symbol) => {
      const target =
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      const node = target.declarations?.find(
        (one) => ts.isInterfaceDeclaration(one) || ts.isTypeAliasDeclaration(one),
      );
      return node ? [[symbol.name, node] as const] : [];
    }),
  );
}

const failing = (message: string, near: string): Error =>
  Object.assign(new Error(message), { near });

/** The generator passes over a tag that it does not know, and a right engine would then pay for the slip. */
function checkSpelling(node: ts.Node): void {
  for (const { tagName } of ts.isPropertySignature(node) ? ts.getJSDocTags(node) : []) {
    const { text } = tagName;
    const meant = TAGS.find((tag) => distance(tag, text.toLowerCase()) <= tag.length / 3);
    if (meant && meant !== text)
      throw failing(`There is no tag @${text}. Did you mean @${meant}?`, text);
  }
  node.forEachChild(checkSpelling);
}

/** Holds the fields that tags name against the types. */
function checkTags(schema: object): void {
  const check = (tag: string, name: unknown, of: unknown): void => {
    const fields = Object.keys(recordOf(shapeOf(schema, of, undefined).properties));
    if (name === undefined || fields.length === 0 || fields.includes(name as string)) return;
    const { message } = unknownName('field', String(name), fields, '');
    throw failing(`In the tag @${tag}: ${message}`, String(name));
  };
  mapSchema(schema, (part) => {
    check('key', part.key, shapeOf(schema, part, []).items);
    for (const field of Object.values(recordOf(part.properties)).map(recordOf))
      for (const tag of ['while', 'unless']) check(tag, field[tag], part);
    return part;
  });
}

/**
 * The `schemas` of a ruleset, made of the types `Input` and `Output` that a module declares, or that
 * one of your modules which it imports exports. Its `Parameters` say what a proposal may set, and its `Declared` what an engine may fix. Both may be missing.
 * @param module - its `import.meta.url`
 * @throws if a type is missing, or a tag names no field.
 */
export function schemasFrom(
  module: string,
  names: TypeNames = {},
): Pick<Schemas, 'input' | 'output'> & Partial<Schemas> {
  const file = fileURLToPath(module);
  const [made, key] = [madeSchemas.get(file) ?? {}, JSON.stringify(names)];
  made[key] ??= generate(file, names);
  madeSchemas.set(file, made);
  return made[key] as Schemas;
}

function generate(file: string, names: TypeNames): object {
  const program = programOf(file);
  const source = program.getSourceFile(file);
  if (!source) throw new Error(`schemasFrom reads TypeScript, and ${file} is none.`);
  const types = typesIn(program, source);
  const generator = new SchemaGenerator(
    program,
    createParser(program, CONFIG, (parsers) => parsers.addNodeParser(ANY_WORD)),
    createFormatter(CONFIG),
    CONFIG,
  );
  for (const one of program.getSourceFiles()) if (!one.isDeclarationFile) checkSpelling(one);
  const entries = Object.entries({ ...USUAL, ...names }).flatMap(([message, name]) => {
    const node = types.get(name);
    if (!node && (message in names || message === 'input' || message === 'output'))
      throw new Error(
        `schemasFrom finds no type ${name} here. Declare it, or export it from a module that this one imports, or name another, as in { ${message}: 'Turn' }.`,
      );
    // The type of a value would allow that value alone.
    if (!node || (ts.isTypeAliasDeclaration(node) && ts.isTypeQueryNode(node.type))) return [];
    const schema = generator.createSchemaFromNodes([node]);
    checkTags(schema);
    if (message !== 'declared') return [[message, schema]];
    return [[message, { ...shapeOf(schema, schema, {}), additionalProperties: false }]];
  });
  return Object.fromEntries(entries) as object;
}

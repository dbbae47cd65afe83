import {
  allowedBy,
  lawsOf,
  messagesOf,
  parameterChanges,
  parameterSchemas,
  ruleChanges,
  VERSION,
  withWire,
} from '@rulewright/runner/pure';
import {
  basesOf,
  type Clause,
  describeNeeds,
  groupBy,
  inForce,
  isProposed,
  recordOf,
  type Scoped,
  type Suite,
  type Topic,
} from '@rulewright/spec';
import { anchorName, fileName, slugger } from '../file-name.js';
import { familyOf } from '../report-words.js';
import { type SourceFile, writeCode } from './code-pages.js';
import { bookExamples, drawExample } from './examples.js';
import type { IndexedFault, IndexedItem, IndexedRule, SpecIndex } from './spec-index.js';

/** What a rulebook shows that a suite does not hold. */
export interface RulebookOptions {
  /** The modules in which its rules are written. Without them there are no links to code. */
  sources?: readonly SourceFile[];
  /** The faults that each clause or law catches, by its id. */
  faults?: ReadonlyMap<string, IndexedFault[]>;
}

/** The pages that no topic may take. */
const PAGES = ['index', 'laws', 'parameters', 'open-points', 'schemas', 'changes'];

/** An id as a heading: `combat.shield-first` gives `Shield first`, and `shield.wears` gives `Shield wears`. */
function titleOf(id: string): string {
  const own = id.slice(id.indexOf('.') + 1);
  const words = (/[-_.]/.test(own) ? own : id).replace(/[-_.]+/g, ' ');
  return (words.charAt(0).toUpperCase() + words.slice(1)).replace(/\b(hp|ai)\b/gi, (word) =>
    word.toUpperCase(),
  );
}

const needsOf = ({ needs = [] }: Scoped): { needs?: string } =>
  needs.length > 0 ? { needs: describeNeeds(needs) } : {};

/** All that a rulebook says, as data. The pictures, code and schemas that it names go into `files`. */
export async function indexOf(
  suite: Suite,
  { sources = [], faults }: RulebookOptions,
  files: Map<string, string>,
): Promise<SpecIndex> {
  const { edition } = suite;
  const { parameters, base } = edition;
  const whole = withWire(suite).edition;
  const clauses = inForce(whole.clauses, parameters);
  const laws = inForce(lawsOf(suite), parameters);
  const points = inForce(edition.openPoints, parameters);
  const ids = new Set([...clauses, ...laws, ...points].map(({ id }) => id));
  const inherited = new Set((basesOf(edition).at(-1) ?? edition).clauses);
  const replaced = inForce(edition.clauses, parameters)
    .filter((one) => !inherited.has(one))
    .map(({ id }) => id);
  const code = writeCode(ids, sources, replaced, files);
  const examples = await bookExamples(suite);
  const topics = topicsOf(edition.topics ?? [], clauses, parameters);
  const pages = new Map(topics.flatMap(({ page, clauses: own }) => own.map((id) => [id, page])));
  const item = (one: Scoped & Pick<Clause, 'id' | 'title'>, page: string): IndexedItem => ({
    id: one.id,
    title: one.title ?? titleOf(one.id),
    ...needsOf(one),
    url: `${page}#${anchorName(one.id)}`,
    code: code.get(one.id),
  });
  const rule = (one: Clause): IndexedRule => ({
    ...item(one, 'index.md'),
    text: one.text(parameters),
    origin:
      edition.clauses.includes(one) && isProposed(edition, one)
        ? 'proposal'
        : (one.origin ?? 'source'),
    page: `${pages.get(one.id) ?? 'laws.md'}#${anchorName(one.id)}`,
    examples: examples.filter(({ shows }) => shows.includes(one.id)).map(({ id }) => id),
    faults: faults?.get(one.id) ?? [],
  });
  const changed = new Map(
    base && parameterChanges(base, edition).map(({ name, old }) => [name, old]),
  );
  const schemas = Object.entries(messagesOf(edition)).map(([name, schema]) => {
    const path = `schemas/${fileName(name)}.schema.json`;
    files.set(path, `${JSON.stringify(schema, null, 2)}\n`);
    return [name, path] as const;
  });
  return {
    format: 1,
    suite: VERSION,
    ruleset: edition.id,
    summary: edition.summary,
    ...(base && {
      base: { ruleset: base.id, changes: ruleChanges({ ...suite, edition: base }, suite) },
    }),
    features: inForce(whole.features, parameters).map((one) => ({
      id: one.id,
      summary: one.summary,
      ...needsOf(one),
    })),
    parameters: Object.entries(parameterSchemas(edition)).map(([name, schema]) => ({
      name,
      value: recordOf(parameters)[name],
      was: changed.get(name),
      allowed: allowedBy(schema),
      ...(typeof schema.description === 'string' && { description: schema.description }),
    })),
    topics,
    clauses: clauses.map(rule),
    laws: laws.map(rule),
    openPoints: points.map((one) => ({
      ...item(one, 'open-points.md'),
      title: one.question,
      question: one.question,
      readings: Object.entries(one.readings).map(([id, text]) => ({ id, text })),
    })),
    examples: examples.map((one) => drawExample(suite, one, files)),
    schemas: Object.fromEntries(schemas),
    files: [],
  };
}

/** Each clause goes to the first topic that names its family, or else to a topic of that family's own. */
function topicsOf(
  given: readonly Topic[],
  clauses: readonly Clause[],
  parameters: unknown,
): SpecIndex['topics'] {
  const homes = groupBy(
    clauses,
    (one) => given.find(({ families }) => families?.includes(familyOf(one))) ?? familyOf(one),
  );
  const idsIn = (home: Topic | string): string[] => (homes.get(home) ?? []).map(({ id }) => id);
  const slug = slugger();
  PAGES.forEach(slug);
  const all = [
    ...given
      .filter((topic) => !topic.families?.length || homes.has(topic))
      .map((topic) => ({
        title: topic.title,
        text: topic.text?.(parameters),
        technical: topic.technical,
        clauses: idsIn(topic),
      })),
    ...[...homes.keys()]
      .filter((home) => typeof home === 'string')
      .map((family) => ({ title: titleOf(family), clauses: idsIn(family) })),
  ];
  return all.map((one) =>
    one.clauses.length > 0 ? { ...one, page: `${slug(one.title)}.md` } : one,
  );
}

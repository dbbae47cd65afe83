import { type Determinism, determinismLaw } from './determinism.js';
import type { Edition, Schemas, Shapes } from './edition.js';
import { canonical, isRecord } from './json.js';
import type { Picture } from './picture.js';
import { byShape } from './shape/by-shape.js';
import type { Suite } from './suite.js';

/** The {@link Shapes} of a game whose engines declare nothing. */
export interface Game<Parameters, Input, Output, State = Output> extends Shapes {
  /** An edition's numbers and switches. */
  parameters: Parameters;
  /** Engines declare nothing. */
  declared: object;
  /** What an engine is sent. */
  input: Input;
  /** A right answer. */
  output: Output;
  /** An answer has the type of a right one. */
  answer: Output;
  /** What the phases work on. */
  state: State;
}

/** A game's rules, how answers are held against them, and how its cases are made. */
export interface RulesetOptions<S extends Shapes>
  extends
    Pick<Edition<S>, 'id' | 'summary' | 'parameters' | 'clauses' | 'phases' | 'begin' | 'finish'>,
    Partial<
      Omit<
        Edition<S>,
        'id' | 'summary' | 'parameters' | 'clauses' | 'phases' | 'begin' | 'finish' | 'schemas'
      >
    >,
    Pick<Suite<S>, 'generators'>,
    Partial<Omit<Suite<S>, 'edition' | 'generators' | 'determinism' | 'family'>> {
  /**
   * Only those of `input` and `output` are needed. `schemasFrom` of `rulewright/types` makes them of
   * your types. Without `facts`, `compare` and `script`, answers are compared as these say.
   */
  schemas: Pick<Schemas, 'input' | 'output'> & Partial<Schemas>;
  /**
   * How engines are tried for `law.determinism`.
   * @defaultValue The first generator's inputs are sent twice, and must give the same `facts`
   */
  determinism?: Partial<Determinism<S>>;
}

/** A user's module is run with no type check, so its keys are held against these. */
const KEYS = {
  required: 'id summary parameters clauses phases schemas begin finish generators'.split(' '),
  edition: [
    ...'features openPoints examples topics facts otherwise compare script choices'.split(' '),
    ...'moments additions ownRandomSource comparedByShape'.split(' '),
    ...'objection uses relevant contradiction refuse leftOut messages regular silent fixed base'.split(
      ' ',
    ),
  ],
  suite: [
    ...'generators laws determinism leastCases size admits picture rightAnswer'.split(' '),
    ...'partialVectors recordings wire invariants carry playtest'.split(' '),
  ],
};

/**
 * Makes the suite of a game. Without `features`, the game has one, `core`.
 * @throws if a key is unknown, or one that is needed is missing.
 */
export function ruleset<S extends Shapes>(options: RulesetOptions<S>): Suite<S> {
  checkKeys(options);
  const { generators } = options;
  const schemas = { declared: NOTHING, ...options.schemas };
  const derived =
    (options.facts ?? options.compare ?? options.script) ? undefined : byShape(schemas);
  const [first] = generators;
  if (!first) throw new Error('A ruleset needs at least one generator.');
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const part = (ofSuite: boolean): object =>
    Object.fromEntries(given.filter(([key]) => KEYS.suite.includes(key) === ofSuite));
  const edition = {
    ...DEFAULTS,
    ...derived,
    ...part(false),
    schemas: { ...schemas, answer: schemas.answer ?? derived?.schemas.answer ?? schemas.output },
  } as unknown as Edition<S>;
  const { facts, ownRandomSource } = edition;
  return {
    edition,
    generators,
    laws: [],
    size: (input) => canonical(input).length,
    picture: plainPicture,
    ...part(true),
    determinism: determinismLaw({
      weight: 1,
      ...(ownRandomSource && { when: () => false }),
      ...(!options.determinism?.inputs && { needs: first.needs }),
      inputs: (referee) => first.inputs(referee),
      facts: ({ answer }) =>
        facts?.(answer) ?? [{ subject: 'the run', field: 'answer', value: answer }],
      ...options.determinism,
    }),
  };
}

const NOTHING = { type: 'object', additionalProperties: false };

const DEFAULTS: Partial<Edition> = {
  features: [{ id: 'core', summary: 'All of the rules' }],
  openPoints: [],
  examples: [],
  objection: () => undefined,
  uses: () => [],
  relevant: (answer) => answer,
};

function checkKeys(options: object): void {
  const known = [...new Set(Object.values(KEYS).flat())];
  const stray = Object.keys(options).find((key) => !known.includes(key));
  if (stray) {
    const message = `There is no key "${stray}". Choose from ${known.join(', ')}.`;
    throw Object.assign(new Error(message), { near: stray });
  }
  const has = (key: string): boolean => Boolean(Reflect.get(options, key));
  const comparing = has('facts') || !(has('compare') || has('script')) ? ['otherwise'] : [];
  const lacking = [...KEYS.required, ...comparing].find((key) => !has(key));
  if (lacking) throw new Error(`A ruleset needs "${lacking}".`);
}

function plainPicture(input: unknown): Picture {
  const lines = isRecord(input)
    ? Object.entries(input).map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
    : [JSON.stringify(input)];
  return { panels: [{ kind: 'notes', lines }], names: {} };
}

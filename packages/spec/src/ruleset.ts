import type { Clause } from './clause.js';
import type { Difference, Fact } from './difference.js';
import type { Edition, Model, Schemas, Shapes } from './edition.js';
import { canonical, copyOf, isRecord, same } from './json.js';
import type { Law, Suite } from './suite.js';

/** The {@link Shapes} of a game whose engines declare nothing. */
export interface Game<Parameters, Input, Output, State = Output> extends Shapes {
  parameters: Parameters;
  declared: object;
  input: Input;
  output: Output;
  answer: Output;
  state: State;
}

/** A game in which each input has its outcome, but for any open points. */
export interface RulesetOptions<S extends Shapes>
  extends
    Pick<Edition<S>, 'id' | 'summary' | 'parameters' | 'clauses' | 'phases'>,
    Partial<Pick<Edition<S>, 'features' | 'openPoints' | 'examples' | 'topics'>>,
    Pick<Model<S>, 'begin' | 'finish'>,
    Partial<Pick<Model<S>, 'objection' | 'uses' | 'relevant' | 'contradiction'>>,
    Pick<Suite<S>, 'generators'>,
    Partial<Pick<Suite<S>, 'laws' | 'size' | 'picture' | 'leastCases'>> {
  schemas: Pick<Schemas, 'input' | 'output'> & Partial<Schemas>;
  /** The values in an output, under the subjects and fields by which the phases cite them. */
  facts(output: S['output']): Fact[];
  /** Is charged with a wrong value that no phase has cited. */
  otherwise: Clause<S['parameters']>;
}

/** Those before `features` are required. A user's module is run with no type check. */
const OPTIONS = [
  ...[
    'id',
    'summary',
    'parameters',
    'clauses',
    'otherwise',
    'phases',
    'schemas',
    'begin',
    'finish',
    'facts',
    'generators',
  ],
  ...[
    'features',
    'openPoints',
    'examples',
    'topics',
    'objection',
    'uses',
    'relevant',
    'contradiction',
    'laws',
    'size',
    'picture',
    'leastCases',
  ],
];

/**
 * Makes the suite of a game of your own. An answer is right if it has the facts of the model's output.
 * Without `features`, the game has one, `core`. A game with free choices is written as a {@link Suite}.
 */
export function ruleset<S extends Shapes>(options: RulesetOptions<S>): Suite<S> {
  const { id, summary, parameters, clauses, phases, schemas, generators, finish, facts } = options;
  const { features = [{ id: 'core', summary: 'All of the rules' }] } = options;
  const { relevant = (answer: unknown): unknown => answer } = options;
  const stray = Object.keys(options).find((key) => !OPTIONS.includes(key));
  if (stray)
    throw Object.assign(
      new Error(`There is no key "${stray}". Choose from ${OPTIONS.join(', ')}.`),
      { near: stray },
    );
  const lacking = OPTIONS.slice(0, OPTIONS.indexOf('features')).find(
    (key) => !Reflect.get(options, key),
  );
  if (lacking) throw new Error(`A ruleset needs "${lacking}".`);
  const model: Model<S> = {
    begin: (input, answer, trace) => options.begin(copyOf(input), answer, trace),
    facts,
    // As one stage, so that a fault in an early phase is not taken for the cause of another in a later one.
    play: (state, trace) => trace.runPhases(state),
    finish,
    objection: options.objection ?? (() => undefined),
    uses: options.uses ?? (() => []),
    relevant,
    contradiction: options.contradiction,
    compare: (state, answer, trace) =>
      differences(
        facts(relevant(copyOf(finish(state, trace)), trace)),
        facts(answer),
        options.otherwise.id,
      ),
  };
  return {
    edition: {
      id,
      summary,
      parameters,
      features,
      clauses,
      openPoints: options.openPoints ?? [],
      topics: options.topics,
      phases,
      examples: options.examples ?? [],
      schemas: {
        declared: { type: 'object' },
        ...schemas,
        answer: schemas.answer ?? schemas.output,
      },
      model,
    },
    generators,
    laws: options.laws ?? [],
    determinism: determinismOf(options),
    leastCases: options.leastCases,
    size: options.size ?? ((input) => canonical(input).length),
    picture:
      options.picture ??
      ((input) => ({ panels: [{ kind: 'notes', lines: linesOf(input) }], names: {} })),
  };
}

function differences(expected: Fact[], actual: Fact[], otherwise: string): Difference[] {
  const pairs = new Map<string, Difference>();
  for (const [side, list] of [
    ['expected', expected],
    ['actual', actual],
  ] as const) {
    for (const { subject, field, value } of list) {
      const key = JSON.stringify([subject, field]);
      const pair = pairs.get(key) ?? { subject, field, reach: 'spreads', otherwise };
      // A fact that is given twice must not pass for one that is given once.
      pairs.set(key, {
        ...pair,
        [side]: side in pair ? [pair[side], value] : (value ?? undefined),
      });
    }
  }
  return [...pairs.values()].filter((pair) => !same(pair.expected, pair.actual));
}

function determinismOf<S extends Shapes>({ generators, facts }: RulesetOptions<S>): Law<S> {
  const [first] = generators;
  if (!first) throw new Error('A ruleset needs at least one generator.');
  return {
    id: 'law.determinism',
    text: () => 'The same input always gets the same answer.',
    needs: first.needs,
    weight: 1,
    inputs: (referee) => first.inputs(referee),
    related: (input) => [input],
    check(exchanges) {
      const last = exchanges.at(-1);
      const earlier = exchanges.slice(0, -1).filter(({ input }) => same(input, last?.input));
      if (!last || earlier.length === 0) return 'idle';
      const varied = earlier
        .map(({ answer }) => differences(facts(answer), facts(last.answer), ''))
        .find((list) => list.length > 0);
      return (
        varied?.map(({ subject, field, expected, actual }) => ({
          subject,
          field,
          expected,
          actual,
        })) ?? 'held'
      );
    },
  };
}

function linesOf(input: unknown): string[] {
  return isRecord(input)
    ? Object.entries(input).map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
    : [JSON.stringify(input)];
}

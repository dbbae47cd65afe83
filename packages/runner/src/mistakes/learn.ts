import { type Mistake, Mistakes } from '@rulewright/judge';
import {
  applicable,
  basesOf,
  canonical,
  type Edition,
  hasRule,
  type Referee,
  type Suite,
} from '@rulewright/spec';
import { Cases, lawsOf } from '../cases/cases.js';
import { Rehearsal } from './rehearsal.js';

/** The generated cases that mistakes are learnt from: at least, and while some rule has not been run. */
const LESSONS = { least: 20, most: 300 };

/** The other versions of a game's rules, the nearest first. */
export function otherEditions({ edition, family }: Suite): Edition[] {
  const all = family?.().map((one) => one.edition) ?? [];
  const own = all.findIndex(({ id }) => id === edition.id);
  const distance = (one: Edition): number => Math.abs(all.indexOf(one) - own);
  const others = [...basesOf(edition), ...all.toSorted((a, b) => distance(a) - distance(b))];
  return [...new Set(others)].filter(({ id }) => id !== edition.id);
}

/** Makes a function that says why a mistake gives only legal answers, if its clause says so. */
export function legalMistakes(judge: Referee): (mistake: Mistake) => string | undefined {
  const clauses = applicable(judge.edition.clauses, judge).filter(hasRule);
  const reasons = new Map(clauses.map((clause) => [clause.id, clause.legal?.(judge) ?? {}]));
  return ({ clause, name }) => reasons.get(clause)?.[name];
}

const learnt = new WeakMap<Suite, Map<string, Promise<Mistake[]>>>();

/**
 * The mistakes that a run under these claims should notice. They are learnt from the examples and
 * from cases of a fixed seed, so all runs and shards have the same list.
 */
export function mistakesOf(suite: Suite, judge: Referee): Promise<Mistake[]> {
  const byClaims = learnt.get(suite) ?? new Map<string, Promise<Mistake[]>>();
  const key = canonical([[...judge.features], judge.declared]);
  const mistakes = byClaims.get(key) ?? learn(suite, judge);
  learnt.set(suite, byClaims.set(key, mistakes));
  return mistakes;
}

/** Those of {@link mistakesOf} whose clauses are among those asked for. */
export async function wantedMistakes(
  suite: Suite,
  judge: Referee,
  wanted: (id: string) => boolean,
): Promise<Mistake[]> {
  return (await mistakesOf(suite, judge)).filter(({ clause }) => wanted(clause));
}

async function learn(suite: Suite, judge: Referee): Promise<Mistake[]> {
  const mistakes = new Mistakes(suite.edition, otherEditions(suite));
  const clauses = applicable(suite.edition.clauses, judge).filter(hasRule);
  const unrun = new Set(clauses.map(({ id }) => id));
  const rehearsal = new Rehearsal(
    judge,
    (id) => judge.applies({ id }),
    (call, right) => {
      unrun.delete(call.id);
      mistakes.learn(call, right);
      return [];
    },
  );
  const cases = new Cases(judge, suite.generators, lawsOf(suite), 0);
  for (const example of cases.examples(suite)) await rehearsal.play(example);
  for (let index = 0; index < LESSONS[unrun.size > 0 ? 'most' : 'least']; index++)
    await rehearsal.play(cases.generated(index));
  const whyLegal = legalMistakes(judge);
  return clauses.flatMap(({ id }) => mistakes.of(id)).filter((one) => !whyLegal(one));
}

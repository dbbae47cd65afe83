import {
  type Edition,
  inForce,
  recordOf,
  same,
  type Scoped,
  type Suite,
  sameGame,
} from '@rulewright/spec';
import { lawsOf } from '../cases/cases.js';
import type { ParameterChange, RuleChange } from './diff-report.js';

/** What is compared of one item of a rulebook. */
interface Entry {
  text?: string;
  code?: string;
}

/** The parameters whose values differ between two editions. */
export function parameterChanges(before: Edition, after: Edition): ParameterChange[] {
  const [a, b] = [recordOf(before.parameters), recordOf(after.parameters)];
  return Object.keys({ ...a, ...b })
    .filter((name) => !same(a[name], b[name]))
    .map((name) => ({ name, old: a[name], new: b[name] }));
}

function compare(
  kind: RuleChange['kind'],
  before: ReadonlyMap<string, Entry>,
  after: ReadonlyMap<string, Entry>,
): RuleChange[] {
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((id) => {
    const [a, b] = [before.get(id), after.get(id)];
    const edited = a?.code !== b?.code ? 'recoded' : a?.text !== b?.text && 'reworded';
    const change = !a ? 'added' : !b ? 'removed' : edited;
    return change ? [{ kind, id, change, old: a?.text, new: b?.text }] : [];
  });
}

function entries<T extends Scoped & { id: string }>(
  items: readonly T[],
  { parameters }: Edition,
  entry: (item: T) => Entry,
): Map<string, Entry> {
  return new Map(inForce(items, parameters).map((item) => [item.id, entry(item)]));
}

const clausesOf = (edition: Edition): Map<string, Entry> =>
  entries(edition.clauses, edition, (clause) => ({
    text: clause.text(edition.parameters),
    code: 'rule' in clause ? String(clause.rule) : undefined,
  }));

export function clauseChanges(before: Edition, after: Edition): RuleChange[] {
  return compare('clause', clausesOf(before), clausesOf(after));
}

/** A phase that a parameter switches on or off is not listed, since the parameter's change is. */
function phaseChanges(before: Edition, after: Edition): RuleChange[] {
  const [a, b] = [before, after].map(({ phases }) => new Map(phases.map((one) => [one.id, one])));
  if (!a || !b) return [];
  const kept = [...a.keys()].filter((id) => b.has(id));
  const order = [...b.keys()].filter((id) => a.has(id));
  // Two copies of a ruleset share no function, and are told apart by their source.
  const alike = (id: string): boolean =>
    sameGame(before, after)
      ? a.get(id)?.run === b.get(id)?.run
      : String(a.get(id)?.run) === String(b.get(id)?.run);
  return [...new Set([...b.keys(), ...a.keys()])].flatMap((id): RuleChange[] => {
    const edited = alike(id) ? kept.indexOf(id) !== order.indexOf(id) && 'moved' : 'recoded';
    const change = !a.has(id) ? 'added' : !b.has(id) ? 'removed' : edited;
    return change ? [{ kind: 'phase', id, change }] : [];
  });
}

/** The clauses, laws, open points and features that differ between two suites. */
export function ruleChanges(before: Suite, after: Suite): RuleChange[] {
  const of = (kind: RuleChange['kind'], list: (suite: Suite) => Map<string, Entry>): RuleChange[] =>
    compare(kind, list(before), list(after));
  return [
    ...clauseChanges(before.edition, after.edition),
    ...phaseChanges(before.edition, after.edition),
    ...of('feature', ({ edition }) =>
      entries(edition.features, edition, ({ summary }) => ({ text: `${summary}.` })),
    ),
    ...of('open point', ({ edition }) =>
      entries(edition.openPoints, edition, ({ question, readings }) => ({
        text: [question, ...Object.values(readings)].join(' '),
      })),
    ),
    ...of('law', (suite) =>
      entries(lawsOf(suite), suite.edition, (law) => ({
        text: law.text(suite.edition.parameters),
      })),
    ),
  ];
}

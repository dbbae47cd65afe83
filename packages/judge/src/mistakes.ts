import {
  basesOf,
  type Edition,
  groupBy,
  hasRule,
  inForce,
  listOf,
  same,
  type Span,
} from '@rulewright/spec';
import { type RuleCall, type RuleHook, run } from './rulebook.js';
import {
  type Change,
  changedAt,
  changesOf,
  exaggerated,
  isPlain,
  type Path,
  TOO_HIGH,
  TOO_LOW,
  TURNED,
  watched,
} from './wrong-values.js';

/** A wrong version of one clause. */
export interface Mistake {
  /** The clause's id. */
  clause: string;
  /** What it does, such as `reads shotRange too high`. */
  name: string;
  /** Whether the clause's author wrote it. The others are derived. */
  written: boolean;
  /** Answers a call in place of the clause's rule. */
  answer: RuleHook;
}

/** The calls of a rule, with one kind of result, that are learnt from: the first ones, and then a sample. */
const LEARNING = { first: 60, every: 13 };

type Versions = [name: string, answer: RuleHook][];

const listed = (value: unknown): unknown =>
  value instanceof Set || value instanceof Map ? [...value] : value;

/** What the edition's own rule gives. */
export const rightValue: RuleHook = ({ rule, args, parameters }) => run(rule, args, parameters);

/**
 * Makes a referee run the rules with one mistake in them, or with none.
 * @param onCall - is told of each call of any rule
 */
export function withMistake(mistake: Mistake | undefined, onCall?: () => void): RuleHook {
  const hook: RuleHook = (call) => mistake?.answer(call);
  hook.wants = (id) => (): boolean => {
    onCall?.();
    return id === mistake?.clause;
  };
  return hook;
}

/** The same mistake, with its wrong numbers far off. */
export function coarser(mistake: Mistake): Mistake {
  return { ...mistake, answer: (call) => exaggerated(rightValue(call), mistake.answer(call)) };
}

/** Whether a mistake gives another value in this call. One that throws gives none. */
export function differs(
  { answer }: Pick<Mistake, 'answer'>,
  call: RuleCall,
  right: unknown,
): boolean {
  try {
    return !same(listed(answer(call)), listed(right));
  } catch {
    return false;
  }
}

/**
 * The mistakes of an edition's clauses. Those that an author wrote are known from the start. The
 * others follow from what a rule gives and which parameters it reads, so they are learnt from its calls.
 */
export class Mistakes {
  private readonly byClause = new Map<string, Map<string, Mistake>>();
  /** The clauses that give a chance. No single case can show that one is wrong, so they have no mistakes here. */
  private readonly byChance = new Set<string>();
  private readonly calls = new Map<string, number>();
  /** The other editions' versions of each clause. */
  private readonly elsewhere: Map<string, Mistake[]>;

  /**
   * @param others - the other editions of the game, whose versions of a rule are mistakes in this one
   * @param known - those that were learnt before
   */
  constructor(edition: Edition, others: readonly Edition[] = [], known: readonly Mistake[] = []) {
    this.elsewhere = groupBy(others.flatMap(rulesOf), ({ clause }) => clause);
    const inherited = basesOf(edition).flatMap(({ clauses }) => clauses.filter(hasRule));
    for (const { id, rule: own, mistakes = {} } of edition.clauses.filter(hasRule)) {
      // What was a mistake in the rule that a proposal replaces may be its new rule.
      if (inherited.some((one) => one.mistakes === mistakes && one.rule !== own)) continue;
      for (const [name, rule] of Object.entries(mistakes)) {
        const answer: RuleHook = ({ args, parameters }) => run(rule, args, parameters);
        this.add({ clause: id, name, written: true, answer });
      }
    }
    for (const mistake of known) this.add(mistake);
  }

  /** Those of one clause that are known so far. */
  of(id: string): Mistake[] {
    return this.byChance.has(id) ? [] : [...(this.byClause.get(id)?.values() ?? [])];
  }

  /** Adds the mistakes that one call of a rule suggests. */
  learn(call: RuleCall, right: unknown): void {
    if (call.use === 'chance') return void this.byChance.add(call.id);
    const kind = `${call.id} ${typeof right === 'boolean' ? right : typeof right}`;
    const count = (this.calls.get(kind) ?? 0) + 1;
    this.calls.set(kind, count);
    if (count > LEARNING.first && count % LEARNING.every > 0) return;
    // A narrower bound, or a shorter list to pick from, is no mistake: an engine may be anywhere within the right one.
    const versions: Versions =
      call.use === 'within'
        ? beyondBounds(right as Span)
        : call.use === 'pick'
          ? [['picks nothing', () => []]]
          : [
              ...wrongResults(call, right),
              ...misreadParameters(call, right),
              ...this.foreign(call, right),
            ];
    for (const [name, answer] of versions)
      this.add({ clause: call.id, name, written: false, answer });
  }

  private add(mistake: Mistake): void {
    const { clause, name } = mistake;
    const known = this.byClause.get(clause) ?? new Map<string, Mistake>();
    this.byClause.set(clause, known);
    if (!known.has(name)) known.set(name, mistake);
  }

  /** Another edition's version counts once it has been seen to differ, also from those before it in the list. */
  private foreign(call: RuleCall, right: unknown): Versions {
    const seen = [right];
    return (this.elsewhere.get(call.id) ?? []).flatMap(({ name, answer }): Versions => {
      if (!seen.every((value) => differs({ answer }, call, value))) return [];
      seen.push(answer(call));
      return [[name, answer]];
    });
  }
}

/** The rules of another edition, each as a mistake. */
function rulesOf({ id, clauses, parameters }: Edition): Mistake[] {
  return inForce(clauses.filter(hasRule), parameters).map((clause) => ({
    clause: clause.id,
    name: `follows ${id}`,
    written: false,
    answer: ({ args }): unknown => run(clause.rule, args, parameters),
  }));
}

const giving =
  (change: Change, ...path: string[]): RuleHook =>
  (call) =>
    changedAt(rightValue(call), path, change);

/** A bound that is open at one end cannot be passed there. */
function beyondBounds({ least, most }: Span): Versions {
  const versions: Versions = [];
  if (most < Infinity) versions.push(['goes above its bound', giving(TOO_HIGH, 'most')]);
  if (least > -Infinity) versions.push(['goes below its bound', giving(TOO_LOW, 'least')]);
  return versions;
}

function wrongResults(call: RuleCall, right: unknown): Versions {
  if (right === undefined)
    return isConstant(call, right) ? [] : [['gives nothing', () => undefined]];
  if (typeof right === 'boolean') {
    const stuck: Versions = [
      ['always says yes', () => true],
      ['always says no', () => false],
    ];
    return [['is turned round', giving(TURNED)], ...(isConstant(call, right) ? [] : stuck)];
  }
  // A rule that gives one of the game's objects has picked it, and has not decided its fields.
  if (isPlain(right) && call.use !== 'apply') {
    if (candidatesOf(call, right).length > 0) return [['picks another', pickAnother]];
    if ('id' in right || call.args.includes(right)) return [];
  }
  const whole = changesOf(right).map((change): Versions[0] => [
    `is ${change.name}`,
    giving(change),
  ]);
  const fields = isPlain(right) ? Object.entries(right) : [];
  return [
    ...(call.use === 'apply' ? ([['is ignored', () => ({})]] as Versions) : whole),
    ...fields.flatMap(([field, value]) =>
      changesOf(value).map((change): Versions[0] => [
        `has ${field} ${change.name}`,
        giving(change, field),
      ]),
    ),
  ];
}

/** The list among a call's arguments from which a value was picked. */
function candidatesOf({ args }: RuleCall, picked: unknown): unknown[] {
  return args.map(listOf).find((list) => list.includes(picked)) ?? [];
}

function pickAnother(call: RuleCall): unknown {
  const right = rightValue(call);
  return candidatesOf(call, right).find((one) => one !== right) ?? right;
}

/** The wrong parameters are kept, since copying them would take longer than most rules do. */
function misreading(path: Path, change: Change): RuleHook {
  let last: { right: unknown; wrong: unknown } | undefined;
  return ({ rule, args, parameters: right }) => {
    if (!last || last.right !== right) last = { right, wrong: changedAt(right, path, change) };
    return run(rule, args, last.wrong);
  };
}

function misreadParameters({ rule, args, parameters }: RuleCall, right: unknown): Versions {
  const versions: Versions = [];
  const spy = watched(parameters, (path, value) => {
    // A rule that only hands on a parameter has these mistakes already, as those of its result.
    if (args.length === 0 && value === right) return;
    for (const change of changesOf(value)) {
      versions.push([`reads ${path.join('.')} ${change.name}`, misreading(path, change)]);
    }
  });
  run(rule, args, spy);
  return versions;
}

/**
 * Whether a rule never looks at its arguments, as in "a friend is not in the way". Always giving
 * that answer is then no mistake. It is tried on objects that throw when they are touched.
 */
function isConstant({ rule, args, parameters }: RuleCall, right: unknown): boolean {
  if (args.some((one) => typeof one !== 'object')) return false;
  const untouchable = (): object => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    return proxy;
  };
  const shared = untouchable();
  try {
    return [untouchable, () => shared, () => undefined].every((make) =>
      same(run(rule, args.map(make), parameters), right),
    );
  } catch {
    return false;
  }
}

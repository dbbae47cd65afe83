import { setImmediate } from 'node:timers/promises';
import { applicable, type Clause, recordOf, shareCode, type Suite } from '@rulewright/spec';
import { checkFeatures, featuresOf } from '../engines/negotiate.js';
import { checkOptions, type RunOptions } from '../run-options.js';
import { lineageOf } from '../rulesets/lineage.js';
import { UsageError } from '../usage-error.js';
import { VERSION } from '../version.js';
import { someOf } from '../diagnosis/words.js';
import { behaviourChanges } from './behaviour.js';
import { brokenLaws } from './broken-laws.js';
import { Causes } from './causes.js';
import { CODE } from './edits.js';
import type { Diff, UnseenChange } from './diff-report.js';
import { findingsOf } from './findings.js';
import { parameterChanges, ruleChanges } from './rule-changes.js';
import { messagesOf, schemaChanges } from './schema-changes.js';
import { type Pair, Side } from './side.js';
import { Survey } from './survey.js';

/** The cases between two pauses, in which timers and signals get their turn. */
const STRETCH = 100;
/** How many times the usual cases are played before an edit is said to make no difference. */
const SECOND_LOOK = 3;

/** How to compare two sides. `features` keeps both to some of theirs. */
export type DiffOptions = Pick<RunOptions, 'seed' | 'cases' | 'features' | 'onProgress'>;

/**
 * Compares two editions or proposals. It runs their specs, and needs no engine.
 * @throws UsageError if an option does not fit them, or they have no case in common.
 */
export async function diffSuites(
  before: Suite,
  after: Suite,
  options: DiffOptions = {},
): Promise<Diff> {
  const { seed = 1, features, onProgress } = options;
  checkOptions(after, { seed, cases: options.cases });
  if (features) checkBoth(features, before, after);
  const pair: Pair = [new Side(before, features), new Side(after, features)];
  if (!shareCode(before.edition, after.edition)) {
    [pair[1].rival, pair[0].rival] = pair;
  }
  const causes = new Causes(pair);
  const survey = new Survey(causes, seed);
  const playUpTo = async (total: number): Promise<void> => {
    while (survey.counts.generated < total) {
      survey.step();
      onProgress?.({ stage: 'cases', done: survey.counts.generated, total });
      if (survey.counts.generated % STRETCH === 0) await setImmediate();
    }
  };
  await playUpTo(options.cases ?? survey.usual);
  if (options.cases === undefined && survey.wanting) await playUpTo(survey.usual * SECOND_LOOK);
  const doubts = [...survey.unreached].map(
    ([{ edition }, { count, reason }]) =>
      `${edition.id} cannot reach ${count.toLocaleString('en')} of the other side's cases, so those were not compared. The first: ${reason}`,
  );
  const { compared, undecided } = survey.counts;
  if (compared === undecided) {
    const ids = `${before.edition.id} and ${after.edition.id}`;
    const unsound =
      undecided > 0 ? ['Their outputs do not pass their own schemas and clauses.'] : [];
    throw new UsageError(
      [`No case could be compared between ${ids}.`, ...unsound, ...doubts].join('\n'),
    );
  }
  if (undecided > 0)
    doubts.push(
      `${undecided.toLocaleString('en')} of the cases end otherwise, and could not be compared: a side's own clauses reject its output, or cannot judge it.`,
    );

  const working = (id: string): void => onProgress?.({ stage: 'shrinking', id });
  const found = {
    parameters: parameterChanges(before.edition, after.edition),
    rules: ruleChanges(before, after),
    schemas: schemaChanges(messagesOf(before.edition), messagesOf(after.edition)),
    changes: behaviourChanges(await findingsOf(survey.groups, causes, working), causes, compared),
    laws: await brokenLaws(
      pair,
      { seed, effort: (options.cases ?? survey.usual) / survey.usual },
      working,
    ),
  };
  const unseen = unseenIn(found, survey);
  if (survey.carried > 0 && found.changes.length === 0)
    doubts.push(
      `One side cannot reach ${survey.carried.toLocaleString('en')} of the other's cases. They were carried across, and that may hide a difference.`,
    );
  return {
    format: 1,
    suite: VERSION,
    old: before.edition.id,
    new: after.edition.id,
    ...((before.edition.base ?? after.edition.base) && {
      proposals: {
        old: before.edition.base && lineageOf(before.edition),
        new: after.edition.base && lineageOf(after.edition),
      },
    }),
    seed,
    ...(features && { features: [...features] }),
    defaultCases: survey.usual,
    cases: survey.counts,
    ...found,
    unseen,
    doubts: [...doubts, ...(found.changes.length > 0 ? [] : unshown(unseen, causes, survey))],
    notes: [],
  };
}

/** A feature that only one side has is kept for that side. */
function checkBoth(features: readonly string[], ...suites: Suite[]): void {
  for (const { edition } of suites) {
    const others = suites
      .flatMap((one) => featuresOf(one.edition))
      .filter((one) => !featuresOf(edition).includes(one));
    checkFeatures(
      edition,
      features.filter((one) => !others.includes(one)),
    );
  }
}

/** Doubts for the clauses that are sure to have changed, or to be new, although no case shows it. */
function unshown(unseen: UnseenChange[], causes: Causes, { exercised }: Survey): string[] {
  // Where only words have changed, the two sides run the same code on the same values.
  if (causes.together.names.length === 0) return [];
  const [before, after] = causes.pair;
  const changed = (side: Side): Clause[] =>
    applicable(side.edition.clauses, side.referee).filter((clause) =>
      unseen.some(({ kind, id }) => kind === 'clause' && id === clause.id),
    );
  const ids = [...new Set(causes.pair.flatMap(changed).map(({ id }) => id))];
  // An edit that matters only in scenes which one side cannot reach is reported separately, and
  // more cases would not show it.
  const idle = ids.filter((id) => !exercised.compared.has(id) && !exercised.beyond.has(id));
  const oldValues = {
    ...recordOf(after.edition.parameters),
    ...recordOf(before.edition.parameters),
  };
  const renumbered = changed(after)
    .filter(
      ({ id, text }) =>
        exercised.compared.has(id) && text(oldValues) !== text(after.edition.parameters),
    )
    .map(({ id }) => id);
  return [
    idle.length > 0 &&
      `No compared case exercised ${someOf(idle)}. Run more --cases, or add a generator that makes such scenes.`,
    renumbered.length > 0 &&
      `A value has changed in ${someOf(renumbered)}, and no case showed it. It may need more --cases, or be a bound that the model's own choices stay clear of.`,
  ].filter((one) => typeof one === 'string');
}

function unseenIn(
  { parameters, rules, changes }: Pick<Diff, 'parameters' | 'rules' | 'changes'>,
  { exercised }: Survey,
): UnseenChange[] {
  const seen = new Set(changes.flatMap(({ id, also, causes }) => [id, ...also, ...causes]));
  const coded = seen.has(CODE);
  const beyond = (id: string): boolean => exercised.beyond.has(id) && !exercised.compared.has(id);
  const edits: UnseenChange[] = [
    ...parameters
      .filter((one) => !coded || (one.old !== undefined && one.new !== undefined))
      .map(({ name }): UnseenChange => ({ kind: 'parameter', id: name, beyond: false })),
    ...rules.flatMap(({ kind, id }) =>
      kind === 'clause' || (kind === 'phase' && !coded) ? [{ kind, id, beyond: beyond(id) }] : [],
    ),
  ];
  return edits.filter(({ kind, id }) => kind === 'phase' || !seen.has(id));
}

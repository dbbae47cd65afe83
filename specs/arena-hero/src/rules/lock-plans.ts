import { Chapter, groupBy, recordOf } from '@rulewright/spec';
import type { Source, Submission } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import type { Action, Tick } from '../state/tick.js';
import { isPlayable } from './plans/actions.js';
import { planDetails, planReceipts, planSchemaOnly, whichError } from './plans/clauses.js';
import { planFlaws } from './plans/plan-flaws.js';
import { naturalReceipt, rejectionIsFixed } from './plans/receipt.js';

export const chapter = new Chapter<ArenaParameters>({
  needs: ['plans', ['combat', 'movement', 'beacon', 'economy']],
});

export const planAllOrNothing = chapter.clause({
  id: 'plans.all-or-nothing',
  title: 'A plan counts whole or not at all',
  text: () => 'A rejected plan changes nothing: none of its actions counts, and its slot is kept.',
  /** Whether a plan gets into its slot. */
  rule: (accepted: boolean): boolean => accepted,
});

export const planLastStands = chapter.clause({
  id: 'plans.last-stands',
  title: 'The last plan stands',
  text: () =>
    'A player has one `AGENT` slot and one `MANUAL` slot. An accepted plan replaces all that was ' +
    'in its slot.',
  /** Which of the plans for one slot count. */
  rule: (plans: Submission[]): Submission[] => plans.slice(-1),
  mistakes: {
    'keeps the first plan': (plans) => plans.slice(0, 1),
    'merges the plans': (plans) => plans,
  },
});

export const planManualFirst = chapter.clause({
  id: 'plans.manual-first',
  title: 'Manual overrides Agent',
  text: () =>
    'Each object takes its Manual action if it has one, even `WAIT`; otherwise its Agent action; ' +
    'otherwise it waits.',
  /** Whether an object takes its Manual action. */
  rule: (manual: Action | undefined): boolean => manual !== undefined,
  mistakes: { 'ignores a Manual `WAIT`': (manual) => (manual?.type ?? 'WAIT') !== 'WAIT' },
});

export const lockPlansPhase: ArenaPhase = {
  id: 'lock-plans',
  run(tick, trace) {
    const { plans } = tick.input;
    const counting = plans.filter((submission, index) =>
      trace.decide(planAllOrNothing, review(submission, index, tick, trace)),
    );
    for (const own of groupBy(counting, ({ player_id }) => player_id).values()) {
      const agent = slot('AGENT', own, tick, trace);
      const manual = slot('MANUAL', own, tick, trace);
      const manuals = own.filter(({ source }) => source === 'MANUAL').length;
      for (const id of new Set([...agent.keys(), ...manual.keys()])) {
        const overridden = manuals > 0 && trace.decide(planManualFirst, manual.get(id));
        const action = (overridden ? manual : agent).get(id);
        if (action) tick.actions.set(id, action);
      }
      if (manuals > 0) trace.citeEverywhere(planManualFirst);
      if (manuals > 1 || own.length - manuals > 1) trace.citeEverywhere(planLastStands);
    }
    if (counting.length < plans.length) trace.citeEverywhere(planAllOrNothing);
  },
};

/** Decides whether a plan is accepted, and gives it its receipt. */
function review(submission: Submission, index: number, tick: Tick, trace: ArenaTrace): boolean {
  const subject = `plan ${index + 1}`;
  const flaws = planFlaws(submission, tick.board, tick.number, trace);
  const certain = flaws.filter(({ open }) => !open);
  const accepted =
    trace.decide(planReceipts, certain.length) &&
    flaws.every(({ open }) => !open || trace.choose(open, subject) === 'accepted');

  const acts = accepted && actionsIn(submission, tick).some(([, { type }]) => type !== 'WAIT');
  const clause = certain[0]?.clause ?? (acts ? planSchemaOnly : planReceipts);
  trace.cite(planReceipts, subject);
  trace.cite(clause, subject);
  for (const flaw of certain) trace.cite(flaw.clause, subject, 'accepted');
  if (new Set(certain.map(({ part }) => part)).size > 1) trace.cite(planDetails, subject);
  if (!accepted && !rejectionIsFixed(flaws)) trace.choose(whichError, subject);
  tick.receipts.push(
    trace.free(naturalReceipt, { index, subject, flaws, accepted, clause }, trace),
  );
  return accepted;
}

/** The actions in one of a player's slots, by the id of their object. */
function slot(
  source: Source,
  plans: Submission[],
  tick: Tick,
  trace: ArenaTrace,
): Map<string, Action> {
  const sent = plans.filter((one) => one.source === source);
  const standing = sent.length > 1 ? trace.decide(planLastStands, sent) : sent;
  const actions = new Map<string, Action>();
  for (const plan of standing)
    for (const [id, action] of actionsIn(plan, tick)) actions.set(id, action);
  return actions;
}

function actionsIn({ player_id, plan }: Submission, { board, trace }: Tick): [string, Action][] {
  const { unit_actions, core_action } = recordOf(plan);
  const actions = Object.entries(recordOf(unit_actions));
  const core = board.coreOf(player_id);
  if (core) actions.push([core.id, core_action]);
  return actions.filter((entry): entry is [string, Action] =>
    isPlayable(entry[1], trace.parameters),
  );
}

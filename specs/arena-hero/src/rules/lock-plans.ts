import { Chapter, groupBy, taking } from '@rulewright/spec';
import type { Difference } from '../judge/finding.js';
import { misfit, rejection, rejectionIsFixed } from '../judge/receipt.js';
import type { Plan, Submission } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import type { Action, Tick } from '../state/tick.js';
import { detailOrder, receipts, schemaOnly, whichError } from './plans/clauses.js';
import { planFlaws } from './plans/plan-flaws.js';

export const chapter = new Chapter<ArenaParameters>({
  needs: ['plans', ['combat', 'movement', 'beacon', 'economy']],
});

const allOrNothing = chapter.clause({
  id: 'plans.all-or-nothing',
  text: () => 'A rejected plan changes nothing: none of its actions counts, and its slot is kept.',
});

const lastStands = chapter.clause({
  id: 'plans.last-stands',
  text: () =>
    'A player has one `AGENT` slot and one `MANUAL` slot. An accepted plan replaces all that was ' +
    'in its slot.',
});

const manualFirst = chapter.clause({
  id: 'plans.manual-first',
  text: () =>
    'Each object takes its Manual action if it has one, even `WAIT`; otherwise its Agent action; ' +
    'otherwise it waits.',
});

export const lockPlans: ArenaPhase = {
  id: 'lock-plans',
  run(tick, trace) {
    const { plans } = tick.input;
    const accepted = plans.filter((submission, index) => accept(submission, index, tick, trace));
    const count = tick.answer?.receipts?.length ?? 0;
    if (tick.answer && trace.features.has('plans') && count !== plans.length) {
      const wrong = { subject: 'receipts', field: 'count', expected: plans.length, actual: count };
      tick.found.push({ ...wrong, otherwise: receipts.id, reach: 'apart', decidedBy: [] });
    }

    for (const sent of groupBy(accepted, ({ player_id }) => player_id).values()) {
      const agent = sent.filter(({ source }) => source === 'AGENT');
      const manual = sent.filter(({ source }) => source === 'MANUAL');
      // Manual actions are set last, over the Agent's.
      for (const standing of [agent.at(-1), manual.at(-1)]) {
        for (const [id, action] of actionsOf(standing, tick)) tick.actions.set(id, action);
      }
      if (manual.length > 0) trace.citeEverywhere(manualFirst);
      if (agent.length > 1 || manual.length > 1) trace.citeEverywhere(lastStands);
    }
    if (accepted.length < plans.length) trace.citeEverywhere(allOrNothing);
  },
};

function actionsOf(submission: Submission | undefined, tick: Tick): [string, Action][] {
  if (!submission) return [];
  const { unit_actions, core_action } = submission.plan as Plan;
  const actions: [string, Action][] = Object.entries(unit_actions ?? {});
  const core = tick.board.coreOf(submission.player_id);
  return core && core_action ? [...actions, [core.id, core_action]] : actions;
}

/** Decides whether a plan is accepted, and holds the engine's receipt against that. */
function accept(submission: Submission, index: number, tick: Tick, trace: ArenaTrace): boolean {
  const subject = `plan ${index + 1}`;
  const flaws = planFlaws(submission, tick.board, tick.number, trace.parameters);
  const grave = flaws.filter(({ excuse }) => !excuse);
  const accepted =
    grave.length === 0 &&
    flaws.every(({ excuse }) => excuse && trace.choose(excuse, subject) === 'accepted');
  const expected = accepted ? { accepted } : rejection(grave.length > 0 ? grave : flaws);
  tick.receipts.push(expected);

  const acts = accepted && actionsOf(submission, tick).some(([, { type }]) => type !== 'WAIT');
  const deciding = grave[0]?.clause ?? (acts ? schemaOnly : receipts);
  trace.cite(receipts, subject);
  trace.cite(deciding, subject);
  for (const { clause } of grave) trace.cite(clause, subject, 'accepted');
  if (new Set(grave.map(({ part }) => part)).size > 1) trace.cite(detailOrder, subject);
  if (!accepted && !rejectionIsFixed(flaws)) trace.observe(taking(whichError, 'any'));

  const { answer } = tick;
  const actual = answer?.receipts?.length === tick.input.plans.length && answer.receipts[index];
  if (!actual) return accepted;
  const wrong = (otherwise: string, reach: Difference['reach']): void => {
    const mismatch = { subject, field: 'receipt', expected, actual };
    const decidedBy = reach === 'spreads' ? [[subject, 'accepted'] as const] : [];
    tick.found.push({ ...mismatch, otherwise, reach, decidedBy, direct: true, at: trace.now() });
  };
  if (actual.accepted !== accepted) wrong(deciding.id, 'spreads');
  else if (!accepted) {
    const broken = misfit(actual, flaws);
    if (broken) wrong(broken, 'local');
  }
  return accepted;
}

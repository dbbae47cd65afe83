import type { AnswerOutcome, Outcome, Step } from '../messages/index.js';
import { playAiTurns } from '../rules/ai.js';
import { everyStep, untouched } from '../rules/state.js';
import { Play } from '../state/play.js';
import { compareOutcome } from './compare.js';
import { type PartyJudge, playOf, shownTo } from './shown.js';
import { checkMovedApart } from './start.js';
import { checkEventsEnd, checkLogEnds, checkTurnGoesOn } from './turns.js';
import { writeOutcome } from './write.js';

/** Plays the start, and then each step. */
export function playScript(judge: PartyJudge): void {
  const { state: encounter, answer } = judge;
  playStep(judge, undefined, answer?.start);
  if (encounter.closed) return;
  const steps = judge.decide(everyStep, encounter.input.steps);
  const [expected, actual] = [steps.length, answer?.steps?.length ?? 0];
  if (answer && expected !== actual) {
    judge.fail(everyStep, { subject: 'the answer, steps', field: 'length', expected, actual });
  }
  for (const [n, step] of steps.entries()) playStep(judge, step, answer?.steps?.[n]);
}

/**
 * Plays one more step: as the engine did if there is an outcome, and else by the plainest choices.
 * @param order - the step, or nothing for the start
 */
export function playStep(judge: PartyJudge, order?: Step, outcome?: AnswerOutcome): void {
  inStep(judge, order, outcome, (play) => {
    if (!outcome) judge.state.outcomes.push(writeOutcome(judge, play));
    if (!judge.state.active) return;
    judge.cite(untouched, 'the outcome');
    compareOutcome(judge, play);
  });
}

/** Plays one more step only to see what the next one finds, and so writes no outcome. */
export function planStep(judge: PartyJudge, order: Step): void {
  inStep(judge, order, undefined);
}

/** Plays one more step of a live game. There is no outcome if the rules say nothing of that step, and the game goes on. */
export function liveStep(judge: PartyJudge, order: Step): Outcome | undefined {
  let outcome: Outcome | undefined;
  judge.state.closed = false;
  inStep(judge, order, undefined, (play) => (outcome = writeOutcome(judge, play)));
  return outcome;
}

function inStep(
  judge: PartyJudge,
  order: Step | undefined,
  outcome: AnswerOutcome | undefined,
  conclude?: (play: Play) => void,
): void {
  const encounter = judge.state;
  if (encounter.closed) return;
  judge.step({
    label: order ? `step ${encounter.played}` : 'start',
    alone: !outcome,
    begin() {
      shownTo(judge).beginStep(outcome, judge.parameters);
      return (encounter.play = new Play(encounter, judge, order));
    },
    play(play) {
      judge.cite(everyStep, 'the outcome');
      if (outcome && !outcome.state && (order || outcome.accepted)) {
        judge.fail(everyStep, { subject: 'the outcome', field: 'state', expected: 'the state' });
      }
      judge.runPhases(outcome && ((phase) => checkAfter(judge, phase)));
      // A proposal's phase may have felled the entity whose turn it is.
      if (play.queueAtFall) playAiTurns(play);
      if (outcome) checkEventsEnd(judge);
      conclude?.(play);
    },
  });
  encounter.played++;
  encounter.closed ||= !judge.sound || !encounter.active;
}

/** Holds the engine to what a phase has left undone, before the next one builds on it. */
function checkAfter(judge: PartyJudge, phase: string): void {
  const { active } = judge.state;
  if (phase === 'order' && !active) checkMovedApart(judge);
  if (phase === 'order' && active && !playOf(judge).turnBegan) checkTurnGoesOn(judge, active);
  if (phase === 'ai-turns' && active) checkLogEnds(judge, active);
}

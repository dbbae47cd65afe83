import { Chapter, StepTrace } from '@rulewright/spec';
import type { Encounter } from './encounter.js';
import { compareOutcome, untouched } from './judge/compare.js';
import { writeOutcome } from './judge/write.js';
import { Play } from './play.js';
import type { AnswerOutcome, PartyParameters, Step } from './wire/index.js';

export const chapter = new Chapter<PartyParameters>();

const everyStep = chapter.clause({
  id: 'script.outcomes',
  origin: 'ruling',
  text: () => 'An answer has one outcome for the start and one for each step, each with its state.',
});

/** Plays the start, and then each step. */
export function playScript(encounter: Encounter): void {
  const { input, answer, trace } = encounter;
  playOne(encounter, undefined, answer?.start);
  if (encounter.closed) return;
  const [expected, actual] = [input.steps.length, answer?.steps?.length ?? 0];
  if (answer && expected !== actual) {
    const step = new StepTrace(trace, 'the answer');
    step.expect(everyStep, 'steps', 'length', expected, actual);
    encounter.differences.push(...step.commit());
    encounter.closed = true;
  }
  for (const [n, step] of input.steps.entries()) playStep(encounter, step, answer?.steps?.[n]);
}

/** Plays one more step: as the engine did if there is an outcome, and else by the plainest choices. */
export function playStep(encounter: Encounter, step: Step, outcome?: AnswerOutcome): void {
  playOne(encounter, step, outcome);
}

function playOne(encounter: Encounter, order: Step | undefined, outcome?: AnswerOutcome): void {
  if (encounter.closed) return;
  const step = new StepTrace(encounter.trace, order ? `step ${encounter.played}` : 'start');
  const play = new Play(encounter, step, order, outcome);
  step.run(() => {
    step.cite(everyStep, 'the outcome');
    if (outcome && !outcome.state && (order || outcome.accepted)) {
      step.fail(everyStep, { subject: 'the outcome', field: 'state', expected: 'the state' });
    }
    encounter.play = play;
    encounter.trace.runPhases(encounter);
    if (encounter.active) step.cite(untouched, 'the outcome');
    if (!outcome) encounter.outcomes.push(writeOutcome(play));
    if (encounter.active) compareOutcome(play, outcome);
  });
  encounter.played++;
  encounter.differences.push(...step.commit());
  encounter.closed ||= !step.sound || !encounter.active;
}

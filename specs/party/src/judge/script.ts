import { Chapter } from '@rulewright/spec';
import type { Encounter } from '../state/encounter.js';
import { compareOutcome, untouched } from './compare.js';
import { writeOutcome } from './write.js';
import { Play } from '../state/play.js';
import type { AnswerOutcome, PartyParameters, Step } from '../messages/index.js';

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
    trace.fail(everyStep, { subject: 'the answer, steps', field: 'length', expected, actual });
  }
  for (const [n, step] of input.steps.entries()) playStep(encounter, step, answer?.steps?.[n]);
}

/** Plays one more step: as the engine did if there is an outcome, and else by the plainest choices. */
export function playStep(encounter: Encounter, step: Step, outcome?: AnswerOutcome): void {
  playOne(encounter, step, outcome);
}

function playOne(encounter: Encounter, order: Step | undefined, outcome?: AnswerOutcome): void {
  if (encounter.closed) return;
  const step = encounter.trace;
  step.step({
    label: order ? `step ${encounter.played}` : 'start',
    alone: !outcome,
    begin: () => new Play(encounter, step, order, outcome),
    play(play) {
      step.cite(everyStep, 'the outcome');
      if (outcome && !outcome.state && (order || outcome.accepted)) {
        step.fail(everyStep, { subject: 'the outcome', field: 'state', expected: 'the state' });
      }
      encounter.play = play;
      step.runPhases();
      if (encounter.active) step.cite(untouched, 'the outcome');
      if (!outcome) encounter.outcomes.push(writeOutcome(play));
      if (encounter.active) compareOutcome(play, outcome);
    },
  });
  encounter.played++;
  encounter.closed ||= !step.sound || !encounter.active;
}

import { Chapter, type Phase, StepTrace } from '@rulewright/spec';
import type { Encounter } from './encounter.js';
import { compareOutcome, untouched } from './judge/compare.js';
import { writeOutcome } from './judge/write.js';
import { Play } from './play.js';
import { playAiTurns } from './rules/ai.js';
import { settleBleedout } from './rules/bleedout.js';
import { request } from './rules/requests.js';
import { settleStances } from './rules/stances.js';
import { start } from './rules/start.js';
import { notEarly, scan } from './rules/timeout.js';
import type { Party } from './shapes.js';
import type { AnswerOutcome, DiceTable, PartyParameters, Step } from './wire/index.js';

export const chapter = new Chapter<PartyParameters>();

const everyStep = chapter.clause({
  id: 'script.outcomes',
  origin: 'ruling',
  text: () => 'An answer has one outcome for the start and one for each step, each with its state.',
});

export const opening: Phase<Party> = {
  id: 'start',
  run: (encounter) =>
    playOne(encounter, encounter.input.start.dice, encounter.answer?.start, start),
};

export const script: Phase<Party> = {
  id: 'steps',
  run(encounter, trace) {
    const { input, answer } = encounter;
    if (encounter.closed) return;
    const [expected, actual] = [input.steps.length, answer?.steps?.length ?? 0];
    if (answer && expected !== actual) {
      const step = new StepTrace(trace, 'the answer');
      step.expect(everyStep, 'steps', 'length', expected, actual);
      encounter.differences.push(...step.commit());
      encounter.closed = true;
    }
    for (const [n, step] of input.steps.entries()) playStep(encounter, step, answer?.steps?.[n]);
  },
};

/** Plays one more step: as the engine did if there is an outcome, and else by the plainest choices. */
export function playStep(encounter: Encounter, step: Step, outcome?: AnswerOutcome): void {
  playOne(encounter, step.op === 'advance' ? undefined : step.dice, outcome, (play) => {
    switch (step.op) {
      case 'act':
        return request(play, step);
      case 'end-turn':
        return request(play, {
          ...step,
          action: { type: 'END_TURN', entityId: step.entityId ?? '' },
        });
      case 'watchdog':
        return scan(play);
      case 'advance':
        play.otherwise = notEarly;
        encounter.now += step.ms;
    }
  });
}

function playOne(
  encounter: Encounter,
  dice: DiceTable | undefined,
  outcome: AnswerOutcome | undefined,
  work: (play: Play) => void,
): void {
  if (encounter.closed) return;
  const first = encounter.played === 0;
  const step = new StepTrace(encounter.trace, first ? 'start' : `step ${encounter.played}`);
  const play = new Play(encounter, step, dice, outcome);
  step.run(() => {
    step.cite(everyStep, 'the outcome');
    if (outcome && !outcome.state && !(first && !outcome.accepted)) {
      step.fail(everyStep, { subject: 'the outcome', field: 'state', expected: 'the state' });
    }
    work(play);
    if (encounter.active) {
      playAiTurns(play);
      settleStances(play);
      settleBleedout(play);
      step.cite(untouched, 'the outcome');
    }
    if (!outcome) encounter.outcomes.push(writeOutcome(play));
    if (encounter.active) compareOutcome(play, outcome);
  });
  encounter.played++;
  encounter.differences.push(...step.commit());
  encounter.closed ||= !step.sound || !encounter.active;
}

import type { Judged } from '@rulewright/kit';
import { type Mismatch, recordOf } from '@rulewright/spec';
import type { AnswerStep, Input, Scifi, Step, World } from '@rulewright/spec-scifi';
import { type Actor, miscounted, playStep, type Shot } from '@rulewright/spec-scifi/toolkit';

/** One step of an answer, with what the rules know and no answer shows. */
export interface Moment {
  step: Step;
  /** Up to the tick that is wrong. */
  result: AnswerStep;
  /** The ticks played, before the step and after it. */
  ticks: [before: number, after: number];
  /** As the answer has it, before the step and after it. */
  worlds: [before: World, after: World];
  /** As the rules have them after the step. There are none once the judge has given up. */
  actors: readonly Actor[];
  /** The shots that have struck nobody yet. */
  shots: readonly Shot[];
}

/** A unit in a tick in which it fired, or its shield changed. */
export interface Change {
  tick: number;
  what: 'fired' | 'shielded' | 'hit';
  actor: Actor;
  /** The shots that struck it in that tick. */
  struckBy: Shot[];
}

/** An answer, as the rules follow it up to the first tick that is wrong. */
export interface Replay {
  moments: Moment[];
  changes: Change[];
  /** What is wrong in the last moment, if anything is. */
  mismatches: Mismatch[];
  /** The units whose reserve is wrong. */
  miscounted: Actor[];
}

export function replay(input: Input, { answer, referee }: Judged<Scifi>): Replay {
  const mismatches = referee.judge(input, answer).violations.flatMap((one) => one.mismatches);
  // The run begins with no steps, and is given them one at a time.
  const [steps, results]: [Step[], AnswerStep[]] = [[], []];
  const run = referee.follow({ ...input, steps }, { steps: results });
  const match = run.state;
  const [moments, changes]: [Moment[], Change[]] = [[], []];
  const snapshot = (): Actor[] => match.scene.actors.map((one) => ({ ...one }));
  let [actors, shots, world, time] = [snapshot(), match.scene.shots, input.world, 0];

  const noteChanges = (): void => {
    const [earlier, flying, tick] = [actors, shots, match.clock];
    [actors, shots] = [snapshot(), match.scene.shots];
    for (const [n, actor] of actors.entries()) {
      const struckBy = flying.filter(({ actionId }) =>
        match.tick?.hits.some((hit) => hit.actionId === actionId && hit.targetId === actor.id),
      );
      if (actor.shotCooldown?.from === tick) changes.push({ tick, what: 'fired', actor, struckBy });
      if (actor.pooledShield === earlier[n]?.pooledShield) continue;
      changes.push({ tick, what: actor.pooledShield?.worn ? 'hit' : 'shielded', actor, struckBy });
    }
  };

  for (const [n, step] of input.steps.entries()) {
    const whole = answer.steps[n];
    const judging = run.sound;
    if (!whole || (!judging && mismatches.length > 0)) break;
    // A right answer is cut short where the engine's went wrong.
    const played =
      step.op === 'wait' ? { ...step, ticks: Math.min(step.ticks, whole.ticks.length) } : step;
    steps.push(played);
    results.push(whole);
    if (judging) playStep(match, run, played, n, noteChanges);
    const wrong = !run.sound && mismatches.length > 0 && match.clock > time;
    const result = wrong ? { ...whole, ticks: whole.ticks.slice(0, match.clock - time) } : whole;
    moments.push({
      step,
      result,
      ticks: [time, (time += result.ticks.length)],
      worlds: [world, (world = worldAfter(world, result))],
      ...(judging ? { actors, shots } : { actors: [], shots: [] }),
    });
  }
  return { moments, changes, mismatches, miscounted: miscounted(run) };
}

export const numberOr = (value: unknown, otherwise: number): number =>
  typeof value === 'number' ? value : otherwise;

/** What the answer leaves out stays as it was. A wait has no frames, and so no facings. */
export function worldAfter(world: World, { ticks, frames }: AnswerStep): World {
  const last = ticks.at(-1);
  return {
    ...world,
    units: world.units.map((unit) => {
      const { x, y, energyReserve } = { ...unit, ...last?.units[unit.id] };
      const self = recordOf(frames?.[unit.id]?.self);
      return {
        ...unit,
        x,
        y,
        energyReserve,
        upperBodyFacingDegrees: numberOr(self.upperBodyFacingDegrees, unit.upperBodyFacingDegrees),
        lowerBodyFacingDegrees: numberOr(self.lowerBodyFacingDegrees, unit.lowerBodyFacingDegrees),
      };
    }),
    objects: world.objects?.map((one) => {
      const { x, y } = { ...one, ...last?.objects?.[one.id] };
      return { ...one, x, y };
    }),
  };
}

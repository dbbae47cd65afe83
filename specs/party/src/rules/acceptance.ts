import type { Attempt } from '@rulewright/spec';
import type { PartyParameters } from '../messages/index.js';
import type { Play } from '../state/play.js';

/** The conditions of a request. */
export type Conditions = Attempt<PartyParameters>;

export const REQUEST = 'the request';

/** Accepts or refuses the step's request. */
export function acceptOrRefuse(play: Play, attempt: Conditions): void {
  const { trace, openPoints } = play;
  const readings = attempt.passes ? openPoints.map((point) => trace.choose(point, REQUEST)) : [];
  play.accepted = trace.free(acceptance, attempt, readings);
}

/** An engine is free to decide otherwise where it does not claim the ruling that decides. */
export function acceptance(attempt: Conditions, readings: string[]): boolean {
  return attempt.passes && !readings.includes('refused');
}

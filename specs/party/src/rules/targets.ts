import { Chapter } from '@rulewright/spec';
import type { Cell, PartyParameters } from '../messages/index.js';
import type { PartyClause, PartyTrace } from '../shapes.js';
import type { Action } from '../state/action.js';
import { type Encounter, type Fighter, stands } from '../state/encounter.js';
import { distance, steps, straightSteps } from '../state/grid.js';
import type { Play } from '../state/play.js';
import type { Conditions } from './acceptance.js';
import { allies } from './ai.js';
import { allyFalls, fellInAnyWay } from './damage.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['attacks'] });

export const targetExists = chapter.clause({
  id: 'target.exists',
  title: 'A target must be there',
  text: () =>
    'An action that needs a target is refused without one, or if the target is unknown or disabled.',
  rule: (target: Fighter | undefined): boolean =>
    target !== undefined && target.health !== 'disabled',
});

export const targetHostile = chapter.clause({
  id: 'target.hostile',
  title: 'No friendly fire',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => "A player's attack on its own hero, another hero or an ally is refused.",
  rule: (hostile: boolean): boolean => hostile,
});

export const standingHostile = chapter.clause({
  id: 'ai.hostiles',
  title: 'The server fights standing hostiles',
  echoOf: ['target.hostile'],
  needs: [['ai', 'timeout']],
  text: () => 'The AI and a timeout go only for hostiles, and leave the fallen alone.',
  rule: (target: Fighter, hostile: boolean): boolean => hostile && stands(target),
  mistakes: {
    'goes for the fallen': (_, hostile) => hostile,
    'goes for its own side': (target) => stands(target),
  },
});

export const straightLine = chapter.clause({
  id: 'target.distance',
  title: 'As the crow flies',
  origin: 'ruling',
  needs: ['rulings', ['ranged', 'items', 'abilities']],
  text: () => 'Distance is measured in a straight line, and not by counting diagonal steps.',
  rule: distance,
  mistakes: { 'counts diagonal steps': steps, 'counts straight steps': straightSteps },
});

export function areHostile(trace: PartyTrace, a: Fighter, b: Fighter): boolean {
  if (a.team === 'ALLY') return trace.decide(allies, b);
  return b.team === 'ALLY' ? trace.decide(allies, a) : a.team !== b.team;
}

/** The entities that the server may attack for one. */
export function hostilesOf(trace: PartyTrace, { everyone }: Encounter, actor: Fighter): Fighter[] {
  return everyone.filter(
    (one) => one !== actor && trace.decide(standingHostile, one, areHostile(trace, actor, one)),
  );
}

/** The entity that an action names, which has to be in the encounter still. */
export function targetOf(play: Play, attempt: Conditions, action: Action): Fighter | undefined {
  const target = play.encounter.find(action.targetId);
  if (target && fellInAnyWay(play.trace, target)) return void attempt.refuse(allyFalls);
  return attempt.require(targetExists, target) ? target : undefined;
}

/** The target of an action that hurts, which also has to be hostile. */
export function foeOf(play: Play, attempt: Conditions, action: Action): Fighter | undefined {
  const target = targetOf(play, attempt, action);
  if (target) attempt.require(targetHostile, areHostile(play.trace, action.actor, target));
  return target;
}

/** Requires a cell to be within the reach that a clause gives. */
export function requireRange(
  { trace }: Play,
  attempt: Conditions,
  [from, to]: [Cell, Cell],
  clause: PartyClause,
  reach: number,
  reaches = (apart: number): boolean => apart <= reach,
): void {
  const apart = trace.decide(straightLine, from, to);
  if (!reaches(apart)) return attempt.refuse(reaches(steps(from, to)) ? straightLine : clause);
  if (apart > 1) attempt.allow(clause);
  // Beyond Close, an engine that counts only straight steps may find it out of range.
  const slants = reach > trace.parameters.closeRange && straightSteps(from, to) > reach;
  if (slants) attempt.allow(straightLine);
}

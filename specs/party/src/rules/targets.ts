import { Chapter } from '@rulewright/spec';
import type { Cell, PartyParameters } from '../messages/index.js';
import type { PartyClause, PartyTrace } from '../shapes.js';
import type { Action } from '../state/action.js';
import { type Encounter, type Fighter, stands } from '../state/encounter.js';
import { distance, steps, straightSteps } from '../state/grid.js';
import type { Play } from '../state/play.js';
import type { Conditions } from './acceptance.js';
import { allies } from './ai.js';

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
  title: 'Only standing hostiles are attacked',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => 'Nobody attacks themselves, a friend or a knocked hero.',
  rule: (target: Fighter, hostile: boolean): boolean => hostile && stands(target),
  mistakes: { 'attacks the fallen': (_, hostile) => hostile },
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

/** The entities that one may attack. */
export function hostilesOf(trace: PartyTrace, { everyone }: Encounter, actor: Fighter): Fighter[] {
  return everyone.filter((one) => trace.decide(targetHostile, one, areHostile(trace, actor, one)));
}

/** The entity that an action names, which has to be in the encounter still. */
export function targetOf(play: Play, attempt: Conditions, action: Action): Fighter | undefined {
  const target = play.encounter.find(action.targetId);
  return attempt.require(targetExists, target) ? target : undefined;
}

/** The target of an action that hurts, which also has to be hostile. */
export function foeOf(play: Play, attempt: Conditions, action: Action): Fighter | undefined {
  const target = targetOf(play, attempt, action);
  if (target) attempt.require(targetHostile, target, areHostile(play.trace, action.actor, target));
  return target;
}

/** Requires a cell to be within the reach that a clause gives. */
export function requireRange(
  { trace }: Play,
  attempt: Conditions,
  [from, to]: [Cell, Cell],
  clause: PartyClause,
  reach: number,
): void {
  const apart = trace.decide(straightLine, from, to);
  if (apart > reach) return attempt.refuse(steps(from, to) <= reach ? straightLine : clause);
  if (apart > 1) attempt.allow(clause);
  // Beyond Close, an engine that counts only straight steps may find it out of range.
  const slants = reach > trace.parameters.closeRange && straightSteps(from, to) > reach;
  if (slants) attempt.allow(straightLine);
}

import { Chapter } from '@rulewright/spec';
import type { Attempt } from './attempt.js';
import { areHostile, type Fighter } from '../state/encounter.js';
import { cellsIn, distance, steps } from '../state/grid.js';
import type { Play } from '../state/play.js';
import type { PartyClause } from '../shapes.js';
import type { Cell, PartyParameters, Range } from '../messages/index.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['attacks'] });

export const targetExists = chapter.clause({
  id: 'target.exists',
  text: () =>
    'An action that needs a target is refused without one, or if the target is unknown or disabled.',
});

export const targetHostile = chapter.clause({
  id: 'target.hostile',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => 'Nobody attacks themselves, a friend or a knocked hero.',
});

const euclidean = chapter.clause({
  id: 'target.distance',
  origin: 'ruling',
  needs: ['rulings', ['ranged', 'items', 'abilities']],
  text: () => 'Distance is measured in a straight line, and not by counting diagonal steps.',
});

/** The entity that an action names, if it is still in the encounter. */
export function targetOf(
  play: Play,
  attempt: Attempt,
  id: string | undefined,
): Fighter | undefined {
  const target = play.encounter.fighters.get(id ?? '');
  return target && target.health !== 'disabled' ? target : attempt.bar(targetExists);
}

/** The same, for an action that hurts. */
export function foeOf(
  play: Play,
  attempt: Attempt,
  actor: Fighter,
  id: string | undefined,
): Fighter | undefined {
  const target = targetOf(play, attempt, id);
  if (target)
    attempt.require(targetHostile, target.health === 'standing' && areHostile(actor, target));
  return target;
}

/** Requires a cell to be within a range, by the clause that sets that range. */
export function requireRange(
  play: Play,
  attempt: Attempt,
  [from, to]: [Cell, Cell],
  range: Range,
  clause: PartyClause,
): void {
  const reach = cellsIn(range, play.rules);
  const apart = distance(from, to);
  if (apart > reach) attempt.bar(steps(from, to) <= reach ? euclidean : clause);
  else if (apart > 1) attempt.allow(clause);
  // An engine that counts only straight steps finds it out of range.
  const slanting = range !== 'Close' && Math.abs(from.x - to.x) + Math.abs(from.y - to.y) > reach;
  if (apart <= reach && slanting) attempt.allow(euclidean);
}

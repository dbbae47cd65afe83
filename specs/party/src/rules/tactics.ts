import { Chapter, type Mismatch } from '@rulewright/spec';
import type { Encounter, Fighter } from '../state/encounter.js';
import { distance, isBetween, steps, straightSteps } from '../state/grid.js';
import type { PartyClause } from '../shapes.js';
import type { Cell, PartyParameters } from '../messages/index.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['ai'] });

const bestTarget = chapter.clause({
  id: 'ai.target',
  text: () =>
    'The AI picks its target by distance and low HP. It never prefers one to another that is ' +
    'clearly nearer and no stronger, or no farther and far weaker.',
});

const strikesNeighbour = chapter.clause({
  id: 'ai.adjacent',
  text: () => 'If its target is in melee range, the AI attacks it without moving.',
});

const approaches = chapter.clause({
  id: 'ai.approach',
  text: () =>
    'Otherwise it moves toward its target. On open ground it ends nearer, and in melee range if ' +
    'straight steps would take it there.',
});

const strikesAfterMoving = chapter.clause({
  id: 'ai.attack-after-move',
  text: () => 'If its target is in melee range after the move, the AI attacks.',
});

/** What the server did with a turn, seen before any of it is applied. */
export interface Tactic {
  actor: Fighter;
  /** Where its moves ended. */
  end: Cell;
  attacked: Fighter | undefined;
  /** Whether the attack was a ranged one. */
  shot: boolean;
}

/** How well a target explains a tactic. */
export interface Explanation {
  /** The clauses that it met, and last any that it broke. */
  clauses: PartyClause[];
  flaw?: Omit<Mismatch, 'subject'>;
}

/** The gaps that any sensible weighing of distance and HP has to notice. */
const CLEAR = { cells: 2, weakShare: 0.2, strongShare: 0.8, hpRatio: 4 };

/** Without `rulings`, only this much HP is low by every measure. */
const SURELY_LOW_HP = 3;

/** The explanation by the hostile that fits best. */
export function explain(encounter: Encounter, tactic: Tactic): Explanation {
  const hostiles = encounter.hostilesOf(tactic.actor);
  const rivalOf = (target: Fighter): Fighter | undefined =>
    hostiles.find((rival) => isClearlyBetter(encounter, tactic.actor, rival, target));
  const choice = hostiles.some(rivalOf) ? [bestTarget] : [];
  const fair = hostiles.filter((one) => !rivalOf(one));
  const tries = fair.map((target) => pursue(encounter, tactic, target));
  const fitting = tries.find(({ flaw }) => !flaw);
  if (fitting) return { clauses: [...choice, ...fitting.clauses] };

  const chosen = hostiles.find((one) => !pursue(encounter, tactic, one).flaw);
  const heldBack = tries.some(({ clauses }) => clauses.includes(strikesAfterMoving));
  if (chosen && (tactic.attacked ? tactic.attacked === chosen : !heldBack)) {
    const flaw = { field: 'target', expected: rivalOf(chosen)?.id, actual: chosen.id };
    return { clauses: [bestTarget], flaw };
  }
  const attacked = tactic.attacked && tries[fair.indexOf(tactic.attacked)];
  return attacked ?? tries.reduce((a, b) => (b.clauses.length > a.clauses.length ? b : a));
}

function pursue(encounter: Encounter, tactic: Tactic, target: Fighter): Explanation {
  const { actor, end, attacked, shot } = tactic;
  const { actionAvailable, moveRemaining } = encounter.resources;
  const close = (from: Cell): boolean =>
    distance(from, target.position) <= encounter.rules.closeRange;
  const moved = steps(actor.position, end) > 0;
  const deed = `${moved ? `moves to ${end.x},${end.y}` : 'stays'}${attacked ? `, attacks ${attacked.id}` : ''}`;
  const broken = (expected: string, ...clauses: PartyClause[]): Explanation => ({
    clauses,
    flaw: { field: 'turn', expected: `${expected} ${target.id}`, actual: deed },
  });

  if (close(actor.position)) {
    const right = !moved && (!actionAvailable || attacked === target);
    return right ? { clauses: [strikesNeighbour] } : broken('stays, attacks', strikesNeighbour);
  }
  const open = isOpenGround(encounter, actor, target);
  if (open) {
    const nearer = distance(end, target.position) < distance(actor.position, target.position);
    const mustMove = actor.team !== 'PLAYER' && moveRemaining >= 2;
    if ((moved || mustMove) && !nearer) return broken('moves nearer to', approaches);
    const reach = Math.floor(encounter.rules.closeRange);
    const canReach = straightSteps(actor.position, target.position) - reach <= moveRemaining;
    if (actionAvailable && canReach && !close(end) && !(shot && attacked === target)) {
      return broken('moves next to', approaches);
    }
  }
  const met = open ? [approaches] : [];
  if (!actionAvailable || !close(end)) return { clauses: met };
  return attacked
    ? { clauses: [...met, strikesAfterMoving] }
    : broken('attacks', approaches, strikesAfterMoving);
}

/** Whether nobody else, standing or fallen, is in the rectangle that the two span. */
function isOpenGround({ everyone }: Encounter, actor: Fighter, target: Fighter): boolean {
  return !everyone.some(
    (one) =>
      one !== actor && one !== target && isBetween(one.position, actor.position, target.position),
  );
}

function isClearlyBetter(
  encounter: Encounter,
  actor: Fighter,
  rival: Fighter,
  target: Fighter,
): boolean {
  const lead = Math.min(
    ...[distance, steps, straightSteps].map(
      (measure) =>
        measure(actor.position, target.position) - measure(actor.position, rival.position),
    ),
  );
  const share = ({ hp, sheet }: Fighter): number => hp / sheet.maxHp;
  const noStronger = rival.hp <= target.hp && share(rival) <= share(target);
  const farWeaker =
    (rival.hp <= SURELY_LOW_HP || encounter.trace.features.has('rulings')) &&
    rival.hp * CLEAR.hpRatio <= target.hp &&
    share(rival) <= CLEAR.weakShare &&
    share(target) >= CLEAR.strongShare;
  const better = (lead >= CLEAR.cells && noStronger) || (lead >= 0 && farWeaker);
  // An AI that measures routes may find the way to the rival barred.
  return better && isOpenGround(encounter, actor, rival);
}

import type { Mismatch } from '@rulewright/spec';
import {
  aiAdjacent,
  aiAttackAfterMove,
  aiDetour,
  aiFarWeaker,
  aiTarget,
  fairTargets,
  getsNearer,
  groundOf,
  hasToMove,
  pursue,
  type Situation,
  type Tactic,
} from '../rules/tactics.js';
import { hostilesOf } from '../rules/targets.js';
import type { PartyClause } from '../shapes.js';
import type { Fighter } from '../state/encounter.js';
import { sameCell } from '../state/grid.js';
import type { PartyJudge } from './shown.js';

/** How well a target explains a tactic. */
interface Explanation {
  /** The clauses that it met, and last any that it broke. */
  clauses: PartyClause[];
  flaw?: Omit<Mismatch, 'subject'>;
}

/** An engine does not say whom its AI was after, so this finds the hostile that fits best. */
export function explain(judge: PartyJudge, situation: Situation, tactic: Tactic): Explanation {
  const hostiles = hostilesOf(judge, judge.state, situation.actor);
  const fairAmong = (all: Fighter[]): Fighter[] => fairTargets(judge, all, situation);
  const allowed = fairAmong(hostiles);
  const fair = hostiles.filter((one) => allowed.includes(one));
  const tries = fair.map((target) => ({ target, ...pursue(judge, tactic, target, situation) }));
  const fitting = tries.find((one) => one.allowed);
  const passedOver = hostiles.filter((one) => !fair.includes(one));
  const bySource = passedOver.length > 0 ? judge.decide(aiTarget, hostiles, situation) : [];
  const barring = (one: Fighter): PartyClause => (bySource.includes(one) ? aiFarWeaker : aiTarget);
  const choice = [...new Set(passedOver.map(barring))];
  if (fitting) return { clauses: [...choice, ...fitting.clauses] };

  const chosen = hostiles.find(
    (one) => one === (tactic.attacked ?? one) && pursue(judge, tactic, one, situation).allowed,
  );
  const heldBack = tries.some(({ clauses }) => clauses.includes(aiAttackAfterMove));
  if (chosen && (tactic.attacked || !heldBack)) {
    const rival = hostiles.find((one) => !fairAmong([one, chosen]).includes(chosen));
    return {
      clauses: [barring(chosen)],
      flaw: { field: 'target', expected: rival?.id, actual: chosen.id },
    };
  }
  const closest =
    tries.find(({ target }) => target === tactic.attacked) ??
    tries.toSorted((a, b) => b.clauses.length - a.clauses.length)[0];
  if (!closest) return { clauses: [] };
  const { clauses, target } = closest;
  return { clauses, flaw: flawOf(clauses.at(-1), situation, tactic, target) };
}

const KINDS = { PLAYER: 'hero', ALLY: 'ally', ENEMY: 'enemy' };

/** A bare id may look like a number of cells. */
const named = ({ team, id }: Fighter): string => `the ${KINDS[team]} ${id}`;

/** Puts into words what a broken clause asked for, and what the engine did. */
function flawOf(
  broken: PartyClause | undefined,
  situation: Situation,
  tactic: Tactic,
  target: Fighter,
): Explanation['flaw'] {
  const { end, attacked } = tactic;
  const moved = !sameCell(situation.actor.position, end);
  const nearer = getsNearer(tactic, target, situation);
  const approach =
    !nearer && (moved || hasToMove(situation, target)) ? 'moves nearer to' : 'moves next to';
  const asked =
    broken === aiAdjacent
      ? 'stays where it is, and attacks'
      : broken === aiAttackAfterMove
        ? 'attacks'
        : approach;
  const went = moved ? `moves to (${end.x}, ${end.y})` : 'stays where it is';
  const did = attacked ? `${went}, and attacks ${named(attacked)}` : went;
  const free = broken === aiDetour && !moved && groundOf(situation, target).nearerNeighbour();
  const way = free ? `, since (${free.x}, ${free.y}) is free and nearer` : '';
  return {
    field: 'turn',
    expected: `in which it ${asked} ${named(target)}${way}`,
    actual: `in which it ${did}`,
  };
}

import { ANYONE, Chapter, type Clause } from '@rulewright/spec';
import type { Board } from '../state/board.js';
import { counted } from './counted.js';
import { send, tell } from './events/expectation.js';
import { about } from './events/failure.js';
import { CANONICAL_UUID } from './fresh-id.js';
import { byId, cellKey, offset, sameCell, shifted, STEPS } from '../state/geometry.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import { sharesCells } from '../state/stats.js';
import type { Action, Attack, Tick } from '../state/tick.js';
import type { Cell, Entity, Unit } from '../messages/index.js';
import { friends } from '../state/move-graph.js';

type Shot = Extract<Action, { type: 'SHOOT' }>;
type Rule = Clause<ArenaParameters>;

export const chapter = new Chapter<ArenaParameters>({ needs: ['combat'] });

export const shotRule = chapter.clause({
  id: 'combat.shot',
  text: (p) =>
    `A shot that nothing stops deals ${p.shotDamage} damage to one enemy, Unit or Core, and to nothing else.`,
});

export const line = chapter.clause({
  id: 'combat.shot-line',
  text: (p) =>
    p.diagonalShots
      ? 'A shot flies along a row, a column or an exact diagonal, seen or unseen. Any other misses.'
      : 'A shot flies along a row or a column. Any other, even a diagonal one, misses.',
  rule: ([dx, dy]: Cell, p: ArenaParameters): boolean =>
    dx === 0 || dy === 0 || (p.diagonalShots && Math.abs(dx) === Math.abs(dy)),
});

export const range = chapter.clause({
  id: 'combat.shot-range',
  echoOf: ['combat.shot-line'],
  text: (p) =>
    `A shot reaches a cell ${p.shotRange > 1 ? '1 to ' : ''}${counted(p.shotRange, 'step')} along its line, and no other.`,
  rule: (steps: number, p: ArenaParameters): boolean => steps >= 1 && steps <= p.shotRange,
});

export const obstacles = chapter.clause({
  id: 'combat.shot-obstacle',
  when: (p) => p.shotRange > 1,
  text: () => 'An obstacle between Ranger and target stops a shot. Other terrain does not.',
  rule: (cell: Cell, board: Board): boolean => board.isObstacle(cell),
});

export const bodies = chapter.clause({
  id: 'combat.shot-bodies',
  when: (p) => p.shotRange > 1,
  text: (p) =>
    p.piercingShots
      ? 'A shot passes the Units and Cores between Ranger and target, and harms none of them.'
      : 'A Unit or Core of any owner between Ranger and target stops a shot, and is not harmed.',
  rule: (_between: Entity, p: ArenaParameters): boolean => !p.piercingShots,
});

const noCover = chapter.clause({
  id: 'combat.shot-no-cover',
  when: sharesCells,
  text: () =>
    "A second object on the target's cell, or on the Ranger's, is not in the way, and is not harmed.",
});

const named = chapter.clause({
  id: 'combat.shot-target',
  text: () =>
    'A shot that names a target misses if that object is gone or is not on `expected_cell`. It ' +
    'never takes another.',
});

export const friendly = chapter.clause({
  id: 'combat.shot-spares-friends',
  text: () => 'A shot at an object of its own side misses.',
});

export const cellShot = chapter.clause({
  id: 'combat.shot-cell',
  when: (p) => p.cellShots,
  text: () =>
    'A shot without `target_id` takes the enemy on its cell that has the least HP before any ' +
    'damage, or of equals the one with the lowest UUID.',
});

const coreStrength = chapter.openPoint({
  id: 'open.weakest-core',
  when: (p) => p.cellShots,
  question: "When a shot picks the weakest enemy on a cell, does a Core's shield count as HP?",
  readings: { 'hp-only': 'No.', 'with-shield': 'Yes.' },
});

export function shoot(attacker: Unit, shot: Shot, tick: Tick, trace: ArenaTrace): Attack {
  const { board } = tick;
  const p = trace.parameters;
  const { expected_cell: cell, target_id: targetId } = shot;
  if (targetId && !CANONICAL_UUID.test(targetId)) trace.abstain('A `target_id` is in upper case.');
  const target = targetId ? board.entities.get(targetId) : weakest(attacker, cell, board, trace);
  const [dx, dy] = offset(attacker.position, cell);
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const aligned = trace.decide(line, [dx, dy]);
  const inRange = trace.decide(range, steps);
  const path = aligned && inRange ? between(attacker.position, [dx, dy], steps) : [];
  const passed = path.flatMap((one) => board.at(one));

  const stoppers = only(
    !aligned && line,
    !inRange && range,
    !(target && sameCell(target.position, cell)) && (targetId ? named : cellShot),
    target !== undefined && friends(target, attacker) && friendly,
    path.some((one) => trace.decide(obstacles, one, board)) && obstacles,
    passed.some((one) => trace.decide(bodies, one)) && bodies,
  );
  const victim = stoppers.length === 0 ? target : undefined;
  const circumstances = only(
    shotRule,
    dx !== 0 && dy !== 0 && line,
    steps > 1 && range,
    path.some((one) => board.isResource(one) || besideObstacle(one, board)) && obstacles,
    (board.at(cell).length > 1 || board.at(attacker.position).length > 1) && noCover,
    passed.length > 0 && bodies,
    !targetId && cellShot,
  );

  const atStake = [...new Set([...(target ? [target] : []), ...board.at(cell), ...passed])];
  // Of two reasons to miss, neither decides anything.
  const deciding = victim ? circumstances : stoppers.length === 1 ? stoppers : [];
  for (const clause of [shotRule, ...stoppers]) trace.cite(clause, ANYONE, 'hp', 'shield');
  for (const clause of deciding) {
    trace.cite(clause, attacker.id);
    for (const { id } of atStake) trace.cite(clause, id, 'hp', 'shield');
  }

  const outcome = victim
    ? about(attacker, 'SHOT_HIT', { target_id: victim.id, values: { damage: p.shotDamage } })
    : about(attacker, 'SHOT_MISSED', {
        target_id: targetId ?? undefined,
        reason_code: 'SHOT_MISSED',
      });
  tell(tick, trace, attacker.owner_id, send({ ...outcome, position: cell }));
  const victims = victim ? [victim] : [];
  return { attacker, cells: [...path, cell], victims, atStake, damage: p.shotDamage };
}

function only(...rules: (Rule | false)[]): Rule[] {
  return rules.filter((rule) => rule !== false);
}

/** The cells strictly between the two ends of a line. */
export function between(from: Cell, [dx, dy]: Cell, steps: number): Cell[] {
  const step: Cell = [Math.sign(dx), Math.sign(dy)];
  return Array.from({ length: steps - 1 }, (_, index) => shifted(from, step, index + 1));
}

function besideObstacle(cell: Cell, board: Board): boolean {
  return Object.values(STEPS).some((step) => board.isObstacle(shifted(cell, step)));
}

function weakest(ranger: Unit, cell: Cell, board: Board, trace: ArenaTrace): Entity | undefined {
  const enemies = board.at(cell).filter((one) => !friends(one, ranger));
  const least = (strength: (one: Entity) => number): Entity | undefined =>
    enemies.toSorted((a, b) => strength(a) - strength(b) || byId(a, b))[0];
  const byHp = least(({ hp }) => hp);
  const withShield = least((one) => one.hp + (one.kind === 'CORE' ? one.shield : 0));
  const open = byHp !== withShield;
  return open && trace.choose(coreStrength, cellKey(cell)) === 'with-shield' ? withShield : byHp;
}

import { ANYONE, Attempt, Chapter } from '@rulewright/spec';
import type { Cell, Entity, Unit } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import type { Board } from '../state/board.js';
import { byId, cellKey, offset, sameCell, shifted, STEPS } from '../state/geometry.js';
import { CANONICAL_UUID } from '../state/ids.js';
import { friends } from '../state/move-graph.js';
import { sharesCells } from '../state/stats.js';
import type { Action, Attack, Tick } from '../state/tick.js';
import { counted } from './counted.js';
import { about } from './events/notices.js';

type Shot = Extract<Action, { type: 'SHOOT' }>;

/** The cells that a shot is followed for. Only a mistaken or replaced rule lets one fly farther, and its aim may be anywhere. */
const LONGEST_SHOT = 1000;

export const chapter = new Chapter<ArenaParameters>({ needs: ['combat'] });

export const shotDamage = chapter.clause({
  id: 'combat.shot',
  title: 'A shot hurts one enemy',
  text: (p) =>
    `A shot that nothing stops deals ${p.shotDamage} damage to one enemy, Unit or Core, and to nothing else.`,
  rule: (p: ArenaParameters): number => p.shotDamage,
});

export const shotLine = chapter.clause({
  id: 'combat.shot-line',
  title: 'Shots fly straight',
  text: (p) =>
    p.diagonalShots
      ? 'A shot flies along a row, a column or an exact diagonal, seen or unseen. Any other misses.'
      : 'A shot flies along a row or a column. Any other, even a diagonal one, misses.',
  rule: ([dx, dy]: Cell, p: ArenaParameters): boolean =>
    dx === 0 || dy === 0 || (p.diagonalShots && Math.abs(dx) === Math.abs(dy)),
  matters: ([dx, dy]) => dx !== 0 && dy !== 0,
});

export const shotRange = chapter.clause({
  id: 'combat.shot-range',
  title: 'How far a shot flies',
  echoOf: ['combat.shot-line'],
  text: (p) =>
    `A shot reaches a cell ${p.shotRange > 1 ? '1 to ' : ''}${counted(p.shotRange, 'step')} along its line, and no other.`,
  rule: (steps: number, p: ArenaParameters): boolean => steps >= 1 && steps <= p.shotRange,
  matters: (steps) => steps > 1,
  mistakes: { 'misses a neighbour': (steps, p) => steps > 1 && steps <= p.shotRange },
});

export const shotObstacle = chapter.clause({
  id: 'combat.shot-obstacle',
  title: 'Obstacles stop shots',
  echoOf: ['combat.shot-bodies'],
  when: (p) => p.shotRange > 1,
  text: () => 'An obstacle between Ranger and target stops a shot. Other terrain does not.',
  rule: (cell: Cell, board: Board): boolean => board.isObstacle(cell),
  matters: (cell, board) => board.isResource(cell) || besideObstacle(cell, board),
  mistakes: {
    'lets a resource cell stop a shot': (cell, board) =>
      board.isObstacle(cell) || board.isResource(cell),
  },
});

export const shotBodies = chapter.clause({
  id: 'combat.shot-bodies',
  title: 'Bodies in the line of fire',
  when: (p) => p.shotRange > 1,
  text: (p) =>
    p.piercingShots
      ? 'A shot passes the Units and Cores between Ranger and target, and harms none of them.'
      : 'A Unit or Core of any owner between Ranger and target stops a shot, and is not harmed.',
  rule: (_between: Entity, p: ArenaParameters): boolean => !p.piercingShots,
  matters: () => true,
});

export const shotNoCover = chapter.clause({
  id: 'combat.shot-no-cover',
  title: 'No cover on a shared cell',
  when: sharesCells,
  text: () =>
    "A second object on the target's cell, or on the Ranger's, is not in the way, and is not harmed.",
  /** Whether the second object stops the shot. */
  rule: (_second: Entity): boolean => false,
  matters: () => true,
});

export const shotTarget = chapter.clause({
  id: 'combat.shot-target',
  title: 'A shot keeps its target',
  text: () =>
    'A shot that names a target misses if that object is gone or is not on `expected_cell`. It ' +
    'never takes another.',
  rule: (target: Entity | undefined, cell: Cell): boolean =>
    target !== undefined && sameCell(target.position, cell),
});

export const shotSparesFriends = chapter.clause({
  id: 'combat.shot-spares-friends',
  title: 'No friendly fire',
  text: () => 'A shot at an object of its own side misses.',
  rule: (target: Entity, ranger: Unit): boolean => friends(target, ranger),
});

export const shotAtCell = chapter.clause({
  id: 'combat.shot-cell',
  title: 'A shot at a cell takes the weakest',
  when: (p) => p.cellShots,
  text: () =>
    'A shot without `target_id` takes the enemy on its cell that has the least HP before any ' +
    'damage, or of equals the one with the lowest UUID.',
  rule: (enemies: Entity[], hpOf: (one: Entity) => number): Entity | undefined =>
    enemies.toSorted((a, b) => hpOf(a) - hpOf(b) || byId(a, b))[0],
  mistakes: {
    'takes the strongest': (enemies, hpOf) =>
      enemies.toSorted((a, b) => hpOf(b) - hpOf(a) || byId(a, b))[0],
    'takes the highest UUID of equals': (enemies, hpOf) =>
      enemies.toSorted((a, b) => hpOf(a) - hpOf(b) || byId(b, a))[0],
  },
});

const coreStrength = chapter.openPoint({
  id: 'open.weakest-core',
  when: (p) => p.cellShots,
  question: "When a shot picks the weakest enemy on a cell, does a Core's shield count as HP?",
  readings: { 'hp-only': 'No.', 'with-shield': 'Yes.' },
});

export function shoot(ranger: Unit, order: Shot, tick: Tick, trace: ArenaTrace): Attack {
  const { board } = tick;
  const { expected_cell: cell, target_id: targetId } = order;
  if (targetId && !CANONICAL_UUID.test(targetId)) trace.abstain('A `target_id` is in upper case.');
  const target = targetId ? board.entities.get(targetId) : weakest(ranger, cell, board, trace);
  const [dx, dy] = offset(ranger.position, cell);
  const steps = Math.max(Math.abs(dx), Math.abs(dy));

  const shot = new Attempt(trace, shotDamage);
  shot.require(shotLine, [dx, dy]);
  shot.require(shotRange, steps);
  if (shot.passes && steps > LONGEST_SHOT)
    trace.abstain(`A shot flies over ${LONGEST_SHOT} cells.`);
  const path = shot.passes ? between(ranger.position, [dx, dy], steps) : [];
  const passed = path.flatMap((one) => board.at(one));
  const atEitherEnd = [...board.at(ranger.position), ...board.at(cell)];
  if (targetId) shot.require(shotTarget, target, cell);
  else if (!target) shot.refuse(shotAtCell);
  if (target) shot.forbid(shotSparesFriends, target, ranger);
  for (const one of path) shot.forbid(shotObstacle, one, board);
  for (const one of atEitherEnd)
    if (one !== ranger && one !== target) shot.forbid(shotNoCover, one);
  for (const one of passed) shot.forbid(shotBodies, one);
  if (!targetId) shot.allow(shotAtCell);

  const victim = shot.passes ? target : undefined;
  const damage = trace.decide(shotDamage);
  const atStake = [...new Set([...(target ? [target] : []), ...board.at(cell), ...passed])];
  for (const clause of [shotDamage, ...shot.refusals]) trace.cite(clause, ANYONE, 'hp', 'shield');
  shot.cite(ranger.id);
  for (const { id } of atStake) shot.cite(id, 'hp', 'shield');

  const outcome = victim
    ? about(ranger, 'SHOT_HIT', { target_id: victim.id, values: { damage } })
    : about(ranger, 'SHOT_MISSED', {
        target_id: targetId ?? undefined,
        reason_code: 'SHOT_MISSED',
      });
  tick.tell(ranger.owner_id, { ...outcome, position: cell });
  const victims = victim ? [victim] : [];
  return { attacker: ranger, cells: [...path, cell], victims, atStake, damage };
}

/** The cells strictly between the two ends of a line, as far as a shot is followed. */
export function between(from: Cell, [dx, dy]: Cell, steps: number): Cell[] {
  const step: Cell = [Math.sign(dx), Math.sign(dy)];
  const cells: Cell[] = [];
  for (let n = 1; n < Math.min(steps, LONGEST_SHOT); n++) cells.push(shifted(from, step, n));
  return cells;
}

function besideObstacle(cell: Cell, board: Board): boolean {
  return Object.values(STEPS).some((step) => board.isObstacle(shifted(cell, step)));
}

function weakest(ranger: Unit, cell: Cell, board: Board, trace: ArenaTrace): Entity | undefined {
  const enemies = board.at(cell).filter((one) => !friends(one, ranger));
  const byHp = trace.decide(shotAtCell, enemies, ({ hp }) => hp);
  const withShield = trace.decide(shotAtCell, enemies, (one) =>
    one.kind === 'CORE' ? one.hp + one.shield : one.hp,
  );
  const open = byHp !== withShield;
  return open && trace.choose(coreStrength, cellKey(cell)) === 'with-shield' ? withShield : byHp;
}

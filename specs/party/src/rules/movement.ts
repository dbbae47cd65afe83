import { Chapter, type Span } from '@rulewright/spec';
import type { Cell, PartyParameters } from '../messages/index.js';
import type { Action, Effect } from '../state/action.js';
import { type Fighter, isHero, stands } from '../state/encounter.js';
import { sameCell, steps, straightSteps } from '../state/grid.js';
import type { Play } from '../state/play.js';
import type { Conditions } from './acceptance.js';
import { charge, type Cost, MOVE_PRECISION, THE_ACTION } from './economy.js';
import { record } from './log.js';
import { moments } from './moments.js';
import { blockedBy, heroesShare, othersAt, rulingOnFallen } from './occupancy.js';
import { RESOURCES } from './turns.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['movement'] });

const STEP_COST = 1;

export const move = chapter.clause({
  id: 'move.spends-movement',
  title: 'Moving spends movement',
  text: () =>
    `MOVE takes the entity along its path to \`targetCell\`. It spends ${STEP_COST} of ` +
    '`moveRemaining` for each straight step, and nothing else. Whatever its path, a move that is ' +
    'taken spends no less than the fewest steps to its end, diagonal ones included. Without `move.path`, ' +
    'a way round those who stand on the path may cost more.',
  rule: (targetCell: Cell): { end: Cell; stepCost: number } => ({
    end: targetCell,
    stepCost: STEP_COST,
  }),
});

export const moveBudget = chapter.clause({
  id: 'move.budget',
  title: 'No farther than the movement left',
  echoOf: ['move.spends-movement', 'move.path', 'move.diagonal'],
  text: () => 'A move may spend all of `moveRemaining`. One that needs more is refused.',
  rule: (price: number, left: number): boolean => price <= left,
  mistakes: { 'refuses to spend the last step': (price, left) => price < left },
});

export const movePath = chapter.clause({
  id: 'move.path',
  title: 'A path is walked step by step',
  origin: 'ruling',
  needs: ['rulings'],
  text: () =>
    'A path goes from cell to neighbouring cell, may bend, and ends on `targetCell`. It is paid ' +
    'for step by step. Any other path is refused.',
  rule: (legs: [Cell, Cell][], targetCell: Cell): { unbroken: boolean; arrives: boolean } => ({
    unbroken: legs.every(([from, to]) => steps(from, to) === 1),
    arrives: legs.slice(-1).some(([, last]) => sameCell(last, targetCell)),
  }),
});

export const diagonalStep = chapter.clause({
  id: 'move.diagonal',
  title: 'A diagonal step',
  origin: 'ruling',
  needs: ['rulings'],
  assumes: [movePath.id],
  text: (p) =>
    `A path may have diagonal steps, each of which costs \`diagonalCost\` (${p.diagonalCost}). ` +
    'What is left keeps the turn open, even if it is half a step.',
  rule: (p: PartyParameters): number => p.diagonalCost,
});

export const dash = chapter.clause({
  id: 'move.dash',
  title: 'Dashing',
  text: () => 'DASH spends the Action, and adds `movementPerTurn` to what is left of the movement.',
  rule: ({ movement }: Fighter): Cost & { movement: number } => ({ movement, ...THE_ACTION }),
});

export const crossing = chapter.openPoint({
  id: 'open.crossing',
  question: 'May a path lead through a cell on which the mover could not stop?',
  readings: { refused: 'No, the move is refused.', taken: 'Yes, only its last cell counts.' },
});

export const dashBudget = chapter.openPoint({
  id: 'open.dash-budget',
  question: 'What is `moveBudget` after DASH?',
  readings: { doubled: 'Twice `movementPerTurn`.', unchanged: 'Still `movementPerTurn`.' },
});

export function tryMove(play: Play, attempt: Conditions, action: Action): Effect | undefined {
  const { encounter, trace } = play;
  const { actor, path = [], targetCell } = action;
  if (path.length === 0 || !targetCell) return trace.giveUp();
  const from = actor.position;
  const legs = path.map((cell, n): [Cell, Cell] => [path[n - 1] ?? from, cell]);
  const { end: goal, stepCost } = trace.decide(move, targetCell);
  const { unbroken, arrives } = trace.decide(movePath, legs, targetCell);
  const whole = unbroken && arrives;
  if (!whole) attempt.refuse(movePath);
  if (!whole && trace.applies(movePath)) return undefined;

  // The source settles only moves along a row or a column.
  const direct = path.length === straightSteps(from, targetCell);
  const slants = !legs.every(isStraight);
  const alongAxis = whole && direct && !slants && path.length === steps(from, targetCell);
  const rulings = alongAxis ? [] : slants ? [movePath, diagonalStep] : [movePath];
  const end = arrives ? goal : trace.free(ownEnd, goal, action);
  const walk = (diagonal: () => number): number =>
    legs.reduce((sum, leg) => sum + (isStraight(leg) ? stepCost : diagonal()), 0);
  const walked = walk(() => trace.decide(diagonalStep));
  const passed = path.slice(0, -1).flatMap((cell) => othersAt(encounter, actor, cell));
  const crosses = blockedBy(trace, actor, passed) !== undefined;
  // An engine may find its own way round those who stand on the path.
  const mayDetour = crosses && !trace.applies(movePath);
  const allowed =
    !mayDetour && rulings.every((one) => trace.applies(one))
      ? { least: walked, most: walked }
      : {
          least: stepCost * (trace.applies(movePath) ? legs.length : steps(from, end)),
          most: whole && !mayDetour ? walk(() => 2 * stepCost) : Infinity,
        };
  const price = trace.free(ownPrice, walked, allowed, actor);

  const left = encounter.resources.moveRemaining - price;
  // Whether fractions that add up to the whole budget fit in it is a matter of rounding.
  if (left !== 0 && Math.abs(left) < MOVE_PRECISION) trace.giveUp();
  for (const ground of [move, ...rulings]) attempt.allow(ground);
  if (left === 0) attempt.allow(moveBudget);
  if (!trace.decide(moveBudget, price, encounter.resources.moveRemaining)) {
    const ruled = !direct && allowed.least === allowed.most;
    attempt.refuse((ruled && rulings.findLast((one) => trace.applies(one))) || moveBudget);
  }
  requireRoom(play, attempt, actor, passed, end);
  if (crosses) play.openPoints.push(crossing);

  return () => {
    encounter.resources.moveRemaining = left;
    trace.cite(move, actor.id, 'position', ...RESOURCES);
    for (const ruling of rulings) trace.cite(ruling, actor.id, 'moveRemaining');
    moveTo(play, action, end);
  };
}

/** An engine that no ruling binds may stop at the end of a path that misses `targetCell`. */
export const ownEnd = (targetCell: Cell, _action: Action): Cell => targetCell;

/** An engine that no ruling binds has its own price for a path that bends, slants or leads through another. */
export const ownPrice = (walked: number, _allowed: Span, _mover: Fighter): number => walked;

function requireRoom(
  play: Play,
  attempt: Conditions,
  mover: Fighter,
  passed: Fighter[],
  end: Cell,
): void {
  const { encounter, trace } = play;
  const met = othersAt(encounter, mover, end);
  const blocked = blockedBy(trace, mover, met);
  if (blocked) attempt.refuse(blocked);
  if (met.some(isHero)) attempt.allow(heroesShare);
  for (const one of [...passed, ...met]) {
    if (!stands(one) && !isHero(one)) attempt.allow(rulingOnFallen(trace, one));
  }
}

const isStraight = ([from, to]: [Cell, Cell]): boolean => from.x === to.x || from.y === to.y;

export function moveTo(play: Play, action: Action, { x, y }: Cell): void {
  const positionFrom = action.actor.position;
  action.actor.position = { x, y };
  record(play, action, { positionFrom, positionTo: { x, y } });
  play.trace.reach(moments.afterMove, { play, mover: action.actor, from: positionFrom });
}

export function tryDash(play: Play, attempt: Conditions, action: Action): Effect {
  const { encounter, trace } = play;
  const { movement, ...cost } = trace.decide(dash, action.actor);
  const pay = charge(play, attempt, action, dash, cost);
  return () => {
    pay();
    encounter.resources.moveRemaining += movement;
    if (movement > 0 && trace.choose(dashBudget, action.actor.id) === 'doubled') {
      encounter.resources.moveBudget += movement;
    }
    record(play, action);
  };
}

import { Chapter } from '@rulewright/spec';
import type { Cell, PartyParameters } from '../messages/index.js';
import type { Action, Effect } from '../state/action.js';
import { type Fighter, isHero, stands } from '../state/encounter.js';
import { sameCell, steps, straightSteps } from '../state/grid.js';
import type { Play } from '../state/play.js';
import type { Conditions } from './acceptance.js';
import { charge, type Cost, MOVE_PRECISION, THE_ACTION } from './economy.js';
import { record } from './log.js';
import { blockedBy, bodies, heroesShare, othersAt } from './occupancy.js';
import { RESOURCES } from './turns.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['movement'] });

const STEP_COST = 1;

export const move = chapter.clause({
  id: 'move.spends-movement',
  title: 'Moving spends movement',
  text: () =>
    `MOVE takes the entity along its path to \`targetCell\`. It spends ${STEP_COST} of ` +
    '`moveRemaining` for each straight step, and nothing else.',
  rule: (targetCell: Cell): { end: Cell; stepCost: number } => ({
    end: targetCell,
    stepCost: STEP_COST,
  }),
});

export const moveBudget = chapter.clause({
  id: 'move.budget',
  title: 'No farther than the movement left',
  text: () => 'A move may spend all of `moveRemaining`. One that needs more is refused.',
  rule: (price: number, left: number): boolean => price <= left,
  mistakes: { 'refuses to spend the last step': (price, left) => price < left },
});

export const movePath = chapter.clause({
  id: 'move.path',
  title: 'A path is walked step by step',
  origin: 'ruling',
  needs: ['rulings'],
  text: (p) =>
    'A path goes from cell to neighbouring cell, ends on `targetCell`, and is paid for step by ' +
    `step. A diagonal step costs \`diagonalCost\` (${p.diagonalCost}).`,
  rule: (
    legs: [Cell, Cell][],
    targetCell: Cell,
    p: PartyParameters,
  ): { unbroken: boolean; arrives: boolean; diagonalCost: number } => ({
    unbroken: legs.every(([from, to]) => steps(from, to) === 1),
    arrives: legs.slice(-1).some(([, last]) => sameCell(last, targetCell)),
    diagonalCost: p.diagonalCost,
  }),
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
  const { end, stepCost } = trace.decide(move, targetCell);
  const { unbroken, arrives, diagonalCost } = trace.decide(movePath, legs, targetCell);
  // The source speaks only of moves along a row or a column.
  const direct = path.length === straightSteps(from, targetCell);
  const alongAxis = direct && path.length === steps(from, targetCell);
  if (!unbroken || !arrives || (!alongAxis && !trace.applies(movePath))) {
    return void attempt.refuse(movePath);
  }

  const price = legs.reduce((sum, leg) => sum + (isStraight(leg) ? stepCost : diagonalCost), 0);
  const left = encounter.resources.moveRemaining - price;
  // Whether fractions that add up to the whole budget fit in it is a matter of rounding.
  if (left !== 0 && Math.abs(left) < MOVE_PRECISION) trace.giveUp();
  attempt.allow(move);
  if (!alongAxis) attempt.allow(movePath);
  if (left === 0) attempt.allow(moveBudget);
  if (!trace.decide(moveBudget, price, encounter.resources.moveRemaining)) {
    attempt.refuse(direct ? moveBudget : movePath);
  }

  const others = (cell: Cell): Fighter[] => othersAt(encounter, actor, cell);
  const blocked = blockedBy(trace, actor, others(end));
  if (blocked) attempt.refuse(blocked);
  if (others(end).some(isHero)) attempt.allow(heroesShare);
  if (!path.flatMap(others).every(stands)) attempt.allow(bodies);
  if (blockedBy(trace, actor, path.slice(0, -1).flatMap(others))) play.openPoints.push(crossing);

  return () => {
    encounter.resources.moveRemaining = left;
    trace.cite(move, actor.id, 'position', ...RESOURCES);
    if (!alongAxis) trace.cite(movePath, actor.id, 'moveRemaining');
    moveTo(play, action, end);
  };
}

const isStraight = ([from, to]: [Cell, Cell]): boolean => from.x === to.x || from.y === to.y;

export function moveTo(play: Play, action: Action, { x, y }: Cell): void {
  const positionFrom = action.actor.position;
  action.actor.position = { x, y };
  record(play, action, { positionFrom, positionTo: { x, y } });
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

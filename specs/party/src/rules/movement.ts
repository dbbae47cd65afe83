import { Chapter, taking } from '@rulewright/spec';
import type { Attempt } from './attempt.js';
import type { Fighter } from '../state/encounter.js';
import { leastCost, sameCell, steps, straightSteps } from '../state/grid.js';
import type { Play } from '../state/play.js';
import type { Cell, CombatAction, PartyParameters } from '../messages/index.js';
import { MOVE_PRECISION } from './economy.js';
import { type Deed, record } from './log.js';
import { blockedBy, bodies, heroesShare, mayShare, othersAt } from './occupancy.js';
import { RESOURCES } from './turns.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['movement'] });

const moves = chapter.clause({
  id: 'move.spends-movement',
  text: () =>
    'MOVE takes the entity along its path to `targetCell`. It spends 1 of `moveRemaining` for ' +
    'each straight step, and nothing else.',
});

const budget = chapter.clause({
  id: 'move.budget',
  text: () => 'A move may spend all of `moveRemaining`. One that needs more is refused.',
});

const paths = chapter.clause({
  id: 'move.path',
  origin: 'ruling',
  needs: ['rulings'],
  text: (p) =>
    'A path goes from cell to neighbouring cell, ends on `targetCell`, and is paid for step by ' +
    `step. A diagonal step costs \`diagonalCost\` (${p.diagonalCost}).`,
});

export const dash = chapter.clause({
  id: 'move.dash',
  text: () => 'DASH spends the Action, and adds `movementPerTurn` to what is left of the movement.',
});

const crossing = chapter.openPoint({
  id: 'open.crossing',
  question: 'May a path lead through a cell on which the mover could not stop?',
  readings: { refused: 'No, the move is refused.', taken: 'Yes, only its last cell counts.' },
});

const dashBudget = chapter.openPoint({
  id: 'open.dash-budget',
  question: 'What is `moveBudget` after DASH?',
  readings: { doubled: 'Twice `movementPerTurn`.', unchanged: 'Still `movementPerTurn`.' },
});

export function tryMove(
  play: Play,
  attempt: Attempt,
  actor: Fighter,
  { path = [], targetCell }: CombatAction,
): ((deed: Deed) => void) | undefined {
  const { encounter, rules, step } = play;
  const last = path.at(-1);
  if (!last || !targetCell) return step.giveUp();
  const legs = path.map((cell, n): [Cell, Cell] => [path[n - 1] ?? actor.position, cell]);
  const whole = legs.every((leg) => steps(...leg) === 1) && sameCell(last, targetCell);
  if (!whole) return attempt.bar(paths);

  const price = legs.reduce((sum, leg) => sum + leastCost(...leg, rules), 0);
  const direct = path.length === straightSteps(actor.position, last);
  const straight = direct && path.length === steps(actor.position, last) && price === path.length;
  const alongAxis = straight && (last.x === actor.position.x || last.y === actor.position.y);
  if (!alongAxis && !play.applies(paths)) return attempt.bar(paths);

  const left = encounter.resources.moveRemaining - price;
  // Whether fractions that add up to the whole budget fit in it is a matter of rounding.
  if (left !== 0 && Math.abs(left) < MOVE_PRECISION) step.giveUp();
  attempt.allow(moves);
  if (!alongAxis) attempt.allow(paths);
  if (left === 0) attempt.allow(budget);
  attempt.require(alongAxis || direct ? budget : paths, left >= 0);

  const blocked = blockedBy(play, actor, last);
  if (blocked) attempt.bar(blocked);
  const company = othersAt(encounter, actor, last);
  if (company.some((one) => mayShare(one, actor))) attempt.allow(heroesShare);
  const overBody = (cell: Cell): boolean =>
    othersAt(encounter, actor, cell).some(({ health }) => health !== 'standing');
  if (path.some(overBody)) attempt.allow(bodies);
  if (path.slice(0, -1).some((cell) => blockedBy(play, actor, cell))) attempt.leave(crossing);

  return (deed) => {
    encounter.resources.moveRemaining = left;
    step.cite(moves, actor.id, 'position', ...RESOURCES);
    if (!alongAxis) step.cite(paths, actor.id, 'moveRemaining');
    moveTo(play, deed, last);
  };
}

export function moveTo(play: Play, deed: Deed, { x, y }: Cell): void {
  const positionFrom = deed.actor.position;
  deed.actor.position = { x, y };
  record(play, deed, { positionFrom, positionTo: { x, y } });
}

export function doDash(play: Play, deed: Deed): void {
  const { resources } = play.encounter;
  const unchanged = play.shown(deed.actor)?.turnResources?.moveBudget === resources.moveBudget;
  resources.moveRemaining += deed.actor.movement;
  if (!unchanged) resources.moveBudget += deed.actor.movement;
  if (deed.actor.movement > 0)
    play.step.observe(taking(dashBudget, unchanged ? 'unchanged' : 'doubled'));
  record(play, deed);
}

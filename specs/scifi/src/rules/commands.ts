import { Chapter } from '@rulewright/spec';
import { isActionType } from '../features.js';
import type { Action, ActionType, ScifiParameters } from '../messages/index.js';
import { exactly } from '../state/span.js';
import type { Tick } from '../state/tick.js';
import { aim } from './aim.js';
import { ActionAttempt, succeedsAs } from './attempt.js';
import { deployDrone } from './drones.js';
import { drain, requireLife, RESERVE } from './energy.js';
import { isInBodyFrame } from './fields.js';
import { allowTow, grab } from './grab.js';
import { hack } from './hack.js';
import { commandWithoutMove, move } from './move.js';
import { pauseRejects } from './pause.js';
import { project } from './project.js';
import { scan } from './scan.js';
import { defend } from './shields.js';
import { signal } from './signals.js';
import { siphon } from './siphon.js';
import { transfer } from './transfer.js';
import { withdraw } from './withdraw.js';

export const chapter = new Chapter<ScifiParameters>();

export const commandResults = chapter.clause({
  id: 'command.results',
  title: 'Every action gets a result',
  text: () =>
    "The frame of a command's tick has one result for each of its actions, in order, with its type.",
  /** The actions that get a result. */
  rule: (sent: readonly Action[]): readonly Action[] => sent,
  mistakes: { 'lists the results backwards': (sent) => sent.toReversed() },
});

export const inOrder = chapter.clause({
  id: 'command.in-order',
  title: 'Actions resolve in order',
  text: () => 'The actions of a command resolve in order. A shared channel blocks none of them.',
  /** The actions, in the order in which they resolve. */
  rule: (sent: readonly Action[]): readonly Action[] => sent,
  mistakes: { 'resolves the last action first': (sent) => sent.toReversed() },
});

export const goesOn = chapter.clause({
  id: 'command.goes-on',
  title: 'A command survives a rejection',
  origin: 'ruling',
  text: () => 'A rejected action does not stop the later ones.',
  /** Whether an action resolves after this one was rejected. */
  rule: (_rejected: Action): boolean => true,
});

export const rejectionCost = chapter.clause({
  id: 'command.rejection-free',
  title: 'Rejections are free',
  origin: 'ruling',
  text: () => 'A rejected action has `success: false`, and costs nothing.',
  rule: (_rejected: Action): number => 0,
});

export const unknownType = chapter.clause({
  id: 'command.unknown-type',
  title: 'Unknown actions fail',
  text: () => 'An action of an unknown type is rejected, under any name.',
  rule: ({ type }: Action): boolean => !isActionType(type),
});

export const missingDirection = chapter.clause({
  id: 'command.missing-direction',
  title: 'A direction is required',
  origin: 'ruling',
  needs: ['defaults'],
  text: () =>
    'A `move`, `aim`, `project` or `deploy-drone` without a direction is rejected, under any name.',
  rule: (action: Action): boolean => isDirected(action) && action.directionDegrees === undefined,
});

export const outOfRange = chapter.clause({
  id: 'command.out-of-range',
  title: 'Numbers have limits',
  origin: 'ruling',
  needs: [['movement', 'vision', 'siphon', 'projectiles', 'transfer']],
  text: (p) =>
    'An amount, range, arc, duration or speed out of its range is rejected or clamped. A negative ' +
    'one never gives energy to the unit that would have paid it, nor is its cost below 0. Amounts ' +
    `are above 0 and up to \`maxEnergyAmount\` (${p.maxEnergyAmount}), arcs are above 0 and up to ` +
    `360, and durations go up to \`maxScanSeconds\` (${p.maxScanSeconds}).`,
  rule: (action: Action, p: ScifiParameters): boolean => {
    const { energyAmount = 1, arcDegrees = 1, durationSeconds = 0, rangeMeters = 0 } = action;
    switch (action.type) {
      case 'move':
        return (action.speedMetersPerSecond ?? 0) < 0;
      case 'scan':
        if (Math.min(durationSeconds, rangeMeters) < 0) return true;
        return arcDegrees <= 0 || arcDegrees > 360 || durationSeconds > p.maxScanSeconds;
      case 'siphon':
      case 'project':
      case 'defend':
      case 'transfer-energy':
        return energyAmount <= 0 || energyAmount > p.maxEnergyAmount;
      default:
        return false;
    }
  },
});

export const unitOrder = chapter.openPoint({
  id: 'open.unit-order',
  question: 'In what order do the actions of several units resolve in one tick?',
  readings: { listed: 'Command by command, as listed.', other: 'In some other serial order.' },
});

const LARGEST_ANGLE = 359.99;

const wildAngle = chapter.openPoint({
  id: 'open.wild-angle',
  question: `What becomes of a direction outside 0 to ${LARGEST_ANGLE}?`,
  readings: { taken: 'It is wrapped.', refused: 'It is rejected.' },
});

const HANDLERS: Record<ActionType, (attempt: ActionAttempt) => void> = {
  move,
  aim,
  scan,
  siphon,
  project,
  defend,
  'deploy-drone': deployDrone,
  grab,
  'allow-tow': allowTow,
  signal,
  'transfer-energy': transfer,
  hack,
  withdraw,
};

/** The actions that read or change another unit, and so make the order of units matter. */
const INTERACTING = new Set([
  'siphon',
  'deploy-drone',
  'grab',
  'signal',
  'transfer-energy',
  'hack',
]);

/** The engine picks which unit acts next. */
export function firstListed(queues: ActionAttempt[][]): ActionAttempt[] | undefined {
  return queues[0];
}

export function resolveCommands(tick: Tick): void {
  const { step, commands } = tick;
  const queues = commands.flatMap(({ playerId, actions }) => {
    const actor = tick.actor(playerId);
    if (!actor) return [];
    return [step.decide(inOrder, actions).map((one) => new ActionAttempt(tick, actor, one))];
  });
  const interacting = queues.flat().some(({ action }) => INTERACTING.has(action.type));
  for (let open = queues; (open = open.filter(({ length }) => length > 0)).length > 0;) {
    const queue = interacting && open.length > 1 ? step.free(firstListed, open) : open[0];
    const attempt = queue?.shift();
    if (attempt) resolveAction(attempt, Boolean(queue?.length));
  }
  for (const { playerId } of commands) commandWithoutMove(tick, tick.actor(playerId));
}

/** @param followed - whether its command has more actions */
function resolveAction(attempt: ActionAttempt, followed: boolean): void {
  const { tick, actor, action } = attempt;
  const { step } = tick;
  const earlier = tick.attemptsOf(actor);
  const rejected = earlier.find(({ result }) => !result.success);
  const sequenceClause = rejected ? goesOn : inOrder;
  if (earlier.length > 0 || followed) attempt.sequenceClause = sequenceClause;
  tick.attempts.push(attempt);

  requireLife(attempt);
  if (tick.paused) attempt.forbid(pauseRejects, action);
  attempt.forbid(unknownType, action);
  attempt.forbid(missingDirection, action);
  if (rejected) attempt.require(goesOn, rejected.action);
  if (attempt.passes) attempt.forbid(outOfRange, action);
  if (hasWildAngle(attempt)) {
    attempt.doubts.push({ clause: commandResults, applies: 'maybe', open: wildAngle });
  }
  if (attempt.passes && isActionType(action.type)) HANDLERS[action.type](attempt);
  else attempt.resolve(commandResults, succeedsAs('ignored'));

  if (!attempt.result.success) {
    step.cite(rejectionCost, actor.id, RESERVE);
    drain(tick, actor, 'rejections', exactly(step.decide(rejectionCost, action)));
  } else if (earlier.length > 0) step.cite(sequenceClause, attempt.subject);
}

function isDirected({ type }: Action): boolean {
  return type === 'move' || type === 'aim' || type === 'project' || type === 'deploy-drone';
}

/** A shot in the body frame may have a negative angle. No other direction may. */
function hasWildAngle(attempt: ActionAttempt): boolean {
  const { action, tick } = attempt;
  const { directionDegrees: degrees = 0, type } = action;
  const lowest = type === 'project' && isInBodyFrame(attempt) ? -tick.rules.torsoLimitDegrees : 0;
  return isDirected(action) && (degrees < lowest || degrees > LARGEST_ANGLE);
}

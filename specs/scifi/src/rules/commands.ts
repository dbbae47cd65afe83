import { Chapter } from '@rulewright/spec';
import { isActionType } from '../features.js';
import type { Action, ActionType, ScifiParameters } from '../messages/index.js';
import { isNewAction } from '../state/added.js';
import type { Maybe } from '../state/maybe.js';
import type { Tick } from '../state/tick.js';
import { aim } from './aim.js';
import { ActionAttempt, succeedsAs } from './attempt.js';
import { deployDrone } from './drones.js';
import { eliminateEmptied, requireLife } from './energy.js';
import { defaultFrame, isInBodyFrame } from './fields.js';
import { allowTow, grab } from './grab.js';
import { hack } from './hack.js';
import { commandWithoutMove, move } from './move.js';
import { moments } from './moments.js';
import { takeNewAction } from './new-types.js';
import { pauseRejects } from './pause.js';
import { weighFee } from './prices.js';
import { project } from './project.js';
import { settleRejection } from './rejections.js';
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
  needs: ['rulings'],
  text: () => 'A rejected action stops no other action of its command.',
  /** Whether an action resolves after this one was rejected. */
  rule: (_rejected: Action): boolean => true,
});

export const unknownType = chapter.clause({
  id: 'command.unknown-type',
  title: 'Unknown actions fail',
  text: () => 'An action of an unknown type is rejected, under any name.',
  rule: ({ type }: Action, p: ScifiParameters): boolean =>
    !isActionType(type) && !isNewAction(type, p),
});

export const missingDirection = chapter.clause({
  id: 'command.missing-direction',
  title: 'A direction is required',
  origin: 'ruling',
  needs: ['rulings', 'defaults'],
  text: () =>
    'A `move`, `aim`, `project` or `deploy-drone` without a direction is rejected, under any name.',
  rule: (action: Action): boolean => isDirected(action) && action.directionDegrees === undefined,
});

export const outOfRange = chapter.clause({
  id: 'command.out-of-range',
  title: 'Numbers have limits',
  needs: [['movement', 'vision', 'siphon', 'projectiles', 'transfer']],
  text: (p) =>
    `An amount above 0 and up to \`maxEnergyAmount\` (${p.maxEnergyAmount}), an arc above 0 and up ` +
    `to 360, and a duration up to \`maxScanSeconds\` (${p.maxScanSeconds}) are taken as they are. ` +
    'Any other, or a negative range or speed, may be rejected or taken in any way, but never gives ' +
    'energy to the unit that would have paid it, nor has a cost below 0.',
  legal: () => ({
    'reads maxEnergyAmount too high': 'An engine may take a larger amount.',
    'reads maxScanSeconds too high': 'An engine may take a longer scan.',
  }),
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
  const queues = commands.map(({ playerId, actions }) => {
    const actor = tick.actor(playerId);
    if (!actor) return [];
    return step.decide(inOrder, actions).map((one) => new ActionAttempt(tick, actor, one));
  });
  const interacts = ({ action }: ActionAttempt): boolean =>
    INTERACTING.has(action.type) || isNewAction(action.type, tick.rules);
  const interacting = queues.some((queue) => queue.some(interacts));
  for (let open = queues; (open = open.filter(({ length }) => length > 0)).length > 0;) {
    const queue = interacting && open.length > 1 ? step.free(firstListed, open) : open[0];
    const attempt = queue?.shift();
    if (attempt) resolveAction(attempt, Boolean(queue?.length));
  }
  step.reach(moments.afterCommands, { tick });
  eliminateEmptied(tick);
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
  if (rejected) attempt.require(goesOn, rejected.action);
  const heard = attempt.passes;
  attempt.forbid(missingDirection, action);
  if (attempt.passes) attempt.forbid(outOfRange, action);
  if (hasWildAngle(tick, action)) {
    attempt.doubts.push({ clause: commandResults, applies: 'maybe', open: wildAngle });
  }
  if (!step.applies(goesOn) && (rejected || isCommandMalformed(attempt))) {
    attempt.doubts.push({ clause: goesOn, applies: tick.tolerate<Maybe>(false, 'maybe') });
  }
  weighFee(attempt);
  // No frame shows at once which way a move or a shot went, so an engine's own default is not followed.
  const unframed = isDirected(action) && action.type !== 'deploy-drone' && !action.directionFrame;
  if (attempt.passes && unframed && tick.ruled(defaultFrame, false, true)) step.giveUp();
  if (attempt.passes && isActionType(action.type)) HANDLERS[action.type](attempt);
  else if (attempt.passes && isNewAction(action.type, tick.rules)) takeNewAction(attempt);
  else attempt.resolve(commandResults, succeedsAs('ignored'));

  if (!attempt.result.success) settleRejection(attempt, heard);
  else if (earlier.length > 0) step.cite(sequenceClause, attempt.subject);
}

/** Whether an engine that checks a command before it runs any of it may refuse the whole. */
function isCommandMalformed({ tick, actor, action }: ActionAttempt): boolean {
  const { actions = [] } = tick.commands.find(({ playerId }) => playerId === actor.id) ?? {};
  const isMalformed = (one: Action): boolean =>
    tick.step.decide(unknownType, one) ||
    tick.step.decide(missingDirection, one) ||
    tick.step.decide(outOfRange, one) ||
    hasWildAngle(tick, one);
  return actions.some((one) => one !== action && isMalformed(one));
}

function isDirected({ type }: Action): boolean {
  return type === 'move' || type === 'aim' || type === 'project' || type === 'deploy-drone';
}

/** A shot in the body frame may have a negative angle. No other direction may. */
function hasWildAngle(tick: Tick, action: Action): boolean {
  const { directionDegrees: degrees = 0, type } = action;
  const signed = type === 'project' && isInBodyFrame({ tick, action });
  const lowest = signed ? -tick.rules.torsoLimitDegrees : 0;
  return isDirected(action) && (degrees < lowest || degrees > LARGEST_ANGLE);
}

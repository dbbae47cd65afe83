import type { Action, ActionType } from '@rulewright/spec-scifi/messages';
import { startTimer } from './clock.js';
import { deployDrone } from './drones.js';
import { defend, drain, withdraw } from './energy.js';
import { coolSiphon, siphon, transfer } from './exchange.js';
import { type Fighter, type Match, alive } from './match.js';
import { inBodyFrame, move } from './motor.js';
import { project } from './shots.js';
import { hack, signal } from './signals.js';
import { allowTow, grab } from './towing.js';
import { type Handler, type Verdict, objection, reject } from './verdict.js';
import { aim, scan } from './vision.js';

interface Kind {
  handler: Handler;
  group: string;
  directed?: boolean;
  /** The fields that must not be negative. */
  sizes?: Extract<
    keyof Action,
    `${string}${'Amount' | 'Degrees' | 'Meters' | 'Second' | 'Seconds'}`
  >[];
}

const KINDS: Record<ActionType, Kind> = {
  move: { handler: move, group: 'legs', directed: true, sizes: ['speedMetersPerSecond'] },
  aim: { handler: aim, group: 'torso', directed: true },
  scan: { handler: scan, group: 'eyes', sizes: ['arcDegrees', 'rangeMeters', 'durationSeconds'] },
  siphon: { handler: siphon, group: 'weapon', sizes: ['energyAmount'] },
  project: { handler: project, group: 'weapon', directed: true, sizes: ['energyAmount'] },
  defend: { handler: defend, group: 'shield', sizes: ['energyAmount'] },
  'deploy-drone': { handler: deployDrone, group: 'weapon', directed: true },
  grab: { handler: grab, group: 'hands' },
  'allow-tow': { handler: allowTow, group: 'hands' },
  signal: { handler: signal, group: 'radio' },
  'transfer-energy': { handler: transfer, group: 'hands', sizes: ['energyAmount'] },
  hack: { handler: hack, group: 'radio' },
  withdraw: { handler: withdraw, group: 'system' },
};

export const ACTION_TYPES = Object.keys(KINDS);

const kindOf = (type: string): Kind | undefined =>
  Object.hasOwn(KINDS, type) ? KINDS[type as ActionType] : undefined;

function wildAngle(match: Match, action: Action): boolean {
  const degrees = action.directionDegrees ?? 0;
  const signed = action.type === 'project' && inBodyFrame(match, action);
  return degrees > 359.99 || degrees < (signed ? -180 : 0);
}

function flawsOf(match: Match, action: Action): Record<string, boolean> {
  const { take, own } = match;
  const { directed = false, sizes = [] } = kindOf(action.type) ?? {};
  return {
    'missing-direction':
      directed && action.directionDegrees === undefined && !own['command.missing-direction'],
    'bad-angle': directed && take.wildAngle === 'rejected' && wildAngle(match, action),
    negative: take.negative === 'rejected' && sizes.some((field) => (action[field] ?? 0) < 0),
  };
}

function decide(
  match: Match,
  unit: Fighter,
  action: Action,
  command: Action[],
  paused: boolean,
): Verdict {
  const { take, own } = match;
  const kind = kindOf(action.type);
  const isFlawed = (one: Action): boolean =>
    !kindOf(one.type) || Object.values(flawsOf(match, one)).includes(true);
  const aborted = {
    abortsTheRest: unit.log?.results.some(({ success }) => !success) ?? false,
    refusesTheWhole: own['command.goes-on'] === 'refusesTheWhole' && command.some(isFlawed),
    never: false,
  };
  const lingers = own['energy.at-once'] && unit.withdrewAt === undefined && match.living.has(unit);
  const amountless = action.type === 'transfer-energy' && action.energyAmount === undefined;
  const refusal = objection(match, {
    eliminated: !alive(unit) && !(lingers && (action.type === 'aim' || action.type === 'signal')),
    paused: paused && action.type !== 'withdraw',
    ...flawsOf(match, action),
    aborted: aborted[own['command.goes-on'] ?? 'never'],
    'missing-amount': amountless && own['defaults.optional'] !== undefined,
  });
  if (kind && !refusal) return withOwnCosts(match, unit, action, kind.handler(match, unit, action));
  const name = take.commonNames === 'uniform' ? 'refused' : (refusal?.outcome ?? 'unknown-type');
  return { ...reject(name), common: true };
}

/** Adds what an engine with another table of costs makes of an action. */
function withOwnCosts(match: Match, unit: Fighter, action: Action, verdict: Verdict): Verdict {
  const { own, rules } = match;
  const { success, outcome, fee } = verdict;
  if (success) {
    const reported =
      own['energy.fee'] === 'reportedCosts' && fee !== undefined && unit.reserve > fee + 1;
    return reported ? { ...verdict, fee: 0, cost: drain(unit, fee + 0.333) } : verdict;
  }
  const tried =
    action.type === 'siphon' ||
    (action.type === 'project' && outcome !== 'outside-torso-direction');
  if (tried && own['command.no-cooldown']) {
    if (action.type === 'siphon') coolSiphon(match, unit, action);
    else unit.shotReady = startTimer(match, rules.projectCooldownSeconds).until;
  }
  const charged =
    tried && own['command.rejection-free'] && outcome !== 'no-transfer' && unit.reserve > 1;
  return charged ? { ...verdict, cost: drain(unit, 0.25) } : verdict;
}

/** Resolves one action of a command, and writes it in the unit's log. */
export function perform(
  match: Match,
  unit: Fighter,
  action: Action,
  command: Action[],
  paused: boolean,
): void {
  const { take } = match;
  const { id, type } = action;
  const { cost, fee = 0, common, ...verdict } = decide(match, unit, action, command, paused);
  const feePaid = drain(unit, fee);
  const labels = { grouped: kindOf(type)?.group ?? 'none', byType: type, single: 'main' };
  const channel = labels[take.channels];
  const log = (unit.log ??= { results: [], events: [], costs: [] });

  const emptyHanded = verdict.outcome === 'no-duration' || verdict.outcome === 'no-transfer';
  log.results.push({
    type,
    channel: common && !take.commonChannel ? undefined : channel,
    droneId: undefined,
    droneTargetId: undefined,
    actuatorFeedback: undefined,
    ...verdict,
    success: emptyHanded ? take.emptyActionSuccess : verdict.success,
    ...(take.extraFields && { actionId: id }),
  });
  if (take.extraEvents) log.events.push(`Resolved ${id} (${type}) as ${verdict.outcome}.`);
  if (cost !== undefined) {
    log.events.push(`Execute ${id}: cost ${cost.toFixed(2)}e, reserve ${unit.reserve.toFixed(2)}.`);
  }
  if (!verdict.success) return;
  const paid = cost ?? (take.feesInBreakdown ? feePaid : 0);
  const shared = take.breakdown === 'byChannel' && log.costs.find((one) => one.channel === channel);
  if (shared) shared.cost += paid;
  else log.costs.push({ channel, cost: paid });
  unit.lastCosts = log.costs;
}

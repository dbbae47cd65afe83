import { Chapter, listOf, taking } from '@rulewright/spec';
import { Deed, type Hurdle } from './deed.js';
import { isActionType } from '../features.js';
import { TOLERANCE } from '../state/tolerances.js';
import { not } from '../state/truth.js';
import type { Actor } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import type {
  Action,
  ActionType,
  AnswerResult,
  Command,
  ScifiParameters,
} from '../messages/index.js';
import { aim } from './aim.js';
import { deployDrone } from './drones.js';
import { final, RESERVE } from './energy.js';
import { isOutOfRange, needsDirection } from './fields.js';
import { hack } from './hack.js';
import { commandWithoutMove, move } from './move.js';
import { paused } from './pause.js';
import { project } from './project.js';
import { scan } from './scan.js';
import { defend } from './shields.js';
import { signal } from './signals.js';
import { siphon } from './siphon.js';
import { allowTow, grab } from './grab.js';
import { transfer } from './transfer.js';
import { withdraw } from './withdraw.js';

export const chapter = new Chapter<ScifiParameters>();

const results = chapter.clause({
  id: 'command.results',
  text: () =>
    "The frame of a command's tick has one result for each of its actions, in order, with its type.",
});

const inOrder = chapter.clause({
  id: 'command.in-order',
  text: () => 'The actions of a command resolve in order. A shared channel blocks none of them.',
});

const goesOn = chapter.clause({
  id: 'command.goes-on',
  origin: 'ruling',
  text: () => 'A rejected action does not stop the later ones.',
});

const free = chapter.clause({
  id: 'command.rejection-free',
  origin: 'ruling',
  text: () => 'A rejected action costs nothing.',
});

const unknownType = chapter.clause({
  id: 'command.unknown-type',
  text: () => 'An action of an unknown type is rejected.',
});

const missingDirection = chapter.clause({
  id: 'command.missing-direction',
  origin: 'ruling',
  needs: ['defaults'],
  text: () => 'A `move`, `aim`, `project` or `deploy-drone` without a direction is rejected.',
});

const outOfRange = chapter.clause({
  id: 'command.out-of-range',
  origin: 'ruling',
  needs: [['movement', 'vision', 'siphon', 'projectiles', 'transfer']],
  text: (p) =>
    'An amount, range, arc, duration or speed out of its range is rejected or clamped. A ' +
    'negative one never gives energy to the unit that would have paid it, nor is its cost below 0. Amounts go up to ' +
    `\`maxEnergyAmount\` (${p.maxEnergyAmount}), and durations up to \`maxScanSeconds\` ` +
    `(${p.maxScanSeconds}).`,
});

const unitOrder = chapter.openPoint({
  id: 'open.unit-order',
  question: 'In what order do the actions of several units resolve in one tick?',
  readings: { listed: 'Command by command, as listed.', other: 'In some other serial order.' },
});

const wildAngle = chapter.openPoint({
  id: 'open.wild-angle',
  question: 'What becomes of a direction outside 0 to 359.99?',
  readings: { taken: 'It is wrapped.', refused: 'It is rejected.' },
});

const HANDLERS: Record<ActionType, (deed: Deed) => void> = {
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
const SOCIAL = new Set(['siphon', 'deploy-drone', 'grab', 'signal', 'transfer-energy', 'hack']);

export function resolveCommands(tick: Tick, commands: readonly Command[]): void {
  const queues = commands.flatMap(({ playerId, actions }) => {
    const actor = tick.actor(playerId);
    if (!actor) return [];
    const shown = resultsOf(tick, actor, actions);
    return [actions.map((action, n) => new Deed(tick, actor, action, shown?.[n]))];
  });
  const social = queues.flat().some(({ action }) => SOCIAL.has(action.type));
  for (let open = queues; (open = open.filter(({ length }) => length > 0)).length > 0;) {
    const contended = social && open.length > 1;
    const queue = contended ? tick.step.pick(open) : open[0];
    if (contended) tick.step.observe(taking(unitOrder, queue === open[0] ? 'listed' : 'other'));
    const deed = queue?.shift();
    if (deed) resolve(deed, Boolean(queue?.length));
  }
  for (const { playerId } of commands) commandWithoutMove(tick, tick.actor(playerId));
}

/** The engine's results for a command, unless the unit died and got none. */
function resultsOf(tick: Tick, actor: Actor, actions: Action[]): AnswerResult[] | undefined {
  const frame = tick.shown?.frames?.[actor.id];
  const died = tick.shown?.ticks[0]?.units[actor.id]?.eliminated ?? false;
  if (!tick.judging) tick.step.cite(results, actor.id);
  if (!frame || (died && !frame.actionResults?.length)) return undefined;
  const shown = frame.actionResults ?? [];
  const [expected, actual] = [actions, shown].map((list) => list.map(({ type }) => type));
  // An engine need not echo a type that it does not know.
  const echoed = actual?.map((type, n) => {
    const sent = actions[n]?.type;
    return sent === undefined || isActionType(sent) ? type : sent;
  });
  tick.step.cite(results, actor.id);
  if (echoed?.join() !== expected?.join()) {
    tick.step.fail(results, { subject: actor.id, field: 'actionResults', expected, actual });
  }
  return shown;
}

function commonHurdles({ tick, actor, action }: Deed): Hurdle[] {
  const { directionDegrees: degrees, type, directionFrame } = action;
  const directed = needsDirection(action);
  const signed =
    type === 'project' && (directionFrame ?? tick.rules.defaultDirectionFrame) === 'body';
  const lowest = signed ? -tick.rules.torsoLimitDegrees : 0;
  const wild = directed && degrees !== undefined && (degrees < lowest || degrees > 359.99);
  return [
    { clause: final, holds: not(tick.alive(actor)) },
    { clause: paused, holds: tick.paused && type !== 'withdraw' },
    { clause: unknownType, holds: !isActionType(type) },
    { clause: missingDirection, holds: directed && degrees === undefined },
    { clause: results, holds: wild && 'maybe', open: wildAngle },
  ];
}

/** @param followed - whether its command has more actions */
function resolve(deed: Deed, followed: boolean): void {
  const { tick, actor, action } = deed;
  const earlier = tick.deeds.filter((one) => one.actor === actor);
  tick.deeds.push(deed);
  const afterRejection = earlier.some(({ result }) => !result.success);
  if (earlier.length > 0 || followed) deed.circumstance = afterRejection ? goesOn : inOrder;
  deed.common = commonHurdles(deed);
  const barred = deed.common.some(({ holds }) => holds === true);
  if (barred || !isActionType(action.type)) deed.passes(results, 'rejected');
  else if (isOutOfRange(action, tick.rules)) resolveOutOfRange(deed);
  else HANDLERS[action.type](deed);

  if (!deed.result.success) tick.step.cite(free, actor.id, RESERVE);
  else if (afterRejection) tick.step.cite(goesOn, deed.subject);
  else if (earlier.length > 0) tick.step.cite(inOrder, deed.subject);
}

/** Nothing says what such a value is clamped to, so a script is judged only until one is taken. */
function resolveOutOfRange(deed: Deed): void {
  const { tick, actor, action, shown } = deed;
  const { step, world, rules } = tick;
  if (!tick.judging || shown?.success === false) {
    // An engine that clamps to nothing may take the action, and then reject it for its own reason.
    return void deed.passes(outOfRange, 'rejected', [{ clause: outOfRange, holds: true }]);
  }
  const events = tick.has('debug') ? listOf(tick.shown?.frames?.[actor.id]?.events) : [];
  const refund = events.find((line) =>
    /^cost -(?!0\.00)/.test(String(line).replace(`Execute ${action.id}: `, '')),
  );
  if (refund) {
    step.fail(outOfRange, {
      subject: deed.subject,
      field: 'cost',
      expected: '0 or more',
      actual: refund,
    });
  }
  const payer = action.type === 'siphon' ? tick.actor(action.targetPlayerId) : actor;
  const actual = payer && tick.shown?.ticks[0]?.units[payer.id]?.energyReserve;
  const commands = tick.order.op === 'tick' ? (tick.order.commands ?? []) : [];
  const alone = commands.flatMap(({ actions }) => actions).length === 1;
  if (payer && actual !== undefined && alone) {
    const rate = (world.energyRegenPerSecond ?? 0) + rules.recoveryStationEnergyPerSecond;
    const gains = world.energyRegenPerSecond || world.zones?.length ? rate : 0;
    const most = payer.reserve.most + gains / rules.ticksPerSecond;
    if (actual > most + TOLERANCE.energy) {
      const expected = `at most ${most}`;
      step.fail(outOfRange, { subject: payer.id, field: RESERVE, expected, actual });
    }
    step.giveUp(outOfRange);
  }
  step.giveUp();
}

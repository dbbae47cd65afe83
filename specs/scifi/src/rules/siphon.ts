import { Chapter, type Span, valuesOf } from '@rulewright/spec';
import type { Declared, ScifiParameters } from '../messages/index.js';
import { agreed, any, type Maybe, not, perhaps } from '../state/maybe.js';
import type { Actor, Shield } from '../state/scene.js';
import { isBehindBody, isBehindWall, linesDuring, type SightLine } from '../state/sight-lines.js';
import { between, combined, lesser, NOTHING, plus, through, times } from '../state/span.js';
import { diagonal } from '../state/terrain.js';
import type { Tick } from '../state/tick.js';
import { isFleeting, isRunning } from '../state/timer.js';
import { type ActionAttempt, type Rejection, succeedsAs } from './attempt.js';
import { drain, gain, mayBeFull, RESERVE, roomOf } from './energy.js';
import { valueOr } from './fields.js';
import { withinATick } from './leeway.js';
import { isFeeFirst, payFee } from './prices.js';
import { weighRetry } from './rejections.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['siphon'] });

export const siphonDrain = chapter.clause({
  id: 'siphon.drains',
  title: 'A siphon fades with distance',
  text: () =>
    "`siphon` takes amount × (1 − distance / the arena's diagonal) from an enemy, as `siphoned`. " +
    'No distance is too far, and the actor may face any way.',
  rule: (amount: number, meters: number, diagonalMeters: number): number =>
    amount * Math.max(0, 1 - meters / diagonalMeters),
  mistakes: { 'does not fade': (amount) => amount },
});

export const siphonDistance = chapter.clause({
  id: 'siphon.centres',
  title: "A siphon's distance is between centres",
  origin: 'ruling',
  needs: ['rulings'],
  text: () =>
    'The distance of a siphon is that between the centres, and not the gap between edges.',
  rule: (betweenCentres: number, _bothRadii: number): number => betweenCentres,
  mistakes: { 'measures between edges': (meters, radii) => meters - radii },
});

export const siphonGain = chapter.clause({
  id: 'siphon.gains',
  title: 'The siphon feeds its user',
  text: (p) =>
    `The actor gains \`siphonEfficiency\` (${p.siphonEfficiency}) of what the target loses.`,
  rule: (lost: number, p: ScifiParameters): number => lost * p.siphonEfficiency,
});

export const siphonCapped = chapter.clause({
  id: 'siphon.capped',
  title: 'No more than the target has',
  text: () => "A siphon moves no more than the target's reserve.",
  rule: (asked: number, reserve: number): number => Math.min(asked, reserve),
  mistakes: { 'moves more than the target has': (asked) => asked },
});

export const siphonPastShield = chapter.clause({
  id: 'siphon.past-shield',
  title: 'Shields do not stop siphons',
  origin: 'ruling',
  needs: ['rulings', 'shields'],
  text: () => 'A shield does not stop a siphon.',
  /** Whether this shield stops it. */
  rule: (_shield: Shield): boolean => false,
});

export const siphonInvalidTarget = chapter.clause({
  id: 'siphon.invalid-target',
  title: 'A siphon needs a target',
  text: () => 'A missing or unknown target, or the actor itself, is `invalid-target`.',
  rule: (target: Actor | undefined, actor: Actor): boolean => !target || target === actor,
});

export const siphonFriendlyFire = chapter.clause({
  id: 'siphon.friendly-fire',
  title: 'No siphoning teammates',
  text: () => 'A siphon on a teammate is `friendly-fire`.',
  rule: (target: Actor | undefined, actor: Actor): boolean =>
    target !== actor && target?.team === actor.team,
});

export const siphonBlocked = chapter.clause({
  id: 'siphon.blocked',
  title: 'Walls stop siphons',
  text: () =>
    'A siphon is `blocked` if, and only if, it has no line of sight. A body in the way may block ' +
    'it or not.',
  rule: (behindWall: Maybe, behindBody: Maybe): Maybe => any(behindWall, behindBody),
});

export const siphonCooldown = chapter.clause({
  id: 'siphon.cooldown',
  title: 'A siphon needs a rest',
  text: (p) =>
    `For \`siphonCooldownSeconds\` (${p.siphonCooldownSeconds}) after a successful siphon, to ` +
    'within a tick, another on the same target is `on-cooldown`.',
  rule: (p: ScifiParameters): number => p.siphonCooldownSeconds,
  legal: (claims) => withinATick(valuesOf(claims).siphonCooldownSeconds, valuesOf(claims)),
});

export const oneSiphonCooldown = chapter.clause({
  id: 'siphon.one-cooldown',
  title: 'One cooldown for all targets',
  origin: 'ruling',
  needs: ['rulings'],
  when: (p) => p.siphonCooldownSeconds > 0,
  claimed: (declared) => (declared as Declared).siphonCooldownSeconds !== 0,
  text: () => 'While that cooldown runs, a siphon on any other target is `on-cooldown` too.',
  /** Whether a siphon on this other target has to wait. */
  rule: (_target: Actor): boolean => true,
});

export const siphonNoTransfer = chapter.clause({
  id: 'siphon.no-transfer',
  title: 'Nothing to siphon from a corpse',
  echoOf: ['siphon.drains'],
  text: () =>
    'A siphon on an empty unit moves nothing. It is `no-transfer`, or `invalid-target`, with either ' +
    '`success`. As a success it may take its fee and start the cooldown.',
  rule: (targetAlive: Maybe): Maybe => not(targetAlive),
});

const overfill = chapter.openPoint({
  id: 'open.overfill',
  question: 'What if a siphon would overfill the actor?',
  readings: { lost: 'The excess is lost.', less: 'Less is taken.' },
});

export function siphon(attempt: ActionAttempt): void {
  const { tick, actor, action } = attempt;
  const { step } = tick;
  const named = tick.actor(action.targetPlayerId);
  const target = named === actor ? undefined : named;
  const amount = valueOr(attempt, action.energyAmount, 'siphonAmount');
  const blocked = target ? isBlocked(tick, actor, target) : false;
  const waiting = isRunning(actor.siphonCooldown, tick.number);
  const empty = target ? step.decide(siphonNoTransfer, hasEnergy(tick, target)) : false;
  const seconds = step.decide(siphonCooldown);
  const nothing = { clause: siphonNoTransfer, harmless: true };

  attempt.forbidAs('invalid-target', siphonInvalidTarget, named, actor);
  attempt.forbidAs('friendly-fire', siphonFriendlyFire, named, actor);
  attempt.rejectIf({ clause: siphonBlocked, applies: blocked, outcomes: ['blocked'] });
  weighRetry(attempt, seconds);
  attempt.rejectIf({ ...waitFor(tick, actor, target, waiting), outcomes: ['on-cooldown'] });
  attempt.rejectIf({ ...nothing, applies: empty, outcomes: ['no-transfer', 'invalid-target'] });
  // An engine that takes only what fits has nothing to take for a full unit.
  attempt.rejectIf({
    ...nothing,
    applies: mayBeFull(roomOf(tick, actor)),
    outcomes: ['no-transfer'],
  });

  if (target && shieldOf(tick, target) && tick.ruled(siphonPastShield, false, true)) {
    attempt.rejectIf({ ...nothing, applies: 'maybe', outcomes: ['no-transfer', 'blocked'] });
  }

  const cooldown = tick.timer(seconds);
  if (attempt.resolve(siphonDrain, succeedsAs('siphoned')) && target) {
    if (isFleeting(actor.siphonCooldown)) step.cite(siphonCooldown, attempt.subject);
    actor.siphonCooldown = cooldown;
    actor.siphonedId = target.id;
    const feeFirst = amount > roomOf(tick, actor).least && isFeeFirst(attempt);
    if (feeFirst) payFee(attempt);
    take(attempt, target, amount);
    if (!feeFirst) payFee(attempt);
  } else if (attempt.rejection?.calledSuccess) {
    if (waiting !== true) actor.siphonCooldown = { ...cooldown, doubtful: true };
    payFee(attempt, 'maybe');
  }
}

/** Whether the cooldown of the last siphon holds this one back, and by which clause. */
function waitFor(tick: Tick, actor: Actor, target: Actor | undefined, waiting: Maybe): Rejection {
  if (!waiting || target?.id === actor.siphonedId)
    return { clause: siphonCooldown, applies: waiting };
  const ours = (!target || tick.step.decide(oneSiphonCooldown, target)) && waiting;
  const applies = tick.ruled(oneSiphonCooldown, ours, perhaps(waiting));
  return {
    clause: tick.step.applies(oneSiphonCooldown) ? oneSiphonCooldown : siphonCooldown,
    applies,
  };
}

/** A unit that has withdrawn with its reserve may be drained, or count as gone. */
function hasEnergy(tick: Tick, target: Actor): Maybe {
  const some = target.reserve.most > 0;
  return (some || !tick.emptied.has(target)) && (tick.alive(target) || (some && 'maybe'));
}

/** A unit's shields, if any of them may be up. */
function shieldOf({ number }: Tick, { pooledShield: pool }: Actor): Shield | undefined {
  return pool?.strength && isRunning(pool, number) ? pool : undefined;
}

function isBlocked(tick: Tick, actor: Actor, target: Actor): Maybe {
  const along = (line: SightLine): Maybe =>
    tick.step.decide(
      siphonBlocked,
      isBehindWall(tick.world, line),
      isBehindBody(tick, line, actor, target),
    );
  return agreed(...linesDuring(tick, actor, target).map(along));
}

function take(attempt: ActionAttempt, target: Actor, amount: number): void {
  const { tick, actor } = attempt;
  const { step, rules, world } = tick;
  const capped = (asked: Span): Span =>
    combined(asked, target.reserve, (some, reserve) => step.decide(siphonCapped, some, reserve));
  const gained = (lost: Span): Span => through(lost, (some) => step.decide(siphonGain, some));
  const shield = shieldOf(tick, target);
  const room = roomOf(tick, actor);

  const [apart, radii] = [tick.apart(actor, target), actor.radius + target.radius];
  const way = tick.either(
    siphonDistance,
    through(apart, (meters) => step.decide(siphonDistance, meters, radii)),
    between(Math.max(0, apart.least - radii), apart.most - radii),
  );
  let asked = through(way, (meters) => step.decide(siphonDrain, amount, meters, diagonal(world)));
  if (shield) {
    const ours = step.decide(siphonPastShield, shield) ? NOTHING : asked;
    asked = tick.ruled(siphonPastShield, ours, between(0, asked.most));
    target.shields = tick.ruled(siphonPastShield, target.shields, []);
  }
  const overfills = gained(capped(asked)).most > room.least + 1e-9;
  if (overfills && step.choose(overfill, attempt.subject) === 'less') {
    asked = lesser(asked, times(room, 1 / rules.siphonEfficiency));
  }

  const moved = capped(asked);
  step.cite(siphonDistance, target.id, RESERVE);
  attempt.decides(siphonDrain, target.id, RESERVE);
  if (shield) step.cite(siphonPastShield, target.id, RESERVE);
  step.cite(siphonDrain, actor.id, RESERVE);
  attempt.decides(siphonGain, actor.id, RESERVE);
  if (asked.least > target.reserve.most) {
    for (const { id } of [target, actor]) step.cite(siphonCapped, id, RESERVE);
  }
  drain(tick, target, 'siphoned away', asked);
  gain(tick, actor, 'siphoned', gained(moved));
  attempt.optionalCost = plus(attempt.optionalCost, moved);
}

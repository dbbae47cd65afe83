import { Chapter, type Span } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import { agreed, any, type Maybe, not } from '../state/maybe.js';
import type { Actor, Shield } from '../state/scene.js';
import { isBehindBody, isBehindWall, linesDuring, type SightLine } from '../state/sight-lines.js';
import { combined, lesser, NOTHING, through, times } from '../state/span.js';
import { diagonal } from '../state/terrain.js';
import type { Tick } from '../state/tick.js';
import { isFleeting, isRunning } from '../state/timer.js';
import { type ActionAttempt, succeedsAs } from './attempt.js';
import { drain, gain, mayBeFull, payFee, RESERVE, roomOf } from './energy.js';
import { valueOr } from './fields.js';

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

export const siphonGain = chapter.clause({
  id: 'siphon.gains',
  title: 'The siphon feeds its user',
  origin: 'ruling',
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
  needs: ['shields'],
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
  text: () => 'A siphon on a teammate is `friendly-fire`. One on the actor itself may be too.',
  rule: (target: Actor | undefined, actor: Actor): Maybe =>
    target === actor ? 'maybe' : target?.team === actor.team,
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
    'within a tick, another is `on-cooldown`.',
  rule: (p: ScifiParameters): number => p.siphonCooldownSeconds,
});

export const siphonNoTransfer = chapter.clause({
  id: 'siphon.no-transfer',
  title: 'Nothing to siphon from a corpse',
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
  const empty = target ? step.decide(siphonNoTransfer, tick.alive(target)) : false;
  const nothing = { clause: siphonNoTransfer, harmless: true };

  attempt.forbidAs('invalid-target', siphonInvalidTarget, named, actor);
  attempt.forbidAs('friendly-fire', siphonFriendlyFire, named, actor);
  attempt.rejectIf({ clause: siphonBlocked, applies: blocked, outcomes: ['blocked'] });
  attempt.rejectIf({ clause: siphonCooldown, applies: waiting, outcomes: ['on-cooldown'] });
  attempt.rejectIf({ ...nothing, applies: empty, outcomes: ['no-transfer', 'invalid-target'] });
  // An engine that takes only what fits has nothing to take for a full unit.
  attempt.rejectIf({
    ...nothing,
    applies: mayBeFull(roomOf(tick, actor)),
    outcomes: ['no-transfer'],
  });

  const cooldown = tick.timer(step.decide(siphonCooldown));
  if (attempt.resolve(siphonDrain, succeedsAs('siphoned')) && target) {
    if (isFleeting(actor.siphonCooldown)) step.cite(siphonCooldown, attempt.subject);
    actor.siphonCooldown = cooldown;
    take(attempt, target, amount);
    payFee(attempt);
  } else if (attempt.rejection?.calledSuccess) {
    if (waiting !== true) actor.siphonCooldown = { ...cooldown, doubtful: true };
    payFee(attempt, 'maybe');
  }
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
  const shield = target.shields.find((one) => isRunning(one, tick.number) === true);
  const room = roomOf(tick, actor);

  let asked = through(tick.apart(actor, target), (meters) =>
    step.decide(siphonDrain, amount, meters, diagonal(world)),
  );
  if (shield && step.decide(siphonPastShield, shield)) asked = NOTHING;
  const overfills = gained(capped(asked)).most > room.least + 1e-9;
  if (overfills && step.choose(overfill, attempt.subject) === 'less') {
    asked = lesser(asked, times(room, 1 / rules.siphonEfficiency));
  }

  const moved = capped(asked);
  attempt.decides(siphonDrain, target.id, RESERVE);
  attempt.decides(siphonGain, actor.id, RESERVE);
  if (shield) step.cite(siphonPastShield, target.id, RESERVE);
  if (asked.least > target.reserve.most) {
    for (const { id } of [target, actor]) step.cite(siphonCapped, id, RESERVE);
  }
  drain(tick, target, 'siphoned away', asked);
  gain(tick, actor, 'siphoned', gained(moved));
  attempt.optionalCost = moved;
}

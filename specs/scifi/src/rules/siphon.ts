import { Chapter } from '@rulewright/spec';
import type { Deed } from './deed.js';
import {
  atMost,
  between,
  exactly,
  lesser,
  minus,
  type Span,
  through,
  times,
} from '../state/span.js';
import { diagonal } from '../state/terrain.js';
import { isFleeting, isRunning } from '../state/timer.js';
import { TOLERANCE } from '../state/tolerances.js';
import { not, perhaps } from '../state/truth.js';
import type { Actor } from '../state/scene.js';
import type { ScifiParameters } from '../messages/index.js';
import { drain, gain, payFee, RESERVE } from './energy.js';
import { valueOr } from './fields.js';
import { hasLine } from './sight.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['siphon'] });

export const drains = chapter.clause({
  id: 'siphon.drains',
  text: () =>
    "`siphon` takes amount × (1 − distance / the arena's diagonal) from an enemy, as `siphoned`. " +
    'No distance is too far, and the actor may face any way.',
  rule: (amount: number, meters: number, diagonalMeters: number): number =>
    amount * Math.max(0, 1 - meters / diagonalMeters),
});

const gains = chapter.clause({
  id: 'siphon.gains',
  origin: 'ruling',
  text: (p) =>
    `The actor gains \`siphonEfficiency\` (${p.siphonEfficiency}) of what the target loses.`,
});

const capped = chapter.clause({
  id: 'siphon.capped',
  text: () => "A siphon moves no more than the target's reserve.",
});

const pastShield = chapter.clause({
  id: 'siphon.past-shield',
  origin: 'ruling',
  needs: ['shields'],
  text: () => 'A shield does not stop a siphon.',
});

const invalidTarget = chapter.clause({
  id: 'siphon.invalid-target',
  text: () => 'A missing or unknown target, or the actor itself, is `invalid-target`.',
});

const friendlyFire = chapter.clause({
  id: 'siphon.friendly-fire',
  text: () => 'A siphon on a teammate is `friendly-fire`.',
});

const blocked = chapter.clause({
  id: 'siphon.blocked',
  text: () => 'A siphon is `blocked` if, and only if, it has no line of sight.',
});

const cooldown = chapter.clause({
  id: 'siphon.cooldown',
  text: (p) =>
    `For \`siphonCooldownSeconds\` (${p.siphonCooldownSeconds}) after a successful siphon, ` +
    'another is `on-cooldown`.',
});

const noTransfer = chapter.clause({
  id: 'siphon.no-transfer',
  text: () => 'A siphon on an empty unit moves nothing. It is `no-transfer`, or `invalid-target`.',
});

const overfill = chapter.openPoint({
  id: 'open.overfill',
  question: 'What if a siphon would overfill the actor?',
  readings: { lost: 'The excess is lost.', less: 'Less is taken.' },
});

export function siphon(deed: Deed): void {
  const { tick, actor, action } = deed;
  const { rules, step } = tick;
  const named = tick.actor(action.targetPlayerId);
  const target = named === actor ? undefined : named;
  const amount = valueOr(deed, action.energyAmount, rules.defaultSiphonAmount);
  const room = minus(exactly(rules.energyMax), actor.reserve);
  const dead = target ? not(tick.alive(target)) : false;
  const waiting = isRunning(actor.siphonCooldown, tick.number);

  const passes = deed.passes(drains, 'siphoned', [
    { clause: invalidTarget, outcomes: ['invalid-target'], holds: !target },
    {
      clause: friendlyFire,
      outcomes: ['friendly-fire'],
      holds: target ? target.team === actor.team : named === actor && 'maybe',
    },
    {
      clause: blocked,
      outcomes: ['blocked'],
      holds: target ? not(hasLine(tick, actor, target)) : false,
    },
    { clause: cooldown, outcomes: ['on-cooldown'], holds: waiting },
    {
      clause: noTransfer,
      outcomes: ['no-transfer', 'invalid-target'],
      holds: dead,
      harmless: true,
    },
    // An engine that takes only what fits has nothing to take.
    {
      clause: noTransfer,
      outcomes: ['no-transfer'],
      holds: perhaps(atMost(room, 0, TOLERANCE.energy)),
      harmless: true,
    },
  ]);
  if (!passes || !target) {
    if (!deed.shown?.success) return;
    // An engine that calls `no-transfer` a success may treat it as one.
    if (waiting !== true)
      actor.siphonCooldown = { ...tick.timer(rules.siphonCooldownSeconds), doubtful: true };
    return payFee(deed, between(0, rules.siphonFee));
  }
  if (isFleeting(actor.siphonCooldown)) step.cite(cooldown, deed.subject);
  actor.siphonCooldown = tick.timer(rules.siphonCooldownSeconds);
  take(deed, target, amount, room);
  payFee(deed, exactly(rules.siphonFee));
}

function take(deed: Deed, target: Actor, amount: number, room: Span): void {
  const { tick, actor } = deed;
  const { step, rules } = tick;
  const efficiency = rules.siphonEfficiency;
  let asked = through(tick.apart(actor, target), (meters) =>
    step.decide(drains, amount, meters, diagonal(tick.world)),
  );
  const overfills = lesser(asked, target.reserve).most * efficiency > room.least + 1e-9;
  if (overfills && tick.choose(overfill) === 'less')
    asked = lesser(asked, times(room, 1 / efficiency));

  const moved = lesser(asked, target.reserve);
  deed.decides(drains, target.id, RESERVE);
  deed.decides(gains, actor.id, RESERVE);
  if (target.layers.some((one) => isRunning(one, tick.number) === true))
    step.cite(pastShield, target.id, RESERVE);
  if (asked.least > target.reserve.most) {
    for (const { id } of [target, actor]) step.cite(capped, id, RESERVE);
  }
  drain(tick, target, 'siphoned away', asked);
  gain(tick, actor, 'siphoned', times(moved, efficiency));
  deed.sundries = moved;
}

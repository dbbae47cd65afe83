import type { Action } from '@rulewright/spec-scifi/messages';
import { running, startTimer } from './clock.js';
import { amountOf, drain, gain, pastShields } from './energy.js';
import { EPSILON, distance } from './geometry.js';
import { type Fighter, type Match, alive, findUnit } from './match.js';
import { edgeGap, outOfReach } from './reach.js';
import { wallBetween } from './terrain.js';
import { type Handler, accept, objection, reject } from './verdict.js';

const cooldownKey = ({ own }: Match, { targetPlayerId }: Action): string =>
  own['siphon.one-cooldown'] ? `on ${targetPlayerId}` : '';

export const siphon: Handler = (match, unit, action) => {
  const { rules, take, own, world } = match;
  const target = findUnit(match, action.targetPlayerId);
  const cooling = match.tick < (unit.siphonReady[cooldownKey(match, action)] ?? 0);
  if (!target || target === unit) {
    return reject(cooling && take.precedence !== 'first' ? 'on-cooldown' : 'invalid-target');
  }
  const meters = own['siphon.centres']
    ? Math.max(0, edgeGap(unit, target))
    : distance(unit, target);
  const shielded = target.shields.some((one) => running(match, one) && one.strength > 0);
  const falloff = 1 - meters / Math.hypot(world.widthMeters, world.heightMeters);
  const limited = take.overfill === 'lessTaken' && rules.siphonEfficiency > 0;
  const room = limited ? (rules.energyMax - unit.reserve) / rules.siphonEfficiency : Infinity;
  const amount = Math.min(amountOf(match, action, rules.defaultSiphonAmount) * falloff, room);
  const refusal = objection(match, {
    'invalid-target': !alive(target) && take.corpseSiphon === 'invalid-target',
    'friendly-fire': target.team === unit.team,
    blocked:
      wallBetween(match, unit, target) || (shielded && own['siphon.past-shield'] === 'blocked'),
    'on-cooldown': cooling,
    'no-transfer': alive(target) ? amount <= EPSILON : take.corpseSiphon === 'no-transfer',
  });
  if (refusal) return refusal;
  const loss = own['siphon.past-shield'] ? pastShields(match, target, amount) : amount;
  gain(match, unit, drain(target, loss) * rules.siphonEfficiency);
  coolSiphon(match, unit, action);
  return accept('siphoned', { fee: rules.siphonFee });
};

export function coolSiphon(match: Match, unit: Fighter, action: Action): void {
  const { until } = startTimer(match, match.rules.siphonCooldownSeconds);
  unit.siphonReady[cooldownKey(match, action)] = until;
}

export const transfer: Handler = (match, unit, action) => {
  const { rules, take } = match;
  const target = findUnit(match, action.targetId);
  if (!target || target === unit) return reject('no-target');
  const amount = amountOf(match, action, rules.defaultTransferAmount);
  const room = rules.energyMax - target.reserve;
  const full = target.team === unit.team && room <= EPSILON;
  const refusal = objection(match, {
    'target-not-alive': !alive(target),
    'not-teammate': target.team !== unit.team,
    'out-of-range': outOfReach(match, unit, target),
    'no-energy': amount === 0 || (full && take.fullTransfer === 'no-energy'),
  });
  if (refusal) return refusal;
  const early = match.own['energy.fee'] === 'feeFirst' ? drain(unit, rules.transferFee) : 0;
  gain(match, target, drain(unit, Math.min(amount, room)));
  return accept('transferred', { fee: rules.transferFee - early });
};

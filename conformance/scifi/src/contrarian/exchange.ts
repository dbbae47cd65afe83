import { startTimer } from './clock.js';
import { amountOf, drain, gain } from './energy.js';
import { EPSILON, distance } from './geometry.js';
import { alive, findUnit } from './match.js';
import { outOfReach } from './reach.js';
import { wallBetween } from './terrain.js';
import { type Handler, accept, objection, reject } from './verdict.js';

export const siphon: Handler = (match, unit, action) => {
  const { rules, take, world } = match;
  const target = findUnit(match, action.targetPlayerId);
  const cooling = match.tick < unit.siphonReady;
  if (!target || target === unit) {
    return reject(cooling && take.precedence !== 'first' ? 'on-cooldown' : 'invalid-target');
  }
  const falloff = 1 - distance(unit, target) / Math.hypot(world.widthMeters, world.heightMeters);
  const limited = take.overfill === 'lessTaken' && rules.siphonEfficiency > 0;
  const room = limited ? (rules.energyMax - unit.reserve) / rules.siphonEfficiency : Infinity;
  const amount = Math.min(amountOf(match, action, rules.defaultSiphonAmount) * falloff, room);
  const refusal = objection(match, {
    'invalid-target': !alive(target) && take.corpseSiphon === 'invalid-target',
    'friendly-fire': target.team === unit.team,
    blocked: wallBetween(match, unit, target),
    'on-cooldown': cooling,
    'no-transfer': alive(target) ? amount <= EPSILON : take.corpseSiphon === 'no-transfer',
  });
  if (refusal) return refusal;
  gain(match, unit, drain(target, amount) * rules.siphonEfficiency);
  unit.siphonReady = startTimer(match, rules.siphonCooldownSeconds).until;
  return accept('siphoned', { fee: rules.siphonFee });
};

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
  gain(match, target, drain(unit, Math.min(amount, room)));
  return accept('transferred', { fee: rules.transferFee });
};

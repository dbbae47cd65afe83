import type { Signal } from '@rulewright/spec-scifi/messages';
import { EPSILON, distance } from './geometry.js';
import { type Fighter, type Match, alive, findUnit } from './match.js';
import { edgeGap, outOfReach } from './reach.js';
import { type Handler, accept, objection, reject } from './verdict.js';

const taps = (hacker: Fighter, sender: Fighter): boolean => hacker.hacked?.team === sender.team;

export const signal: Handler = (match, sender, { kind, targetId }) => {
  if (!kind) return reject('missing-kind');
  const hackers = match.units.filter((unit) => taps(unit, sender));
  match.broadcasts.push({ sender, hackers, signal: { fromPlayerId: sender.id, kind, targetId } });
  return accept('sent', { fee: match.rules.signalFee });
};

export const hack: Handler = (match, unit, { targetId }) => {
  const fee = match.rules.hackFee;
  const target = findUnit(match, targetId);
  if (!target) return reject('no-target');
  if (target === unit.hacked) {
    unit.hacked = undefined;
    return accept('released', { fee });
  }
  const refusal = objection(match, {
    'target-alive': alive(target),
    'not-enemy': target.team === unit.team,
    'out-of-range': outOfReach(match, unit, target),
  });
  if (refusal) return refusal;
  unit.hacked = target;
  return accept('hacking', { fee });
};

export function hackHolds({ rules, take }: Match, unit: Fighter, corpse: Fighter): boolean {
  const apart = take.hackDistance === 'centres' ? distance(unit, corpse) : edgeGap(unit, corpse);
  return apart <= rules.hackBreakMeters + EPSILON;
}

export const received = ({ broadcasts, take }: Match, unit: Fighter): Signal[] =>
  broadcasts
    .filter(({ sender }) => alive(unit) && sender.team === unit.team)
    .filter(({ sender }) => sender !== unit || take.signalEcho)
    .map((broadcast) => broadcast.signal);

export const intercepted = ({ broadcasts, take }: Match, unit: Fighter): Signal[] =>
  broadcasts
    .filter(({ sender, hackers }) =>
      take.interception === 'whenSent' ? alive(unit) && hackers.includes(unit) : taps(unit, sender),
    )
    .map((broadcast) => broadcast.signal);

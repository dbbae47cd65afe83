import type { Signal } from '@rulewright/spec-scifi/messages';
import { EPSILON, distance } from './geometry.js';
import { type Fighter, type Match, alive, findUnit } from './match.js';
import { edgeGap, outOfReach } from './reach.js';
import { type Handler, accept, objection, reject } from './verdict.js';

/** The corpses that a unit listens through. */
export const linksOf = ({ own }: Match, unit: Fighter): Fighter[] =>
  alive(unit) || own['hack.ends-at-death'] ? unit.hacked : [];

const taps = (match: Match, hacker: Fighter, sender: Fighter): boolean =>
  linksOf(match, hacker).some(({ team }) => team === sender.team);

export const signal: Handler = (match, sender, { kind, targetId }) => {
  if (kind === undefined || (kind === '' && !match.own['signal.empty-kind']))
    return reject('missing-kind');
  const hackers = match.units.filter((unit) => taps(match, unit, sender));
  match.broadcasts.push({ sender, hackers, signal: { fromPlayerId: sender.id, kind, targetId } });
  return accept('sent', { fee: match.rules.signalFee });
};

export const hack: Handler = (match, unit, { targetId }) => {
  const fee = match.rules.hackFee;
  const target = findUnit(match, targetId);
  if (!target) return reject('no-target');
  if (unit.hacked.includes(target)) {
    if (match.own['hack.from-afar'] && outOfReach(match, unit, target))
      return reject('out-of-range');
    unit.hacked = unit.hacked.filter((one) => one !== target);
    return accept('released', { fee });
  }
  const refusal = objection(match, {
    'target-alive': alive(target),
    'not-enemy': target.team === unit.team,
    'out-of-range': outOfReach(match, unit, target),
    busy: match.own['hack.one-link'] === 'refused' && unit.hacked.length > 0,
  });
  if (refusal) return refusal;
  unit.hacked = match.own['hack.one-link'] ? [...unit.hacked, target] : [target];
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

export const intercepted = (match: Match, unit: Fighter): Signal[] =>
  match.broadcasts
    .filter(({ sender, hackers }) =>
      match.take.interception === 'whenSent'
        ? alive(unit) && hackers.includes(unit)
        : taps(match, unit, sender),
    )
    .map((broadcast) => broadcast.signal);

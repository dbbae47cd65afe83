import type { Dice, Exchange, Mismatch, Referee } from '@rulewright/spec';
import type { Input, Party } from '@rulewright/spec-party';
import { labelOf, outcomesOf } from './outcomes.js';
import { arm, attacksOf, endTurn, HERO, MOB, strike, timeOut, yard } from './yard.js';

export const FACES = Array.from({ length: 20 }, (_, n) => n + 1);
export const isOrdinary = ({ face }: Blow): boolean => face > 1 && face < 20;

/** A hero and a mob who trade blows with each face of the d20. The order is mixed, so that a drift shows. */
export function sweep(ac: number, dice: Dice, referee: Referee<Party>): Input {
  const { input, hero } = yard(ac);
  const attack = dice.pick(attacksOf(referee));
  arm(hero, attack, referee);
  const steps = dice.shuffle(FACES).flatMap((d20) => {
    const [own, mobs] = [{ [HERO]: { d20 } }, { [MOB]: { d20 } }];
    if (attack === 'timeout') return timeOut(referee, { ...own, ...mobs });
    return [strike(attack, own), endTurn(mobs)];
  });
  return { ...input, steps };
}

/** One attack. */
export interface Blow {
  step: number;
  face: number;
  isHit: boolean;
  damage: number;
  /** What its log entry gives as the roll. */
  roll: unknown;
  /** Whether its target had dodged, and had not had a turn since. */
  dodged: boolean;
}

/** One entity's attacks, with the faces that it was given. */
export function blowsOf(run: Exchange<Party>, actor: string): Blow[] {
  const outcomes = outcomesOf(run);
  return outcomes.flatMap(({ logs = [] }, step) => {
    const sent = run.input.steps[step - 1];
    const face = sent && sent.op !== 'advance' ? sent.dice?.[actor]?.d20 : undefined;
    const attack = logs.find((one) => one.actorId === actor && one.actionType?.endsWith('_ATTACK'));
    if (face === undefined || !attack) return [];
    const { isHit = false, damage = 0, roll, targetId = '' } = attack;
    const dodged =
      outcomes[step - 1]?.state?.entities[targetId]?.conditionState?.defending === true ||
      logs.some((one) => one.actorId === targetId && one.actionType === 'DODGE_DEFEND');
    return [{ step, face, isHit, damage, roll, dodged }];
  });
}

const hitting = (blows: Blow[]): number[] =>
  blows.flatMap(({ isHit, face }) => (isHit ? [face] : [])).sort((a, b) => a - b);

export const hasEveryFace = (blows: Blow[]): boolean =>
  new Set(blows.map(({ face }) => face)).size === FACES.length;

/** Whether a sweep has some misses and some hits, so that a bonus has room to show. */
export function straddles(blows: Blow[]): boolean {
  const ordinary = blows.filter(isOrdinary);
  const hits = hitting(ordinary).length;
  return hasEveryFace(blows) && hits >= 3 && ordinary.length - hits >= 3;
}

/** Of two blows in like circumstances, one that should be no worse than the other has to be so. */
export function noWorse(better: Blow, other: Blow): Mismatch[] {
  const subject = labelOf(better.step);
  if (!other.isHit) return [];
  if (!better.isHit) return [{ subject, field: 'isHit', expected: true, actual: false }];
  const expected = `at least ${other.damage}`;
  return better.damage < other.damage
    ? [{ subject, field: 'damage', expected, actual: better.damage }]
    : [];
}

/** Within a sweep, no higher face may do worse. */
export function inOrderOfFaces(blows: Blow[]): Mismatch[] {
  const sorted = blows.toSorted((a, b) => a.face - b.face);
  return sorted.flatMap((blow, n) => noWorse(blow, sorted[n - 1] ?? blow));
}

/** The easier of two sweeps has to hit wherever the harder does, and somewhere else too. */
export function hitsMore(what: string, easier: Blow[], harder: Blow[]): Mismatch[] {
  const [more, fewer] = [hitting(easier), hitting(harder)];
  if (more.length > fewer.length && fewer.every((face) => more.includes(face))) return [];
  return [
    { subject: what, field: 'faces that hit', expected: 'a difference', actual: [more, fewer] },
  ];
}

/** Two blows can show that a dodge adds nothing: a face misses without it, and the very next one hits with it. */
export function unprotected(open: Blow[], guarded: Blow[]): Mismatch[] {
  return guarded.flatMap((blow) => {
    const miss = open.find(({ face, isHit }) => face === blow.face - 1 && !isHit);
    if (!blow.isHit || !miss || ![blow, miss].every(isOrdinary)) return [];
    return {
      subject: labelOf(blow.step),
      field: `a d20 of ${blow.face} against a dodge`,
      expected: `a miss, since a ${miss.face} misses without a dodge in ${labelOf(miss.step)}`,
      actual: 'a hit',
    };
  });
}

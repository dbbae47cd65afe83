import { Chapter } from '@rulewright/spec';
import type { CombatActionType, PartyParameters } from '../messages/index.js';
import type { PartyClause } from '../shapes.js';
import type { Action, Effect } from '../state/action.js';
import { type Fighter, stands } from '../state/encounter.js';
import { inCells } from '../state/grid.js';
import { COMBAT, type Play } from '../state/play.js';
import type { Conditions } from './acceptance.js';
import { HEALTH } from './damage.js';
import { charge, type Cost, THE_ACTION } from './economy.js';
import {
  ANY_MODIFIER,
  binds,
  canStabilize,
  citeModifier,
  equalSucceeds,
  modifier,
  modifierOf,
  reviveHp,
} from './formulas.js';
import { record } from './log.js';
import { blockedBy, othersAt } from './occupancy.js';
import type { Stances } from './stances.js';
import { itemOf, useUp } from './stock.js';
import { requireRange, targetOf } from './targets.js';
import { onceARound, TURN } from './turns.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['knockout'] });

/** Whether an entity stands, and how near it is to falling or to bleeding out. */
export type Health = Pick<Fighter, 'health' | 'hp' | 'bleedout'>;

export const rescueTarget = chapter.clause({
  id: 'rescue.target',
  title: 'Only the fallen are rescued',
  text: () => 'STABILIZE and REVIVE need a knocked hero as their target.',
  rule: (target: Fighter): boolean => !stands(target),
});

export const rescueRange = chapter.clause({
  id: 'rescue.range',
  title: 'The reach of a rescue',
  text: (p) => `STABILIZE and REVIVE reach Close: ${inCells(p.closeRange)}.`,
  rule: (p: PartyParameters): number => p.closeRange,
  mistakes: { 'is too high': (p) => p.closeRange + 1 },
});

export const rescueCost = chapter.clause({
  id: 'rescue.spends-action',
  title: 'A rescue spends the Action',
  text: (p) =>
    'STABILIZE and REVIVE spend the Action, also when a check fails. REVIVE uses up a revive item ' +
    `only under \`reviveNeedsItem\` (${p.reviveNeedsItem}).`,
  rule: (type: CombatActionType, p: PartyParameters): Cost & { item: boolean } => ({
    ...THE_ACTION,
    item: type === 'REVIVE' && p.reviveNeedsItem,
  }),
});

const TIE = 'It fails a total that equals the difficulty, which the source allows.';
const ONE_HARDER = { 'is too low': TIE, 'reads stabilizeDc too high': TIE };

export const rescueCheck = chapter.clause({
  id: 'rescue.check',
  title: 'Stabilizing takes a check',
  text: (p) =>
    `STABILIZE rolls the rescuer's d20 + INT modifier against ${p.stabilizeDc}. ${ANY_MODIFIER}`,
  /** By how much the roll beats the difficulty. */
  rule: (face: number, modifier: number, p: PartyParameters): number =>
    face + modifier - p.stabilizeDc,
  mistakes: { 'forgets the modifier': (face, _, p) => face - p.stabilizeDc },
  legal: (claims) => (claims.applies(equalSucceeds) ? {} : ONE_HARDER),
});

export const stabilized = chapter.clause({
  id: 'rescue.stabilized',
  title: 'A stable hero stays down',
  when: canStabilize,
  text: () =>
    'A stabilized hero is STABILIZED as well as KNOCKED, has no more bleedout, and stays at 0 HP ' +
    'and out of the queue.',
  rule: ({ hp }: Fighter): Health => ({ health: 'stable', hp, bleedout: undefined }),
  mistakes: { 'goes on bleeding': ({ hp, bleedout }) => ({ health: 'stable', hp, bleedout }) },
});

export const revived = chapter.clause({
  id: 'rescue.revived',
  title: 'A revived hero stands',
  text: () =>
    'A revived hero has HP again, up to `maxHp`, and is ACTIVE, neither KNOCKED nor STABILIZED.',
  rule: ({ hp, sheet }: Fighter, gain: number): Health => ({
    health: 'standing',
    hp: Math.min(sheet.maxHp, hp + gain),
    bleedout: undefined,
  }),
  mistakes: { 'exceeds `maxHp`': (_, hp) => ({ health: 'standing', hp, bleedout: undefined }) },
});

export const requeued = chapter.clause({
  id: 'rescue.requeued',
  title: 'Back in the queue',
  text: () =>
    'A revived hero is back in the queue, once. The others keep their order, and the turn stays ' +
    'with the rescuer.',
  rule: (queue: Fighter[], hero: Fighter, slot: number): Fighter[] =>
    queue.toSpliced(slot, 0, hero),
  mistakes: {
    'leaves the hero out': (queue) => queue,
    'adds the hero twice': (queue, hero, slot) => queue.toSpliced(slot, 0, hero, hero),
  },
});

export const stableAlready = chapter.openPoint({
  id: 'open.stable-already',
  question: 'Can STABILIZE be used on a hero who is stable?',
  readings: { refused: 'No, it is refused.', taken: 'Yes. It spends the Action, to no effect.' },
});

export const revivedSlot = chapter.openPoint({
  id: 'open.revived-slot',
  question: 'Where in the queue does a revived hero go?',
  readings: {
    initiative: 'By its initiative.',
    elsewhere: 'Anywhere else, with its turn in this round or the next.',
  },
});

/** The field under which the outcome of a check is reported. */
export const CHECK = 'stabilized by the check';

export function tryRescue(play: Play, attempt: Conditions, action: Action): Effect | undefined {
  const { trace } = play;
  const { actor, type } = action;
  const cost = trace.decide(rescueCost, type);
  for (const ground of [rescueCost, rescueTarget]) attempt.allow(ground);
  const pay = charge(play, attempt, action, rescueCost, cost);
  const hero = targetOf(play, attempt, action);
  if (!hero) return undefined;
  attempt.require(rescueTarget, hero);
  const reach = trace.decide(rescueRange);
  requireRange(play, attempt, [actor.position, hero.position], rescueRange, reach);
  if (type === 'REVIVE' && attempt.passes) leaveIfCovered(play, hero);
  if (hero.health === 'stable' && type === 'STABILIZE') play.openPoints.push(stableAlready);
  if (hero.health === 'stable' && type === 'REVIVE') attempt.allow(revived);
  const item = cost.item ? itemOf(play, attempt, action, 'REVIVE') : undefined;

  return () => {
    pay();
    if (item) useUp(play, actor, item);
    if (type === 'STABILIZE') return stabilize(play, action, hero);
    revive(play, action, hero, reviveHp, trace.decide(reviveHp));
    record(play, action, { target: hero });
  };
}

function stabilize(play: Play, action: Action, hero: Fighter): void {
  const { trace } = play;
  const { actor } = action;
  if (hero.health === 'stable') return record(play, action, { target: hero });
  const [roll, bonus] = [play.face(actor, 20), modifierOf(play, actor, 'int')];
  trace.cite(rescueCheck, hero.id, CHECK);
  citeModifier(play, actor.sheet.stats.int, hero.id, CHECK);
  const margin = trace.decide(rescueCheck, roll, bonus);
  if (margin === 0) trace.cite(equalSucceeds, hero.id, CHECK);
  play.sums.push({
    roller: actor,
    purpose: 'stabilizing',
    terms: { d20: roll, modifier: bonus },
    against: { difficulty: roll + bonus - margin },
    result: { value: margin >= 0, bound: trace.applies(modifier) },
  });

  const success = trace.free(ownCheck, play, actor, hero);
  if (success) {
    trace.cite(stabilized, COMBAT, 'turnQueue');
    trace.apply(stabilized, hero);
    trace.cite(stabilized, hero.id, ...HEALTH);
  }
  const statusApplied = success ? 'STABILIZED' : undefined;
  const total = binds(play, modifier) ? roll + bonus : 'any';
  record(play, action, { target: hero, roll, total, statusApplied });
}

/** How a rescuer's check may come out with a modifier, the way of the rules first. */
export function checkOutcomes(play: Play, rescuer: Fighter, bonus: number): boolean[] {
  const margin = play.trace.decide(rescueCheck, play.face(rescuer, 20), bonus);
  if (margin !== 0) return [margin > 0];
  return binds(play, equalSucceeds) ? [play.trace.decide(equalSucceeds)] : [true, false];
}

/** Brings a hero back, with the HP that a formula gives. */
export function revive(
  play: Play,
  action: Action,
  hero: Fighter,
  formula: PartyClause,
  hp: number,
): void {
  const { encounter, trace } = play;
  trace.cite(revived, hero.id, 'hp', ...HEALTH);
  const gain = trace.free(ownHealing, hp, hero, action, binds(play, formula) && formula);
  Object.assign(hero, trace.decide(revived, hero, gain), trace.free(stancesOnRevival, hero));
  hero.revivedIn = encounter.round;
  hero.initiative = trace.free(initiativeOnRevival, hero);

  const slot = trace.free(plainSlot, play, hero);
  encounter.queue = trace.decide(requeued, encounter.queue, hero, slot);
  play.queueChangedBy = requeued;
  trace.cite(requeued, COMBAT, 'turnQueue', ...TURN);
  if (hero.actedIn === encounter.round) trace.cite(onceARound, hero.id);
}

/** An engine that no formula binds has its own modifier, and may fail a total that equals the difficulty. */
export function ownCheck(play: Play, rescuer: Fighter, _hero: Fighter): boolean {
  return checkOutcomes(play, rescuer, modifierOf(play, rescuer, 'int'))[0] === true;
}

/** An engine that no formula binds may heal by any amount. */
export const ownHealing = (
  amount: number,
  _hero: Fighter,
  _action: Action,
  _boundBy: PartyClause | false,
): number => amount;

/** Where the knocked free their cells, no rule says how one gets up under an enemy. */
export function leaveIfCovered({ encounter, trace }: Play, hero: Fighter): void {
  const above = othersAt(encounter, hero, hero.position).filter(stands);
  if (blockedBy(trace, hero, above)) trace.giveUp();
}

/** An engine may also leave the stances from before the fall until the hero's turn starts. */
export const stancesOnRevival = (_hero: Fighter): Stances => ({
  defending: false,
  disengaged: false,
});

/** An engine that no formula binds may give a revived hero a new initiative, to sort it into the queue. */
export const initiativeOnRevival = (hero: Fighter): number => hero.initiative;

/**
 * An engine may put a revived hero anywhere in the queue. This slot is by initiative, or last if
 * that gives the hero a second turn that it may have.
 */
export function plainSlot({ encounter: { queue, round }, trace }: Play, hero: Fighter): number {
  if (hero.actedIn === round && trace.decide(onceARound, hero)) return queue.length;
  return queue.filter(({ initiative }) => initiative >= hero.initiative).length;
}

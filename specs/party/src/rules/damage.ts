import { Chapter } from '@rulewright/spec';
import type { PartyParameters } from '../messages/index.js';
import type { PartyTrace } from '../shapes.js';
import { type Action, subjectOf } from '../state/action.js';
import { type Fighter, isHero, stands } from '../state/encounter.js';
import { COMBAT, type Play } from '../state/play.js';
import { startBleeding } from './bleedout.js';
import { type Details, logFacts, record } from './log.js';
import { settleResult } from './result.js';
import { queueRemoval, TURN } from './turns.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['attacks'] });

export const hpLoss = chapter.clause({
  id: 'damage.hp',
  title: 'Damage comes off HP',
  text: () => "A hit takes its damage from the target's HP, which stops at 0. A miss takes none.",
  rule: ({ hp }: Fighter, damage: number): { hp: number } => ({ hp: Math.max(0, hp - damage) }),
  mistakes: { 'lets HP go below 0': ({ hp }, damage) => ({ hp: hp - damage }) },
});

export const disabled = chapter.clause({
  id: 'fall.disabled',
  title: 'A mob at 0 HP is out',
  text: () => 'An enemy at 0 HP is DISABLED, with no bleedout. An ally at 0 HP falls too.',
  rule: (mob: Fighter): boolean => mob.hp <= 0,
});

export const allyFalls = chapter.clause({
  id: 'fall.ally',
  title: 'A fallen ally is out',
  origin: 'ruling',
  needs: ['allies', 'rulings'],
  text: () => 'An ally that falls is DISABLED as an enemy is, and not KNOCKED.',
  rule: (_ally: Fighter): Fighter['health'] => 'disabled',
  mistakes: { 'knocks an ally out': () => 'knocked' as const },
});

/** Whether it is a fallen ally, and the engine may have it knocked or disabled. */
export const fellInAnyWay = (trace: PartyTrace, one: Fighter): boolean =>
  one.team === 'ALLY' && !stands(one) && !trace.applies(allyFalls);

export const knocked = chapter.clause({
  id: 'fall.knocked',
  title: 'A hero at 0 HP is knocked',
  needs: ['knockout'],
  text: () =>
    'A hero at 0 HP is KNOCKED and no longer ACTIVE, with `knocked` and not `stabilized`.',
  rule: (hero: Fighter): boolean => hero.hp <= 0,
});

/** The fields that say whether an entity stands. */
export const HEALTH = ['statuses', 'knocked', 'stabilized', 'bleedoutRoundsLeft'];

/** What comes of an attack, or of an item or ability that hurts. */
export interface Blow {
  isHit: boolean;
  damage: number;
}

/** What the formulas give, and whether they bind the engine to it. */
export interface Formula<Value> {
  value: Value;
  bound: boolean;
}

/** What the formulas make of a blow. */
export interface RolledBlow {
  hit: Formula<boolean>;
  /** That of a hit. */
  damage: Formula<number>;
  /** Whether the target may save, and so take less. */
  save?: boolean;
}

/** Deals a blow, logs it, and returns whether it hit. */
export function land(
  play: Play,
  action: Action,
  target: Fighter,
  rolled: RolledBlow,
  details: Details,
): boolean {
  const { trace } = play;
  const { isHit, damage } = trace.free(ownBlow, rolled, action, target);
  trace.cite(logFacts, subjectOf(action));
  trace.apply(hpLoss, target, damage);
  trace.cite(hpLoss, target.id, ...HEALTH);
  fall(play, target);
  const status = target.health === 'disabled' ? 'DISABLED' : 'KNOCKED';
  record(play, action, {
    target,
    isHit,
    damage: isHit || damage > 0 ? damage : undefined,
    statusApplied: stands(target) || fellInAnyWay(trace, target) ? undefined : status,
    ...details,
  });
  if (!stands(target)) settleResult(play);
  return isHit;
}

/** An engine that is not bound by the formulas, or whose target saves, has a blow of its own. */
export function ownBlow({ hit, damage }: RolledBlow, of: Action, _target: Fighter): Blow {
  return { isHit: hit.value, damage: hit.value ? damage.value : 0, ...of.metadata };
}

/** Takes an entity out of the fight if it has no HP left. */
function fall(play: Play, fighter: Fighter): void {
  const { encounter, trace } = play;
  const hero = isHero(fighter);
  const clause = hero ? knocked : disabled;
  if (!trace.decide(clause, fighter)) return;
  if (!trace.applies(clause)) trace.giveUp();
  fighter.health = hero ? 'knocked' : 'disabled';
  trace.cite(clause, fighter.id, ...HEALTH);
  if (hero) startBleeding(play, fighter);
  if (fighter.team === 'ALLY' && trace.applies(allyFalls)) {
    fighter.health = trace.decide(allyFalls, fighter);
    trace.cite(allyFalls, fighter.id, ...HEALTH);
  }

  if (fighter === encounter.active) play.queueAtFall = encounter.queue;
  encounter.queue = trace.decide(queueRemoval, encounter.queue, fighter);
  play.queueChangedBy = queueRemoval;
  trace.cite(queueRemoval, COMBAT, 'turnQueue', ...TURN);
}

import { Chapter } from '@rulewright/spec';
import type { PartyParameters } from '../messages/index.js';
import { type Action, subjectOf } from '../state/action.js';
import { type Fighter, isHero } from '../state/encounter.js';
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
  text: () => 'An enemy or an ally at 0 HP is DISABLED, with no bleedout.',
  rule: (mob: Fighter): boolean => mob.hp <= 0,
});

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

/** What the formulas make of a blow, and how far an engine is held to that. */
export interface RolledBlow extends Blow {
  /** Whether the formulas bind the engine. */
  bound: boolean;
  /** Whether the target may save, and so take less. */
  save?: boolean;
}

/** Deals a blow, and logs it. */
export function land(
  play: Play,
  action: Action,
  target: Fighter,
  rolled: RolledBlow,
  details: Details,
): void {
  const { trace } = play;
  const { isHit, damage } = trace.free(ownBlow, rolled, action, target);
  trace.cite(logFacts, subjectOf(action));
  trace.apply(hpLoss, target, damage);
  trace.cite(hpLoss, target.id, ...HEALTH);
  const statusApplied = fall(play, target);
  record(play, action, {
    target,
    isHit,
    damage: isHit || damage > 0 ? damage : undefined,
    statusApplied,
    ...details,
  });
  if (statusApplied) settleResult(play);
}

/** An engine that is not bound by the formulas, or whose target saves, has a blow of its own. */
export const ownBlow = (rolled: RolledBlow, _of: Action, _target: Fighter): Blow => rolled;

/** Takes an entity out of the fight if it has no HP left, and returns the status that it gets. */
function fall(play: Play, fighter: Fighter): 'KNOCKED' | 'DISABLED' | undefined {
  const { encounter, trace } = play;
  const hero = isHero(fighter);
  const clause = hero ? knocked : disabled;
  if (!trace.decide(clause, fighter)) return undefined;
  if (!trace.applies(clause)) trace.giveUp();
  fighter.health = hero ? 'knocked' : 'disabled';
  trace.cite(clause, fighter.id, ...HEALTH);
  if (hero) startBleeding(play, fighter);

  encounter.queue = trace.decide(queueRemoval, encounter.queue, fighter);
  play.queueChangedBy = queueRemoval;
  trace.cite(queueRemoval, COMBAT, 'turnQueue', ...TURN);
  return hero ? 'KNOCKED' : 'DISABLED';
}

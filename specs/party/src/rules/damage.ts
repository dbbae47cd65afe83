import { Chapter } from '@rulewright/spec';
import type { Fighter } from '../state/encounter.js';
import { COMBAT, type Play } from '../state/play.js';
import type { PartyParameters } from '../messages/index.js';
import { startBleeding } from './bleedout.js';
import { type Deed, type Details, logFacts, record, subjectOf } from './log.js';
import { settleResult } from './result.js';
import { queueRemoval, TURN } from './turns.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['attacks'] });

const hurts = chapter.clause({
  id: 'damage.hp',
  text: () => "A hit takes its damage from the target's HP, which stops at 0. A miss takes none.",
});

const disabled = chapter.clause({
  id: 'fall.disabled',
  text: () => 'An enemy or an ally at 0 HP is DISABLED, with no bleedout.',
});

const knocked = chapter.clause({
  id: 'fall.knocked',
  needs: ['knockout'],
  text: () =>
    'A hero at 0 HP is KNOCKED and no longer ACTIVE, with `knocked` and not `stabilized`.',
});

/** The fields that say whether an entity stands. */
export const HEALTH = ['statuses', 'knocked', 'stabilized', 'bleedoutRoundsLeft'];

/** What the formulas make of an attack. */
export interface Blow {
  isHit: boolean;
  damage: number;
}

/** Deals a blow. Without one from the formulas, the engine's log says what it was. With a save, it may deal less. */
export function land(
  play: Play,
  deed: Deed,
  target: Fighter,
  blow: Blow | undefined,
  details: Details,
  hasSave = false,
): void {
  const { isHit, damage } =
    play.outcome || !blow ? logged(play, deed, target, blow, hasSave) : blow;
  play.step.cite(logFacts, subjectOf(deed));
  target.hp = Math.max(0, target.hp - damage);
  play.step.cite(hurts, target.id, 'hp', ...HEALTH);
  const statusApplied = target.hp === 0 ? fall(play, target) : undefined;
  record(play, deed, {
    ...details,
    target,
    isHit,
    ...((isHit || damage > 0) && { damage }),
    ...(statusApplied && { statusApplied }),
  });
  if (statusApplied) settleResult(play);
}

function logged(
  play: Play,
  deed: Deed,
  target: Fighter,
  blow: Blow | undefined,
  hasSave: boolean,
): Blow {
  const { step } = play;
  const subject = subjectOf(deed);
  const { targetId, isHit, damage: amount } = deed.entry ?? {};
  if (targetId !== target.id) {
    step.fail(logFacts, { subject, field: 'targetId', expected: target.id, actual: targetId });
  }
  // A target that saves may still take some damage, though the entry calls it no hit.
  const damage = isHit ? amount : hasSave ? (amount ?? 0) : 0;
  if (isHit === undefined || damage === undefined || damage < 0) {
    const expected = 'whether it hit and, if so, damage of 0 or more';
    return step.fail(logFacts, { subject, field: 'log entry', expected, actual: deed.entry });
  }
  if (!blow || (hasSave && damage <= blow.damage)) return { isHit, damage };
  if (isHit !== blow.isHit) {
    step.halt({ subject, field: 'isHit', expected: blow.isHit, actual: isHit }, hurts);
  }
  if (damage !== blow.damage && damage !== Math.min(blow.damage, target.hp)) {
    step.halt({ subject, field: 'damage', expected: blow.damage, actual: damage }, hurts);
  }
  return blow;
}

function fall(play: Play, fighter: Fighter): 'KNOCKED' | 'DISABLED' {
  const { encounter, step } = play;
  const hero = fighter.team === 'PLAYER';
  if (!play.applies(hero ? knocked : disabled)) step.giveUp();
  fighter.health = hero ? 'knocked' : 'disabled';
  step.cite(hero ? knocked : disabled, fighter.id, ...HEALTH);
  if (hero) startBleeding(play, fighter);

  encounter.queue = encounter.queue.filter((one) => one !== fighter);
  play.reshuffle = queueRemoval;
  step.cite(queueRemoval, COMBAT, 'turnQueue', ...TURN);
  return hero ? 'KNOCKED' : 'DISABLED';
}

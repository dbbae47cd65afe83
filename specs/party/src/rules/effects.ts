import { Chapter } from '@rulewright/spec';
import type { Attempt } from './attempt.js';
import type { Fighter } from '../state/encounter.js';
import { inCells } from '../state/grid.js';
import type { Play } from '../state/play.js';
import type { CombatAction, DiceText, Item, PartyParameters, Stats } from '../messages/index.js';
import { beatsArmor } from './attacks.js';
import { land } from './damage.js';
import { cost } from './economy.js';
import { byFormula, effects, modifierOf } from './formulas.js';
import { restoreHp } from './healing.js';
import { type Deed, type Details, record, subjectOf } from './log.js';
import { revive } from './rescue.js';
import { abilityOf, itemOf, useCharge, useUp } from './stock.js';
import { foeOf, requireRange, targetOf } from './targets.js';

export const chapter = new Chapter<PartyParameters>();

const itemCost = chapter.clause({
  id: 'item.spends-action',
  needs: ['items'],
  text: () => 'USE_ITEM spends the Action, unless the item is marked as a bonus action.',
});

const itemRange = chapter.clause({
  id: 'item.range',
  origin: 'ruling',
  needs: ['items'],
  text: (p) =>
    `A thrown item reaches \`throwRange\` (${p.throwRange}), and a healing or ` +
    `revive item \`supportRange\` (${p.supportRange}).`,
});

const heals = chapter.clause({
  id: 'item.heals',
  needs: ['items'],
  text: () => 'A healing item restores HP to its target, up to `maxHp`.',
});

const revives = chapter.clause({
  id: 'item.revives',
  needs: ['items', 'knockout'],
  text: () => 'A revive item revives a knocked hero, stable or not.',
});

const rightPatient = chapter.clause({
  id: 'item.patient',
  origin: 'ruling',
  needs: ['items', 'rulings'],
  text: () => 'A healing item is refused for a knocked hero, and a revive item for a standing one.',
});

const abilityCost = chapter.clause({
  id: 'ability.spends-action',
  needs: ['abilities'],
  text: () => 'USE_ABILITY spends the Action, unless the ability is marked as a bonus action.',
});

const abilityRange = chapter.clause({
  id: 'ability.range',
  needs: ['abilities'],
  text: (p) =>
    `An ability with damage reaches its own range: Close is ${inCells(p.closeRange)}, Near ` +
    `${p.nearRange} and Far ${p.farRange}.`,
});

const unhurt = chapter.openPoint({
  id: 'open.full-health',
  needs: ['items'],
  question: 'Can a healing item be used on a hero at full HP?',
  readings: { refused: 'No, it is refused.', taken: 'Yes. It is used up, to no effect.' },
});

type Effect = ((deed: Deed) => void) | undefined;

export function tryItem(
  play: Play,
  attempt: Attempt,
  actor: Fighter,
  action: CombatAction,
): Effect {
  const item = itemOf(attempt, actor, action.itemId);
  if (!item) return undefined;
  const pay = cost(play, attempt, actor, itemCost, item.metadata);
  const supports = item.effect === 'HEAL' || item.effect === 'REVIVE';
  const effect = (supports ? trySupport : tryThrow)(play, attempt, actor, action, item);
  return (deed) => {
    pay();
    useUp(play, actor, item);
    effect?.(deed);
  };
}

function trySupport(
  play: Play,
  attempt: Attempt,
  actor: Fighter,
  { targetId }: CombatAction,
  { id: itemId, effect, dice = '1d4' }: Item,
): Effect {
  // With no target, an engine may well take the hero to mean itself.
  if (targetId === undefined) play.step.giveUp();
  const target = targetOf(play, attempt, targetId);
  if (!target) return undefined;
  if (target.team !== 'PLAYER') play.step.giveUp();
  const healing = effect === 'HEAL';
  attempt.allow(healing ? heals : revives);
  attempt.require(rightPatient, healing === (target.health === 'standing'));
  const line: Parameters<typeof requireRange>[2] = [actor.position, target.position];
  requireRange(play, attempt, line, play.rules.supportRange, itemRange);
  if (healing && target.hp === target.sheet.maxHp) attempt.leave(unhurt);
  return (deed) => {
    if (healing) restoreHp(play, target, play.roll(actor, dice), effects, heals);
    else revive(play, target, play.roll(actor, dice), effects);
    record(play, deed, { target, itemId });
  };
}

function tryThrow(
  play: Play,
  attempt: Attempt,
  actor: Fighter,
  { targetId, targetCell }: CombatAction,
  { id: itemId, effect, dice = '1d4' }: Item,
): Effect {
  const target = effect === 'DAMAGE' ? foeOf(play, attempt, actor, targetId) : undefined;
  if (effect === 'DAMAGE' && !target) return undefined;
  const cell = target?.position ?? targetCell ?? play.step.giveUp();
  requireRange(play, attempt, [actor.position, cell], play.rules.throwRange, itemRange);
  return (deed) =>
    target
      ? hurt(play, deed, target, { dice, stat: 'dex' }, { itemId })
      : record(play, deed, { itemId });
}

export function tryAbility(
  play: Play,
  attempt: Attempt,
  actor: Fighter,
  { abilityId, targetId }: CombatAction,
): Effect {
  const ability = abilityOf(attempt, actor, abilityId);
  if (!ability) return undefined;
  const pay = cost(play, attempt, actor, abilityCost, ability.metadata);
  const { damage: dice, primaryStat: stat, range, save } = ability;
  const target = dice === undefined ? undefined : foeOf(play, attempt, actor, targetId);
  if (target) requireRange(play, attempt, [actor.position, target.position], range, abilityRange);
  return (deed) => {
    pay();
    useCharge(play, actor, ability);
    if (target && dice) hurt(play, deed, target, { dice, stat, save }, { abilityId });
    else record(play, deed, { abilityId });
  };
}

function hurt(
  play: Play,
  deed: Deed,
  target: Fighter,
  { dice, stat, save }: { dice: DiceText; stat: keyof Stats; save?: string },
  details: Details,
): void {
  const subject = subjectOf(deed);
  const total = play.face(deed.actor, 20) + modifierOf(play, deed.actor, stat);
  const isHit = !play.rules.effectsRollToHit || beatsArmor(play, subject, total, target);
  play.step.cite(effects, subject, 'isHit', 'damage');
  const blow = {
    isHit,
    damage: isHit ? play.roll(deed.actor, dice) : 0,
  };
  land(
    play,
    deed,
    target,
    byFormula(play, effects) ? blow : undefined,
    details,
    save !== undefined,
  );
}

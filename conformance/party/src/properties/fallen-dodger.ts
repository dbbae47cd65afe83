import type { Dice, Exchange, Finding, Referee } from '@rulewright/spec';
import type { Character, DiceTable, Input, Mob, Party, Step } from '@rulewright/spec-party';
import { labelOf, outcomesOf } from './outcomes.js';
import { type Blow, blowsOf, FACES } from './sweeps.js';
import { act, creature, endTurn, HERO, MOB, yard } from './yard.js';

// The part of `law.dodge-window` in which a fall, and not a turn, ends the dodge.

const MEDIC = 'bram';
const medic = { playerId: 'p2', entityId: MEDIC };

/** Makes the hero fall at the mob's first hit, beside a medic whom the mob cannot reach. */
export function addMedic(
  { start }: Input,
  hero: Character,
  mob: Mob,
  { parameters }: Referee<Party>,
): { revive: Step; endMedic(dice: DiceTable): Step } {
  const reach = Math.floor(parameters.closeRange);
  // With no more HP to lack, it has no wounds that an engine might count against it.
  [hero.hp, hero.maxHp, mob.movementPerTurn] = [1, 1, 0];
  start.players?.push({ ...creature(MEDIC, reach, 0, hero.ac), playerId: medic.playerId });
  start.initiative = { ...start.initiative, [MEDIC]: 2 };
  return {
    revive: { op: 'act', ...medic, action: { type: 'REVIVE', entityId: MEDIC, targetId: HERO } },
    endMedic: (dice) => ({ op: 'end-turn', ...medic, dice }),
  };
}

export function hasMedic({ start }: Input): boolean {
  return start.players?.some(({ id }) => id === MEDIC) ?? false;
}

/** A hero falls while it dodges, and is revived. The mob then attacks with higher and higher faces. */
export function fallWhileDodging(dice: Dice, referee: Referee<Party>): Input {
  const { input, hero, mob } = yard(dice.between(9, 12));
  const { revive, endMedic } = addMedic(input, hero, mob, referee);
  // An engine picks the revived hero's place in the queue, so either hero's turn may be the one to end.
  const rounds = FACES.slice(1, -4).flatMap((d20) =>
    [endMedic, endTurn].map((end) => end({ [MOB]: { d20 } })),
  );
  const fall = [act({ type: 'DODGE_DEFEND' }), endTurn({ [MOB]: { d20: 20 } })];
  return { ...input, steps: [...fall, revive, ...rounds] };
}

/** For such a scene, the same one with a disengagement in place of the dodge. */
export function withoutFatalDodge(input: Input): Input[] {
  if (!hasMedic(input)) return [];
  const steps = input.steps.map((step) =>
    step.op === 'act' && step.action?.type === 'DODGE_DEFEND' ? act({ type: 'DISENGAGE' }) : step,
  );
  return [{ ...input, steps }];
}

/** The mob's blows at the hero between its revival and its next fall. */
function blowsOnceUp(run: Exchange<Party>): Blow[] {
  const standing = outcomesOf(run).map(({ state }) => Number(state?.entities[HERO]?.hp) > 0);
  const fell = standing.indexOf(false);
  const rose = fell < 0 ? -1 : standing.indexOf(true, fell);
  const isBetween = (step: number): boolean =>
    rose >= 0 && step > rose && standing.slice(rose, step).every(Boolean);
  return blowsOf(run, MOB).filter(({ step, dodged }) => isBetween(step) && !dodged);
}

/** A dodge from before a fall protects nobody, once `defending` is gone. That alone does not exercise the law. */
export function afterRevival(run: Exchange<Party>, twin: Exchange<Party>): Finding {
  const hits = blowsOnceUp(twin).filter(({ isHit }) => isHit);
  const missed = blowsOnceUp(run).find(
    ({ step, isHit }) => !isHit && hits.some((one) => one.step === step),
  );
  if (!missed) return 'idle';
  const expected = 'a hit, as without the dodge before the fall';
  return [
    { subject: labelOf(missed.step), field: `a d20 of ${missed.face}`, expected, actual: 'a miss' },
  ];
}

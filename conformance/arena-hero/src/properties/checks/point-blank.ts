import type { Exchange, Referee } from '@rulewright/spec';
import type { AnsweredEntity, Arena, Entity, Input } from '@rulewright/spec-arena-hero';
import { distance, neighbour, sameCell } from '@rulewright/spec-arena-hero/toolkit';
import { isCell, isDirection, ordersIn } from '../../generators/scenes/inputs.js';
import { isStarving } from './starving.js';

/** Whether nothing but combat changes any object's place, HP or shield. */
export function isPureCombat(input: Input, referee: Referee<Arena>): boolean {
  const { edition, parameters } = referee;
  const used = edition.uses(input, parameters);
  const quiet = ordersIn(input).every(({ action }) =>
    ['SWEEP', 'SHOOT', 'WAIT'].includes(String(action.type)),
  );

  return (
    quiet &&
    !isStarving(input, referee) &&
    !['plans', 'migration', 'beacon'].some((one) => used.includes(one))
  );
}

/** The attacks on an object that need no model to be known legal: those from the next cell. */
export function pointBlank(
  victim: Entity,
  input: Input,
  { parameters: p }: Referee<Arena>,
): { by: Entity; damage: number }[] {
  return ordersIn(input).flatMap(
    ({ actor, action: { type, direction, target_id, expected_cell } }) => {
      const by = input.world.objects.find(({ id }) => id === actor);
      if (!by || by.owner_id === victim.owner_id || distance(by.position, victim.position) !== 1)
        return [];
      const swept =
        type === 'SWEEP' &&
        isDirection(direction) &&
        sameCell(neighbour(by.position, direction), victim.position);
      const shot =
        target_id === victim.id &&
        isCell(expected_cell) &&
        sameCell(expected_cell, victim.position);
      return swept || shot ? [{ by, damage: swept ? p.sweepDamage : p.shotDamage }] : [];
    },
  );
}

/** The objects that such attacks are enough to kill. */
export function surelyDead(input: Input, referee: Referee<Arena>): Entity[] {
  return input.world.objects.filter((one) => {
    const damage = pointBlank(one, input, referee).reduce((sum, hit) => sum + hit.damage, 0);
    return damage >= one.hp + (one.kind === 'CORE' ? one.shield : 0);
  });
}

/** An object as the answer has it, if it is still there. */
export function afterTick({ answer }: Exchange<Arena>, { id }: Entity): AnsweredEntity | undefined {
  return answer.world.objects?.find((one) => one.id === id);
}

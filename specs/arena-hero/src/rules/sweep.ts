import { ANYONE, Chapter } from '@rulewright/spec';
import type { Direction, Entity, Unit } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import { shifted, STEPS } from '../state/geometry.js';
import { friends } from '../state/move-graph.js';
import { sharesCells } from '../state/stats.js';
import type { Attack, Tick } from '../state/tick.js';
import { about } from './events/notices.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['combat'] });

export const sweep = chapter.clause({
  id: 'combat.sweep',
  title: 'A sweep hits the next cell',
  text: (p) =>
    `A sweep deals ${p.sweepDamage} damage to an enemy Unit or Core on the next cell in its ` +
    'direction, and reaches no other cell.',
  rule: (p: ArenaParameters): { damage: number; steps: number } => ({
    damage: p.sweepDamage,
    steps: 1,
  }),
});

export const sweepAll = chapter.clause({
  id: 'combat.sweep-all',
  title: 'A sweep hits every enemy there',
  when: sharesCells,
  text: () => 'A sweep hits every enemy on its cell, each for the full damage.',
  /** Those that are hit. */
  rule: (enemies: Entity[]): Entity[] => enemies,
  mistakes: { 'hits only one enemy': (enemies) => enemies.slice(0, 1) },
});

export const sweepSparesFriends = chapter.clause({
  id: 'combat.sweep-spares-friends',
  title: 'A sweep spares friends',
  text: () => "A sweep does nothing to its own side's objects.",
  rule: (vanguard: Unit, occupant: Entity): boolean => friends(vanguard, occupant),
});

export function sweepCell(
  attacker: Unit,
  direction: Direction,
  tick: Tick,
  trace: ArenaTrace,
): Attack {
  const { damage, steps } = trace.decide(sweep);
  const cell = shifted(attacker.position, STEPS[direction], steps);
  const atStake = [...tick.board.at(cell)];
  const enemies = atStake.filter((one) => !trace.decide(sweepSparesFriends, attacker, one));
  const victims = enemies.length > 1 ? trace.decide(sweepAll, enemies) : enemies;

  trace.cite(sweep, ANYONE, 'hp', 'shield');
  for (const one of atStake) {
    trace.cite(enemies.includes(one) ? sweep : sweepSparesFriends, one.id, 'hp', 'shield');
  }
  if (enemies.length > 1) for (const { id } of enemies) trace.cite(sweepAll, id, 'hp', 'shield');
  const values = { targets_hit: victims.length };
  tick.tell(attacker.owner_id, about(attacker, 'SWEEP_RESOLVED', { position: cell, values }));
  return { attacker, cells: [cell], victims, atStake, damage };
}

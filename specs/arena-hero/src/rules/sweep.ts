import { ANYONE, Chapter } from '@rulewright/spec';
import { send, tell } from './events/expectation.js';
import { about } from './events/failure.js';
import { neighbour } from '../state/geometry.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import { sharesCells } from '../state/stats.js';
import type { Attack, Tick } from '../state/tick.js';
import type { Direction, Entity, Unit } from '../messages/index.js';
import { friends } from '../state/move-graph.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['combat'] });

export const sweepRule = chapter.clause({
  id: 'combat.sweep',
  text: (p) =>
    `A sweep deals ${p.sweepDamage} damage to an enemy Unit or Core on the next cell in its ` +
    'direction, and reaches no other cell.',
});

const sweepsAll = chapter.clause({
  id: 'combat.sweep-all',
  when: sharesCells,
  text: () => 'A sweep hits every enemy on its cell, each for the full damage.',
});

export const sparesFriends = chapter.clause({
  id: 'combat.sweep-spares-friends',
  text: () => "A sweep does nothing to its own side's objects.",
  rule: (vanguard: Unit, occupant: Entity): boolean => friends(vanguard, occupant),
});

export function sweep(attacker: Unit, direction: Direction, tick: Tick, trace: ArenaTrace): Attack {
  const cell = neighbour(attacker.position, direction);
  const atStake = [...tick.board.at(cell)];
  const victims = atStake.filter((one) => !trace.decide(sparesFriends, attacker, one));
  trace.cite(sweepRule, ANYONE, 'hp', 'shield');
  for (const one of atStake) {
    trace.cite(victims.includes(one) ? sweepRule : sparesFriends, one.id, 'hp', 'shield');
  }
  if (victims.length > 1) for (const { id } of victims) trace.cite(sweepsAll, id, 'hp', 'shield');

  const more = { position: cell, values: { targets_hit: victims.length } };
  tell(tick, trace, attacker.owner_id, send(about(attacker, 'SWEEP_RESOLVED', more)));
  return { attacker, cells: [cell], victims, atStake, damage: trace.parameters.sweepDamage };
}

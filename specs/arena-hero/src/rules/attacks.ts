import { Chapter } from '@rulewright/spec';
import type { Entity, Unit } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import { cellKey } from '../state/geometry.js';
import type { Attack, Tick } from '../state/tick.js';
import { snapshot } from './casualties.js';
import { moments } from './moments.js';
import { takeNewActions } from './new-types.js';
import { shoot } from './shot.js';
import { sweepCell } from './sweep.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['combat'] });

export const afterMovement = chapter.clause({
  id: 'combat.after-movement',
  title: 'Moves come before attacks',
  echoOf: ['combat.sweep', 'combat.shot-target'],
  needs: ['movement'],
  text: () =>
    'Attacks meet objects where they stand after movement. A target that moves away from the cell that a Ranger or a Vanguard attacks is not hit there.',
  /** Whether attacks meet a mover on its new cell, and not on the one that it left. */
  rule: (_mover: Entity): boolean => true,
});

export const noRetaliation = chapter.clause({
  id: 'combat.no-retaliation',
  title: 'Nothing strikes back',
  text: () =>
    'Only an attack does damage in combat, and always the same. There is no retaliation, chance, ' +
    'dodge, critical hit, armour, stamina, level or equipment.',
  /** The damage that an attacker takes from an object that it hits. */
  rule: (_attacker: Unit, _victim: Entity): number => 0,
});

/** Works out whom each attack hits. The damage is dealt in the next phase. */
export const attacksPhase: ArenaPhase = {
  id: 'attacks',
  run(tick, trace) {
    const { board } = tick;
    takeNewActions(tick, trace);
    trace.reach(moments.beforeCombat, { tick });
    const sweeps = tick.doers('UNIT', 'SWEEP');
    const shots = tick.doers('UNIT', 'SHOOT');
    for (const [attacker] of [...sweeps, ...shots]) trace.cite(noRetaliation, attacker.id, 'hp');

    // The attacks see the board as these two clauses show it. It is put back afterwards.
    const hidden: Entity[] = [];
    const setBack = [...tick.moved]
      .filter(([mover]) => !trace.decide(afterMovement, mover))
      .map(([mover, left]) => ({ mover, left, reached: mover.position }));
    for (const { mover, left } of setBack) board.move(mover, left);
    const record = (attack: Attack): void => {
      tick.attacks.push(attack);
      for (const victim of attack.victims) {
        if (!isLethallyHit(victim, tick.attacks) || trace.decide(snapshot, victim)) continue;
        board.remove(victim);
        hidden.push(victim);
      }
    };
    for (const [unit, { direction }] of sweeps) record(sweepCell(unit, direction, tick, trace));
    for (const [unit, shot] of shots) record(shoot(unit, shot, tick, trace));
    for (const victim of hidden) board.add(victim);
    for (const { mover, reached } of setBack) board.move(mover, reached);

    for (const attack of tick.attacks) citeChanges(attack, tick, trace);
  },
};

/** Whether these attacks do an object as much damage as it has HP and shield. */
export function isLethallyHit(entity: Entity, attacks: readonly Attack[]): boolean {
  const hits = attacks.filter(({ victims }) => victims.includes(entity));
  const damage = hits.reduce((sum, hit) => sum + hit.damage, 0);
  return damage >= entity.hp + (entity.kind === 'CORE' ? entity.shield : 0);
}

/** Cites what happened earlier in the Tick on the cells of an attack. */
function citeChanges({ attacker, cells, atStake }: Attack, tick: Tick, trace: ArenaTrace): void {
  for (const { entity, clause } of cells.flatMap((cell) => tick.changes.get(cellKey(cell)) ?? [])) {
    trace.cite(clause, attacker.id, 'action');
    for (const { id } of [entity, ...atStake]) trace.cite(clause, id, 'hp', 'shield');
  }
}

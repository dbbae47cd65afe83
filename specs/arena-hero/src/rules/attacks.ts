import { Chapter } from '@rulewright/spec';
import { cellKey } from '../state/geometry.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase } from '../shapes.js';
import { shoot } from './shot.js';
import { sweep } from './sweep.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['combat'] });

export const afterMovement = chapter.clause({
  id: 'combat.after-movement',
  needs: ['movement'],
  text: () => 'Attacks meet objects where they stand after movement.',
});

const nothingElse = chapter.clause({
  id: 'combat.no-retaliation',
  text: () =>
    'Only an attack does damage in combat, and always the same. There is no retaliation, chance, ' +
    'dodge, critical hit, armour, stamina, level or equipment.',
});

/** Judges every locked attack against the board as it stands, and changes nothing on it. */
export const attacks: ArenaPhase = {
  id: 'attacks',
  run(tick, trace) {
    const sweeps = tick.doers('UNIT', 'SWEEP');
    const shots = tick.doers('UNIT', 'SHOOT');
    for (const [attacker] of [...sweeps, ...shots]) trace.cite(nothingElse, attacker.id, 'hp');
    for (const [unit, { direction }] of sweeps)
      tick.attacks.push(sweep(unit, direction, tick, trace));
    for (const [unit, shot] of shots) tick.attacks.push(shoot(unit, shot, tick, trace));

    for (const { attacker, cells, atStake } of tick.attacks) {
      const changes = cells.flatMap((cell) => tick.changes.get(cellKey(cell)) ?? []);
      for (const { entity, clause } of changes) {
        trace.cite(clause, attacker.id, 'action');
        for (const { id } of [entity, ...atStake]) trace.cite(clause, id, 'hp', 'shield');
      }
    }
  },
};

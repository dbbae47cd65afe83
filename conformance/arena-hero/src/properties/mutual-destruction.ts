import type { Law } from '@rulewright/spec';
import type { Arena, Entity } from '@rulewright/spec-arena-hero';
import { downfall, duel, lastStand } from '../generators/motifs/combat.js';
import { anyOf } from '../generators/motifs/themes.js';
import { scenes } from '../generators/scenes/scenes.js';
import { findingOf } from './checks/findings.js';
import { afterTick, isPureCombat, pointBlank, surelyDead } from './checks/point-blank.js';

export const mutualDestruction: Law<Arena> = {
  id: 'law.mutual-destruction',
  title: 'Two can kill each other',
  text: () =>
    'Lethal attacks kill even when the attackers die in the same Tick, or lose their Core in it.',
  needs: ['combat'],
  weight: 2,
  inputs: scenes(anyOf(duel, lastStand, downfall), 0),

  check([run], referee) {
    if (!run || !isPureCombat(run.input, referee)) return 'idle';
    const dead = surelyDead(run.input, referee);
    const diesToo = (attacker: Entity): boolean =>
      dead.some(
        (one) => one === attacker || (one.kind === 'CORE' && one.owner_id === attacker.owner_id),
      );
    const killedByTheDying = dead.filter((victim) =>
      pointBlank(victim, run.input, referee).some(({ by }) => diesToo(by)),
    );
    if (killedByTheDying.length === 0) return 'idle';

    const survivors = killedByTheDying.filter((victim) => afterTick(run, victim));
    return findingOf(
      survivors.map(({ id }) => ({ subject: id, field: 'exists', expected: false, actual: true })),
    );
  },
};

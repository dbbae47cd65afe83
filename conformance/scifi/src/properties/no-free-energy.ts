import type { Law } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { rounded } from '@rulewright/spec-scifi/toolkit';
import { brawl } from '../generators/motifs/brawl.js';
import { nonsense } from '../generators/motifs/energy.js';
import { scenes } from '../generators/scenes/stage.js';
import { ERROR, recordsIn, totalOf } from './outcomes.js';

export const noFreeEnergy: Law<Scifi> = {
  id: 'law.no-free-energy',
  title: 'No energy from nothing',
  text: () =>
    'Without zones and regeneration, the sum of all reserves never rises, whatever is sent.',
  weight: 1,
  inputs: scenes(nonsense, brawl({ orderly: true, spoil: 0.4 })),
  check([run]) {
    if (!run || run.input.world.zones || run.input.world.energyRegenPerSecond) return 'idle';
    const { units } = run.input.world;
    let least = totalOf(units);
    for (const [n, record] of recordsIn(run).entries()) {
      const actual = totalOf(Object.values(record.units));
      if (actual > least + units.length * ERROR.unit) {
        return [
          {
            subject: `tick ${n + 1}, all units`,
            field: 'energy',
            expected: `at most ${rounded(least)}`,
            actual: rounded(actual),
          },
        ];
      }
      least = Math.min(least + units.length * ERROR.tick, actual);
    }
    return 'held';
  },
};

import type { Law, Mismatch } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { brawl } from '../generators/motifs/brawl.js';
import { newTypes } from '../generators/motifs/new-types.js';
import { scenes } from '../generators/scenes/stage.js';

export const possibleState: Law<Scifi> = {
  id: 'law.possible-state',
  title: 'No tick leaves an impossible state',
  text: () =>
    'A reserve is from 0 to `energyMax`. A unit is eliminated if it has none, and else it is not.',
  needs: ['rulings'],
  weight: 3,
  inputs: scenes(brawl({}), newTypes),
  check([run], { parameters: { energyMax } }) {
    const records = run?.answer.steps.flatMap(({ ticks }) => ticks) ?? [];
    const [first] = records.flatMap(({ units }, n) =>
      Object.entries(units).flatMap(([id, { energyReserve, eliminated = false }]): Mismatch[] => {
        const isWithin = energyReserve >= 0 && energyReserve <= energyMax;
        if (isWithin && eliminated === (energyReserve === 0)) return [];
        const expected = `0 to ${energyMax} energy, and eliminated only at 0`;
        const actual = `${energyReserve} energy, ${eliminated ? 'eliminated' : 'alive'}`;
        return [{ subject: `tick ${n + 1}, ${id}`, field: 'state', expected, actual }];
      }),
    );
    return first ? [first] : 'held';
  },
};

import type { Determinism } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { brawl } from '../generators/motifs/brawl.js';
import { scenes, staged } from '../generators/scenes/stage.js';
import { recordsIn, sentIn } from './outcomes.js';

export const determinism: Determinism<Scifi> = {
  except: 'made-up ids and texts',
  weight: 1,
  inputs: scenes(brawl({})),
  between: (_input, dice, referee) => staged(brawl({}), dice, referee),
  facts: (run) => [
    ...sentIn(run).map(({ action, result }) => ({
      subject: action.id,
      field: 'outcome',
      value: result?.outcome,
    })),
    ...recordsIn(run).flatMap(({ units }, n) =>
      Object.entries(units).map(([id, { x, y, energyReserve }]) => ({
        subject: `tick ${n + 1}, ${id}`,
        field: 'place and reserve',
        value: { x, y, energyReserve },
      })),
    ),
  ],
};

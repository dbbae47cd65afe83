import type { Law } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { distance, rounded } from '@rulewright/spec-scifi/toolkit';
import { crowdedBlast } from '../generators/motifs/damage.js';
import { scenes } from '../generators/scenes/stage.js';
import { type Loss, lossesIn, NOTICEABLE } from './losses.js';
import { sentIn } from './outcomes.js';

/** The metres by which one unit must be nearer than another to count as nearer. */
const NEARER = 0.01;

export const blast: Law<Scifi> = {
  id: 'law.blast',
  title: 'A blast knows no teams',
  text: () =>
    'Of two units in the open, the one that is nearer to a blast loses no less, whatever their ' +
    "teams. Only the drone's own target may lose more than a nearer unit.",
  needs: ['drones'],
  when: (p) => p.dronesPerUnit > 0,
  weight: 1,
  inputs: scenes(crowdedBlast),
  check([run]) {
    const [launch, ...others] = run ? sentIn(run) : [];
    const losses = run && others.length === 0 ? lossesIn(run).filter(({ centre }) => centre) : [];
    if (losses.length < 2) return 'idle';
    const meters = ({ place, centre = place }: Loss): number => distance(place, centre);
    for (const near of losses.filter(({ fatal }) => !fatal)) {
      const far = losses.find(
        (one) =>
          one.victimId !== launch?.result?.droneTargetId &&
          meters(one) > meters(near) + NEARER &&
          one.energy > near.energy + NOTICEABLE,
      );
      if (!far) continue;
      const at = (one: Loss): string =>
        `${one.victimId}, ${rounded(meters(one), 2)} m from the blast`;
      const expected = `at least the ${rounded(far.energy)} of ${at(far)}`;
      return [{ subject: at(near), field: 'damage', expected, actual: rounded(near.energy) }];
    }
    return 'held';
  },
};

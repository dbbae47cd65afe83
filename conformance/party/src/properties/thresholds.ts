import type { Law } from '@rulewright/spec';
import type { Party } from '@rulewright/spec-party';
import { inputsOf } from '../generators/planning/scripts.js';
import { blowsOf, FACES, HERO, hitting, isOrdinary, MOB, sweep } from './sweeps.js';
import { findingOf, labelOf } from './outcomes.js';

export const thresholds: Law<Party> = {
  id: 'law.thresholds',
  title: 'A higher roll is never worse',
  text: () => 'A higher d20 never loses a hit, and the d20 does decide whether an attack hits.',
  needs: ['attacks'],
  weight: 1,
  inputs: inputsOf(sweep),
  check([run]) {
    const found = (run ? [HERO, MOB].map((actor) => blowsOf(run, actor)) : []).flatMap((blows) => {
      if (blows.length < 2) return [];
      const lowest = Math.min(...hitting(blows));
      const lost = blows.filter(({ isHit, face }) => !isHit && face >= lowest);
      const blind =
        blows.length === FACES.length &&
        new Set(blows.filter(isOrdinary).map(({ isHit }) => isHit)).size === 1;
      const flat = {
        subject: 'all faces',
        field: 'isHit',
        expected: 'some of each',
        actual: blows[0]?.isHit,
      };
      const wrong = lost.map(({ step }) => ({
        subject: labelOf(step),
        field: 'isHit',
        expected: true,
        actual: false,
      }));
      return [blind ? [flat] : wrong];
    });
    return findingOf(found);
  },
};

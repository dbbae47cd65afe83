import type { ScifiParameters } from '@rulewright/spec-scifi/messages';
import { createContrarian, otherParameters } from './index.js';

const ENGINES = 20;
const VALUES = [{}, ...otherParameters];

/** The correct engines of a soak, with the options of their runs. The first needs no options. */
export const contrarians = (edition: { parameters: ScifiParameters }, seed: number): object[] =>
  Array.from({ length: ENGINES }, (_, n) => {
    const mix = seed * ENGINES + n;
    const parameters = { ...VALUES[n % VALUES.length] };
    return {
      kind: 'mixed',
      title: `mix ${mix}, values ${n % VALUES.length}`,
      engine: createContrarian({ ...edition.parameters, ...parameters }, { mix }),
      options: { seed: mix, cases: 2500, parameters },
    };
  });

import { createEngine } from '@rulewright/engine-scifi';
import type { ScifiParameters } from '@rulewright/spec-scifi/messages';
import { VARIANT_FEATURES, variants } from '../variants/index.js';
import { createContrarian, departures, otherParameters } from './index.js';

const ENGINES = 20;
const VALUES = [{}, ...otherParameters];

interface Edition {
  parameters: ScifiParameters;
}

/** The correct engines of a soak, with the options of their runs. The first needs no options. */
export const contrarians = (edition: Edition, seed: number): object[] => [
  ...Array.from({ length: ENGINES }, (_, n) => mixed(edition, seed * ENGINES + n, n)),
  ...Object.entries(departures).flatMap(([id, ways]) =>
    ways.map((way) => ({
      kind: 'variants',
      title: `except ${id}, ${way}`,
      engine: createContrarian(edition.parameters, { depart: { [id]: way } }),
      options: { seed, parameters: { except: [id] } },
    })),
  ),
  ...variants.map(({ id, declared = {}, steps }) => ({
    kind: 'variants',
    title: id,
    engine: createEngine({ ...edition.parameters, ...declared }, { steps }),
    options: { features: VARIANT_FEATURES, parameters: declared },
  })),
];

/** Every other four of the engines claim no rulings, and depart from some. */
function mixed(edition: Edition, mix: number, n: number): object {
  const parameters = { ...VALUES[n % VALUES.length] };
  const departs = Math.floor(n / VALUES.length) % 2 === 1;
  const depart = departs ? 'mixed' : {};
  return {
    kind: 'mixed',
    title: `mix ${mix}, values ${n % VALUES.length}${departs ? ', no rulings' : ''}`,
    engine: createContrarian({ ...edition.parameters, ...parameters }, { mix, depart }),
    options: { seed: mix, parameters, ...(departs && { features: VARIANT_FEATURES }) },
  };
}

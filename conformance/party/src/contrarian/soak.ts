import type { Declared, PartyParameters } from '@rulewright/spec-party/messages';
import { engineOf, variants } from '../variants/index.js';
import { createContrarian, rulings } from './index.js';

const ENGINES = 20;

const VALUES: Declared[] = [
  {},
  { naturals: 'double-dice', dodgeBonus: 5, diagonalCost: 1.5, rangedRange: 'Far', reviveHp: 1000 },
  {
    naturals: 'ordinary',
    diagonalCost: 2,
    throwRange: 'Far',
    supportRange: 'Near',
    reviveItemRange: 'Close',
    hazardRange: 'Close',
    fumbles: true,
    abilitiesRollToHit: true,
  },
  { effectsRollToHit: true, reviveNeedsItem: true, dodgeBonus: 1, reviveHp: 3 },
];

/** The correct engines of a soak, with the options of their runs. The first needs no options. */
export function contrarians(
  edition: { parameters: PartyParameters; features: readonly { id: string }[] },
  seed: number,
): object[] {
  const own = edition.features
    .map(({ id }) => id)
    .filter((id) => id !== 'formulas' && id !== 'rulings');
  const mixed = Array.from({ length: ENGINES }, (_, n) => {
    const mix = seed * ENGINES + n;
    const parameters = { ...VALUES[n % VALUES.length] };
    const ownRules = n % 3 === 2;
    return {
      kind: 'mixed',
      title: `mix ${mix}, values ${n % VALUES.length}${ownRules ? ', own rules' : ''}`,
      engine: createContrarian({ ...edition.parameters, ...parameters }, { mix, ownRules }),
      options: { seed: mix, parameters, features: ownRules ? own : undefined },
    };
  });
  const excepting = rulings.map((ruling, n) => {
    const mix = seed * rulings.length + n;
    const parameters = { effectsRollToHit: ruling.endsWith('.missed'), except: [ruling] };
    const take = { ownDodgeEnds: 'any-turn' } as const;
    return {
      kind: 'readings',
      title: `except ${ruling}`,
      engine: createContrarian(
        { ...edition.parameters, ...parameters },
        { mix, take, except: [ruling] },
      ),
      options: { seed: mix, parameters },
    };
  });
  const legal = variants.map((variant) => ({
    kind: 'variants',
    title: variant.id,
    engine: engineOf(variant, edition.parameters),
    options: { features: own, parameters: variant.declared },
  }));
  return [...mixed, ...excepting, ...legal];
}

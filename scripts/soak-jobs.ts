import type { CertifyOptions, Editions } from '@rulewright/cli';
import * as arenaHero from '@rulewright/conformance-arena-hero/contrarian';
import * as party from '@rulewright/conformance-party/contrarian';
import * as scifi from '@rulewright/conformance-scifi/contrarian';
import { createEngine as arenaHeroEngine } from '@rulewright/engine-arena-hero';
import { createEngine as partyEngine } from '@rulewright/engine-party';
import { createEngine as scifiEngine } from '@rulewright/engine-scifi';
import type { Edition, Suite } from '@rulewright/spec';
import { arenaHero01, arenaHero014 } from '@rulewright/spec-arena-hero';
import { type Declared as PartyValues, party1 } from '@rulewright/spec-party';
import { scifi1 } from '@rulewright/spec-scifi';

/** One run of a correct engine. */
export interface Job {
  edition: keyof Editions;
  kind: 'reference' | 'mixed' | 'readings' | 'features' | 'proposals';
  title: string;
  /** For a proposal: what the engine is held to, in place of the edition. */
  suite?: Suite;
  engine: (input: never) => unknown;
  options?: CertifyOptions;
}

/** The engines with mixed readings that are tried for a scripted ruleset, and the cases of each. */
const MIXES = { engines: 20, cases: 2500 };

/** Each other reading is in one lot. Those of one point, and of its neighbours, are in different ones. */
function lotsOf(freedoms: Record<string, readonly unknown[]>, count: number): object[] {
  const others = Object.entries(freedoms).flatMap(([freedom, [, ...readings]]) =>
    readings.map((one): [string, unknown] => [freedom, one]),
  );
  return Array.from({ length: count }, (_, lot) =>
    Object.fromEntries(others.filter((_one, index) => index % count === lot)),
  );
}

function arenaHeroJobs(edition: 'arena-hero@0.1' | 'arena-hero@0.14', mix: number): Job[] {
  const { parameters } = edition === 'arena-hero@0.1' ? arenaHero01 : arenaHero014;
  const bounds: [number, number] = [-20, 43];
  const cases = 20_000;
  return [
    {
      edition,
      kind: 'reference',
      title: 'reference',
      engine: arenaHeroEngine(parameters),
      options: { cases: 200_000 },
    },
    ...[{}, { bounds }].map((declared): Job => ({
      edition,
      kind: 'mixed',
      title: `mixed readings, declaring ${JSON.stringify(declared)}`,
      engine: arenaHero.createContrarian(parameters, { take: { mix }, ...declared }),
      options: { cases, parameters: declared },
    })),
    ...lotsOf(arenaHero.freedoms, 10).map((take, lot): Job => ({
      edition,
      kind: 'readings',
      title: `readings, lot ${lot + 1}`,
      engine: arenaHero.createContrarian(parameters, { take }),
    })),
  ];
}

const PARTY_VALUES: PartyValues[] = [
  {},
  { naturals: 'double-dice', dodgeBonus: 5, diagonalCost: 1.5, rangedRange: 'Far', reviveHp: 1000 },
  { naturals: 'ordinary', diagonalCost: 2, throwRange: 'Far', supportRange: 'Near' },
  { effectsRollToHit: true, reviveNeedsItem: true, dodgeBonus: 1, reviveHp: 3 },
];

function partyJobs(seed: number): Job[] {
  const edition = 'party@1';
  const own = party1.features
    .map(({ id }) => id)
    .filter((id) => id !== 'formulas' && id !== 'rulings');
  const mixes = Array.from({ length: MIXES.engines }, (_, n): Job => {
    const mix = seed * MIXES.engines + n;
    const parameters = { ...PARTY_VALUES[n % PARTY_VALUES.length] };
    const ownRules = n % 3 === 2;
    return {
      edition,
      kind: 'mixed',
      title: `mix ${mix}, values ${n % PARTY_VALUES.length}${ownRules ? ', own rules' : ''}`,
      engine: party.createContrarian({ ...party1.parameters, ...parameters }, { mix, ownRules }),
      options: { seed: mix, cases: MIXES.cases, parameters, features: ownRules ? own : undefined },
    };
  });
  const engine = partyEngine(party1.parameters);
  return [
    { edition, kind: 'reference', title: 'reference', engine, options: { cases: 50_000 } },
    ...mixes,
  ];
}

function scifiJobs(seed: number): Job[] {
  const edition = 'scifi@1';
  const sets = [{}, ...scifi.otherParameters];
  const mixes = Array.from({ length: MIXES.engines }, (_, n): Job => {
    const mix = seed * MIXES.engines + n;
    const parameters = { ...sets[n % sets.length] };
    return {
      edition,
      kind: 'mixed',
      title: `mix ${mix}, values ${n % sets.length}`,
      engine: scifi.createContrarian({ ...scifi1.parameters, ...parameters }, { mix }),
      options: { seed: mix, cases: MIXES.cases, parameters },
    };
  });
  const engine = scifiEngine(scifi1.parameters);
  return [
    { edition, kind: 'reference', title: 'reference', engine, options: { cases: 50_000 } },
    ...mixes,
  ];
}

/** Each feature alone, with what it needs, must be enough for a certificate. */
function featureJobs(edition: Job['edition'], { features }: Edition, engine: Job['engine']): Job[] {
  const withNeeds = (id: string): string[] => {
    const { needs = [] } = features.find((one) => one.id === id) ?? {};
    return [id, ...needs.flat().flatMap(withNeeds)];
  };
  return features.map(({ id }) => ({
    edition,
    kind: 'features',
    title: `only ${id}`,
    engine,
    options: { features: [...new Set(withNeeds(id))] },
  }));
}

/** Every run of a soak. */
export function soakJobs(seed: number): Job[] {
  return [
    ...arenaHeroJobs('arena-hero@0.1', seed),
    ...arenaHeroJobs('arena-hero@0.14', seed),
    ...partyJobs(seed),
    ...scifiJobs(seed),
    ...featureJobs('party@1', party1, partyEngine(party1.parameters)),
    ...featureJobs('scifi@1', scifi1, scifiEngine(scifi1.parameters)),
  ];
}

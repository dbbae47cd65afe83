import type { CertifyOptions } from '@rulewright/cli';
import { firstAndLast, games } from '@rulewright/cli/catalogue';
import { type Edition, inForce, type Need, type Suite } from '@rulewright/spec';

const SEEDS = 10;

/** One run of a correct engine. */
export interface Job {
  edition: string;
  kind: 'reference' | 'seeds' | 'mixed' | 'readings' | 'variants' | 'features' | 'proposals';
  title: string;
  /** For a proposal: what the engine is held to, in place of the edition. */
  suite?: Suite;
  engine: (input: unknown) => unknown;
  options?: CertifyOptions;
}

/** What a game's `contrarian/soak.ts` exports. */
interface Soak {
  referenceCases?: number;
  contrarians(edition: Edition, seed: number): Omit<Job, 'edition'>[];
}

/** Each feature alone must be enough for a certificate, and so must the least that any clause or law needs. */
function featureJobs({ edition, laws }: Suite, engine: Job['engine']): Omit<Job, 'edition'>[] {
  const features = inForce(edition.features, edition.parameters);
  const withNeeds = (id: string): string[] => {
    const { needs = [] } = features.find((one) => one.id === id) ?? {};
    return [id, ...needs.flat().flatMap(withNeeds)];
  };
  const waysToMeet = ([need, ...rest]: readonly Need[]): string[][] =>
    need ? [need].flat().flatMap((id) => waysToMeet(rest).map((way) => [id, ...way])) : [[]];
  const rules = inForce([...edition.clauses, ...laws], edition.parameters);
  const claims = [
    ...features.map(({ id }) => [id]),
    ...rules.flatMap(({ needs = [] }) => waysToMeet(needs)),
  ]
    .map((some) => [...new Set(some.flatMap(withNeeds))].sort())
    // One that only reports what others do has nothing to show alone.
    .filter((some) => features.some(({ id, tellsOf }) => some.includes(id) && !tellsOf));
  return [...new Set(claims.map((some) => some.join(', ')))].map((list) => ({
    kind: 'features',
    title: `only ${list}`,
    engine,
    options: { features: list.split(', ') },
  }));
}

/** A default run must be long enough for a certificate, whatever its seed. */
function seedJobs(engine: Job['engine'], first: number): Omit<Job, 'edition'>[] {
  return Array.from({ length: SEEDS }, (_, n) => ({
    kind: 'seeds',
    title: `seed ${first + n}`,
    engine,
    options: { seed: first + n },
  }));
}

/** The runs of a soak, apart from those under proposals. */
export async function soakJobs(seed: number): Promise<Job[]> {
  const jobs: Job[] = [];
  for (const [name, game] of Object.entries(games)) {
    const soak = (await import(`../conformance/${name}/src/contrarian/soak.ts`)) as Soak;
    for (const suite of game.suites) {
      const { edition } = suite;
      const engine = game.createEngine(edition.parameters);
      const options = { cases: soak.referenceCases ?? 50_000 };
      const runs: Omit<Job, 'edition'>[] = [
        { kind: 'reference', title: 'reference', engine, options },
        ...soak.contrarians(edition, seed),
        ...featureJobs(suite, engine),
        ...seedJobs(engine, seed),
      ];
      // An edition in between gets a default run of the reference, and one of the contrarian.
      const few = runs
        .slice(0, 2)
        .map((run) => ({ ...run, options: { ...run.options, cases: undefined } }));
      jobs.push(
        ...(firstAndLast.includes(suite) ? runs : few).map((run) => ({
          ...run,
          edition: edition.id,
        })),
      );
    }
  }
  return jobs;
}

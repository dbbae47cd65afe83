import type { CertifyOptions } from '@rulewright/cli';
import { firstAndLast, games } from '@rulewright/cli/catalogue';
import { type Edition, inForce, type Suite } from '@rulewright/spec';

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

/** Each feature alone, with what it needs, must be enough for a certificate. */
function featureJobs(edition: Edition, engine: Job['engine']): Omit<Job, 'edition'>[] {
  const withNeeds = (id: string): string[] => {
    const { needs = [] } = edition.features.find((one) => one.id === id) ?? {};
    return [id, ...needs.flat().flatMap(withNeeds)];
  };
  // One that only reports what others do has nothing to show alone.
  const tried = inForce(edition.features, edition.parameters).filter(({ tellsOf }) => !tellsOf);
  return tried.map(({ id }) => ({
    kind: 'features',
    title: `only ${id}`,
    engine,
    options: { features: [...new Set(withNeeds(id))] },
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
        ...featureJobs(edition, engine),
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

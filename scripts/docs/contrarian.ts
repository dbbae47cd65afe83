// An adapter for the second engine of each game, which takes other readings than the reference does.
import { type Implementation, serve } from '@rulewright/cli';
import { firstAndLast, games } from '@rulewright/cli/catalogue';
import { featuresOf, VERSION } from '@rulewright/runner/pure';
import type { Edition } from '@rulewright/spec';

const rulesets: Record<string, Implementation> = {};
for (const [name, { suites }] of Object.entries(games)) {
  const { contrarians } = (await import(`../../conformance/${name}/src/contrarian/soak.ts`)) as {
    contrarians(edition: Edition, seed: number): [{ engine: Implementation['run'] }];
  };
  for (const { edition } of suites.filter((suite) => firstAndLast.includes(suite)))
    rulesets[edition.id] = {
      features: featuresOf(edition),
      run: contrarians(edition, 1)[0].engine,
    };
}

await serve({ name: 'contrarian', version: VERSION, rulesets });

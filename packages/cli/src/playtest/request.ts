import { realpathSync } from 'node:fs';
import type { PlaytestOptions } from '@rulewright/runner';
import { withFile } from '../files/read.js';
import { isPath } from '../rulesets/load.js';

/** A playtest as it is typed. It is plain data, from which each thread loads the same rules and bots. */
export interface PlaytestRequest extends Pick<
  PlaytestOptions,
  'seed' | 'games' | 'sweep' | 'shard'
> {
  old: string;
  new?: string;
  /** Ids, and the paths of modules. */
  scenario?: string[];
  bot?: string[];
}

/** The user's modules of scenarios and bots. */
export const modulesOf = ({ scenario = [], bot = [] }: PlaytestRequest): string[] =>
  [...scenario, ...bot].filter((name) => isPath(name));

/** Runs those modules. Each exports one scenario or bot by default, or a list of them. */
export async function optionsOf({
  scenario,
  bot,
  seed,
  games,
  sweep,
  shard,
}: Partial<PlaytestRequest>): Promise<PlaytestOptions> {
  const loaded = async <T>(names: string[] = []): Promise<(string | T)[]> => {
    const all: (string | T)[] = [];
    for (const name of names) {
      if (isPath(name)) {
        const { importDefault } = await import('../rulesets/module-file.js');
        const exported = await importDefault(withFile(name, () => realpathSync(name)));
        // Text would pass for the id of one of the game's.
        all.push(...([exported].flat().map(Object) as T[]));
      } else all.push(name);
    }
    return all;
  };
  return { seed, games, sweep, shard, scenarios: await loaded(scenario), bots: await loaded(bot) };
}

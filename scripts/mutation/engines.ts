import { firstAndLast, games } from '@rulewright/cli/catalogue';

/** The editions with rules that neither the first nor the last of their game has. */
const IN_BETWEEN = ['arena-hero@0.5', 'arena-hero@0.11'];

/** The reference engines, by the name of their game, and the editions that each is certified for, the newest first. */
export const ENGINES: Readonly<Record<string, readonly string[]>> = Object.fromEntries(
  Object.entries(games).map(([name, { suites }]) => [
    name,
    suites
      .filter((one) => firstAndLast.includes(one) || IN_BETWEEN.includes(one.edition.id))
      .map(({ edition }) => edition.id)
      .reverse(),
  ]),
);

/** The module whose `createEngine` the adapter calls. All that it imports is mutated. */
export const entryOf = (engine: string): string => `packages/engine-${engine}/src/engine.ts`;

/** What the test runner is told, through Stryker's options. */
export interface Assignment {
  engine: string;
  seed: number;
  /** In place of the default number. */
  cases?: number;
  /** Whether a mutant that an earlier suite killed is left dead. */
  survivorsOnly: boolean;
  /** If given, the keys of the only mutants that are tried again. The others keep their fates. */
  again?: string[];
  /** Whether each mutant gets `certify` itself, with no shortcut. */
  whole: boolean;
  /** A digest of the suite, the engine and the options. */
  stamp: string;
  /** Where the ledger and the transcripts are kept. */
  folder: string;
}

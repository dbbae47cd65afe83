import { existsSync, readdirSync } from 'node:fs';

/** A module: its project, and its path under `src/` without an extension. */
export type Entry = [project: string, path: string];

/** The names of the bundled games. */
export const GAMES = readdirSync('conformance').filter((game) =>
  existsSync(`conformance/${game}/src/game.ts`),
);

/** What users import from under `rulewright/`, by the name of its file in dist/. */
export const ENTRIES: Record<string, Entry> = {
  vitest: ['packages/cli', 'entries/vitest'],
  types: ['packages/cli', 'entries/types'],
  spec: ['packages/spec', 'index'],
  kit: ['packages/kit', 'index'],
  probes: ['packages/probes', 'index'],
};

/** The other modules whose types are published. */
export const TYPES_ONLY: Record<string, Entry> = {
  cli: ['packages/cli', 'index'],
  judge: ['packages/judge', 'index'],
  protocol: ['packages/protocol', 'index'],
  runner: ['packages/runner', 'index'],
  report: ['packages/report', 'index'],
};

for (const game of GAMES) {
  ENTRIES[game] = [`conformance/${game}`, 'entries/rules'];
  ENTRIES[`${game}-engine`] = [`conformance/${game}`, 'entries/engine'];
  TYPES_ONLY[`spec-${game}`] = [`specs/${game}`, 'index'];
  if (existsSync(`packages/engine-${game}/src/embed.ts`))
    TYPES_ONLY[`engine-${game}`] = [`packages/engine-${game}`, 'embed'];
}

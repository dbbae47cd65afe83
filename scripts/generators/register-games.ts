import { formatFiles, names, type Tree, updateJson } from '@nx/devkit';
import ts from 'typescript';

interface Game {
  name: string;
  /** The name as an identifier. */
  variable: string;
  /** Each edition's id, and the type that its spec exports for it. */
  editions: { id: string; type: string }[];
}

interface Manifest {
  exports: Record<string, unknown>;
  dependencies: Record<string, string>;
}

const GENERATED = 'packages/cli/src/games/generated';
const HEADER = '// "npx nx sync" writes this file from each conformance/<game>/src/game.ts.';

/** Derives all that the package must list for each game from the game's `game.ts`. */
export async function registerGames(tree: Tree): Promise<{ outOfSyncMessage: string }> {
  const games = tree
    .children('conformance')
    .filter((name) => tree.exists(`conformance/${name}/src/game.ts`))
    .sort()
    .map((name) => readGame(tree, name));
  writeModules(tree, games);
  updateManifests(tree, games);
  await formatFiles(tree);
  return { outOfSyncMessage: 'The lists of bundled games differ from the game.ts files.' };
}

function readGame(tree: Tree, name: string): Game {
  const path = `conformance/${name}/src/game.ts`;
  const source = ts.createSourceFile(path, tree.read(path, 'utf8') ?? '', ts.ScriptTarget.Latest);
  const editions = source.statements
    .filter(ts.isInterfaceDeclaration)
    .filter((one) => one.name.text === 'Editions')
    .flatMap(({ members }) => members.filter(ts.isPropertySignature))
    .flatMap(({ name: id, type }) =>
      ts.isStringLiteral(id) && type ? { id: id.text, type: type.getText(source) } : [],
    );
  if (editions.length === 0) throw new Error(`${path} lists nothing in "interface Editions".`);
  return { name, variable: names(name).propertyName, editions };
}

function writeModules(tree: Tree, games: Game[]): void {
  const each = (line: (game: Game) => string | string[]): string => games.flatMap(line).join('\n');
  const typesOf = ({ editions }: Game): string =>
    [...new Set(editions.map(({ type }) => type))].join();
  tree.write(
    `${GENERATED}/editions.ts`,
    `${HEADER}
    ${each((game) => `import type { ${typesOf(game)} } from '@rulewright/spec-${game.name}';`)}
    import type { BundledGame } from '../bundled-game.js';

    /** The types of each bundled edition, by its id. */
    export interface Editions {
      ${each(({ name, editions }) => editions.map(({ id, type }) => `/** An edition of \`${name}\`. */\n'${id}': ${type};`))}
    }

    /** A command that names one edition starts sooner without the other games. */
    export const LOADERS: Record<keyof Editions, () => Promise<{ game: BundledGame }>> = {
      ${each(({ name, editions }) => editions.map(({ id }) => `'${id}': () => import('@rulewright/conformance-${name}/game'),`))}
    };`,
  );
  const imports = (part: string): string =>
    each(
      ({ name, variable }) =>
        `import { ${part} as ${variable} } from '@rulewright/conformance-${name}/${part}';`,
    );
  const record = each(({ name, variable }) =>
    name === variable ? `${name},` : `'${name}': ${variable},`,
  );
  tree.write(
    `${GENERATED}/games.ts`,
    `${HEADER}
    ${imports('game')}
    import type { BundledGame } from '../bundled-game.js';

    /** The bundled games, by name. */
    export const games: Readonly<Record<string, BundledGame>> = {\n${record}};`,
  );
  tree.write(
    `${GENERATED}/faults.ts`,
    `${HEADER}
    ${imports('faults')}

    export const faultsByGame = {\n${record}};`,
  );
}

function updateManifests(tree: Tree, games: Game[]): void {
  /** The entries of a record that belong to no game, and then those of today's games. */
  const replaced = <T>(
    record: Record<string, T>,
    isGame: (key: string) => boolean,
    entries: [string, T][],
  ): Record<string, T> =>
    Object.fromEntries([...Object.entries(record).filter(([key]) => !isGame(key)), ...entries]);
  const files = (name: string): object => ({
    types: `./dist/types/${name}.d.ts`,
    default: `./dist/${name}.js`,
  });

  updateJson(tree, 'package.json', (manifest: Manifest) => ({
    ...manifest,
    exports: replaced(
      manifest.exports,
      (path) => path.endsWith('/engine') || `${path}/engine` in manifest.exports,
      games.flatMap(({ name }): [string, object][] => [
        [`./${name}`, files(name)],
        [`./${name}/engine`, files(`${name}-engine`)],
      ]),
    ),
  }));
  updateJson(tree, 'packages/cli/package.json', (manifest: Manifest) => ({
    ...manifest,
    dependencies: replaced(
      manifest.dependencies,
      (name) => ['spec', 'conformance'].some((part) => name.startsWith(`@rulewright/${part}-`)),
      games.flatMap(({ name }): [string, string][] => [
        [`@rulewright/spec-${name}`, '*'],
        [`@rulewright/conformance-${name}`, '*'],
      ]),
    ),
  }));
  // The projects of the games are the only ones outside packages/.
  updateJson(tree, 'packages/cli/tsconfig.json', (config: { references: { path: string }[] }) => ({
    ...config,
    references: [
      ...config.references.filter(({ path }) => !path.startsWith('../../')),
      ...games.flatMap(({ name }) => [
        { path: `../../specs/${name}` },
        { path: `../../conformance/${name}` },
      ]),
    ],
  }));
}

import { execSync } from 'node:child_process';
import { join, posix } from 'node:path';
import {
  generateFiles,
  type GeneratorCallback,
  logger,
  names,
  type Tree,
  writeJson,
} from '@nx/devkit';
import { ENTRIES, TYPES_ONLY } from '../entries.js';
import { registerGames } from './register-games.js';

interface Project {
  folder: string;
  name: string;
}

/** Adds a spec, a reference engine and a conformance suite from the templates in game/, and registers them. */
export async function addGame(
  tree: Tree,
  { name, skipInstall }: { name: string; skipInstall: boolean },
): Promise<GeneratorCallback> {
  const spec = { folder: `specs/${name}`, name: `spec-${name}` };
  const engine = { folder: `packages/engine-${name}`, name: `engine-${name}` };
  const suite = { folder: `conformance/${name}`, name: `conformance-${name}` };
  const published = [...Object.keys({ ...ENTRIES, ...TYPES_ONLY }), 'main', 'index', 'schemas'];
  const paths = [spec.folder, engine.folder, suite.folder, `docs/${name}.md`];
  if (published.includes(name) || paths.some((path) => tree.exists(path)))
    throw new Error(
      `The name "${name}" is taken by a game, a page of the docs or a part of the package.`,
    );

  const vocabulary = { folder: 'packages/spec', name: 'spec' };
  const kit = { folder: 'packages/kit', name: 'kit' };
  const types = {
    input: 'Input',
    output: 'Output',
    parameters: `${names(name).className}Parameters`,
  };
  generateFiles(tree, join(tree.root, 'scripts/generators/game'), '.', names(name));
  addProject(tree, spec, {
    layer: 'spec',
    uses: [vocabulary],
    exports: { './messages': 'messages/index' },
    schemas: { source: 'src/messages/index.ts', types },
  });
  addProject(tree, engine, { layer: 'engine', uses: [spec] });
  addProject(tree, suite, {
    layer: 'conformance',
    uses: [vocabulary, spec, engine, kit],
    exports: { './faults': 'faults/index', './game': 'game' },
  });
  await registerGames(tree);

  return () => {
    const run = (command: string): unknown =>
      execSync(command, { cwd: tree.root, stdio: 'inherit' });
    if (!skipInstall) run('npm install --ignore-scripts --no-audit --no-fund');
    run(`npx tsx scripts/schemas.ts ${spec.folder}`);
    logger.info(`
Its rules are in ${spec.folder}/src/rules. Try it with:

  npm run build
  npx rulewright certify ${name}@1 -- rulewright adapter

Before you commit it, run "npm run api" and "npm run release -- ${name}@1".`);
  };
}

function addProject(
  tree: Tree,
  { folder, name }: Project,
  {
    layer,
    uses,
    exports,
    schemas,
  }: { layer: string; uses: Project[]; exports?: object; schemas?: object },
): void {
  const modules = Object.entries({ '.': 'index', ...exports }).map(([path, file]) => [
    path,
    { types: `./dist/src/${file}.d.ts`, default: `./src/${file}.ts` },
  ]);
  writeJson(tree, `${folder}/package.json`, {
    name: `@rulewright/${name}`,
    version: '0.0.0',
    private: true,
    type: 'module',
    exports: Object.fromEntries(modules) as object,
    dependencies: Object.fromEntries(uses.map((one) => [`@rulewright/${one.name}`, '*'])),
    nx: {
      name,
      tags: [`layer:${layer}`],
      targets: { lint: {}, typecheck: {}, test: {}, ...(schemas && { schemas: {} }) },
    },
    sideEffects: false,
    schemas,
  });
  writeJson(tree, `${folder}/tsconfig.json`, {
    extends: '../../tsconfig.base.json',
    references: uses.map((one) => ({ path: posix.relative(folder, one.folder) })),
  });
}

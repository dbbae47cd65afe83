import { resolve } from 'node:path';
import { build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };

/**
 * Bundles a script as the package itself is, and gives the file's path. Under tsx every closure is
 * given its name as it is made, which would be measured too.
 */
export async function bundle(script: string): Promise<string> {
  const outfile = resolve('node_modules/.cache/scripts', script.replace(/\.ts$/, '.mjs'));
  await build({
    entryPoints: [resolve('scripts', script)],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }),
  });
  return outfile;
}

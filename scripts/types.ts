// Rolls the declarations that the type checker has written up into dist/types/.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { extract, SURFACES } from './surface.js';

rmSync('dist/types', { recursive: true, force: true });
const failed = extract('rollup');
if (failed.length > 0) throw new Error(`The types of ${failed.join(', ')} could not be rolled up.`);
for (const name of Object.keys(SURFACES)) {
  const file = `dist/types/${name}.d.ts`;
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(/(['"])@rulewright\/([\w-]+)[\w/]*\1/g, "'./$2.js'"),
  );
}

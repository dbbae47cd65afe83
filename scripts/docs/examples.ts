import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { anchor, code, fenced, paragraphs } from '@rulewright/report/parts';
import { put } from './folders.js';

/** A page for each folder of examples, since the guides link to them. */
export function writeExamples(): void {
  for (const folder of readdirSync('examples', { withFileTypes: true }).filter((one) =>
    one.isDirectory(),
  )) {
    const path = `examples/${folder.name}`;
    const files = readdirSync(path, { withFileTypes: true }).filter((one) => one.isFile());
    const blocks = files.flatMap(({ name }) => [
      [`## ${code(name)} ${anchor(name)}`],
      fenced([readFileSync(join(path, name), 'utf8').trimEnd()], extname(name).slice(1)),
    ]);
    put(
      `${path}.md`,
      paragraphs([[`# ${code(path)}`], ['The package has these files too.'], ...blocks]),
    );
  }
}

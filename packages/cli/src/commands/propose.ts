import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, extname, join, relative, sep } from 'node:path';
import { fileName, plainText } from '@rulewright/report';
import { proposalSchema, UsageError } from '@rulewright/runner';
import { withFile } from '../files/read.js';
import { isReplaceable, replaceFile } from '../files/write.js';
import { isPath, withSuites } from '../rulesets/load.js';
import { idFor } from '../rulesets/proposal-file.js';
import { invocation, quoted } from '../screen.js';
import { PROPOSAL_STARTERS } from './proposal-starters.js';

export function proposeCommand(name: string, { out }: { out: string }): Promise<number> {
  const starter = PROPOSAL_STARTERS.get(extname(out).toLowerCase());
  if (!starter)
    throw new UsageError(
      `${out}: Its name must end in ${[...PROPOSAL_STARTERS.keys()].join(', ')}.`,
    );
  if (existsSync(out))
    throw new UsageError(`${out} exists, and was left as it is. Name another file with --out.`);
  return withSuites([name], (suite) => {
    const folder = dirname(out);
    const { id } = suite.edition;
    const path = isPath(name)
      ? `./${relative(folder, name).split(sep).join('/')}`.replace(/^\.\/\.\./, '..')
      : undefined;
    const schema = `${fileName(id.split('@')[0] ?? id)}.proposal.schema.json`;
    const text = starter({
      suite,
      id: idFor(id, out),
      base: path ?? id,
      isPath: path !== undefined,
      schema,
    });
    withFile(out, () => {
      mkdirSync(folder, { recursive: true });
      writeFileSync(out, text, { flag: 'wx' });
    });
    const written =
      text.includes(schema) && writeSchema(join(folder, schema), proposalSchema(suite));
    const next = quoted([...invocation(), 'diff', name, out]);
    const beside = written ? `, and ${schema} beside it for your editor` : '';
    process.stdout.write(
      plainText(`Wrote ${out}${beside}.\nChange it, and see what that does:\n\n  ${next}\n`),
    );
    return 0;
  });
}

/** Replaces only a schema that an earlier run wrote. */
function writeSchema(path: string, schema: object): boolean {
  if (!isReplaceable(path, /"title": "A Rulewright proposal/)) return false;
  replaceFile(path, `${JSON.stringify(schema, null, 2)}\n`);
  return true;
}

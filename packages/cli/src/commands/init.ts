import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unknownName, UsageError } from '@rulewright/runner';
import { basesOf, type Suite } from '@rulewright/spec';
import { withFile } from '../files/read.js';
import { invocation, quoted } from '../screen.js';
import { SKELETONS } from './skeletons.js';
import { blankStarter, STARTERS } from './starters.js';

export function initCommand(
  language: string,
  { edition }: Suite,
  flags: { edition: string; out: string },
): number {
  const skeleton = SKELETONS.find(({ names }) => names.includes(language.toLowerCase()));
  if (!skeleton) throw unknownName('language', language, ['python', 'typescript']);
  const { id } = edition;
  const root = basesOf(edition).at(-1) ?? edition;
  const starter =
    STARTERS.find(({ ruleset }) => root.id.startsWith(`${ruleset}@`)) ?? blankStarter(edition);
  const path = join(flags.out, skeleton.file);
  if (existsSync(path))
    throw new UsageError(`${path} exists, and was left as it is. Name another folder with --out.`);
  withFile(path, () => {
    mkdirSync(flags.out, { recursive: true });
    writeFileSync(path, skeleton.text(id, starter), { flag: 'wx' });
  });
  const next = quoted([...invocation(), 'certify', flags.edition, '--', ...skeleton.runner, path]);
  process.stdout.write(
    `Wrote ${path}. It speaks the protocol and knows no rules yet.\nThis shows the first ones to write:\n\n  ${next}\n`,
  );
  return 0;
}

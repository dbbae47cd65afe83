import { join, sep } from 'node:path';
import { unknownName } from '@rulewright/runner';
import type { Suite } from '@rulewright/spec';
import { LANGUAGES } from '../init/languages.js';
import { writeNewFiles } from '../init/new-files.js';
import { skeletonOf } from '../init/skeleton.js';
import { starterGame } from '../init/starter-game.js';
import { invocation, quoted } from '../screen.js';

/** `init ruleset`. */
export function initRulesetCommand({ out }: { out: string }): number {
  writeNewFiles(out, starterGame());
  const [ruleset = '', engine = '', proposal = ''] = [
    'ruleset.ts',
    'engine.mjs',
    'proposal.yaml',
  ].map((file) => pathIn(out, file));
  const commands = [
    ['check', ruleset],
    ['certify', ruleset, '--', 'node', engine],
    ['diff', ruleset, proposal],
    ['site', ruleset, proposal, '--out', pathIn(out, 'site')],
  ];
  const lines = [
    `Wrote a small game in ${ruleset}, an engine for it in ${engine}, and a change to its rules in ${proposal}.`,
    'These test its cases, certify the engine, show what the change does, and build its site:',
    '',
    ...commands.map((words) => `  ${quoted([...invocation(), ...words])}`),
  ];
  process.stdout.write(`${lines.join('\n')}\n`);
  return 0;
}

export async function initCommand(
  name: string,
  { edition }: Suite,
  flags: { edition: string; out: string },
): Promise<number> {
  const language = LANGUAGES.find((one) => [one.name, one.alias].includes(name.toLowerCase()));
  if (!language)
    throw unknownName('language', name, [...LANGUAGES.map((one) => one.name), 'ruleset']);
  writeNewFiles(flags.out, await skeletonOf(language, edition));

  const at = (file: string): string => pathIn(flags.out, file);
  const { build, start } = language.commands(at);
  const certify = [...invocation(), 'certify', flags.edition, '--', ...start];
  const lines = [
    `Wrote an adapter that speaks the protocol and knows no rules yet. Call your engine in ${at(language.engine)}.`,
    `The types of the messages are in ${at(language.types)}.`,
    `${build ? 'These build it, and show' : 'This shows'} the first rules to write:`,
    '',
    ...(build ? [build, certify] : [certify]).map((words) => `  ${quoted(words)}`),
  ];
  process.stdout.write(`${lines.join('\n')}\n`);
  return 0;
}

/** A path that no program takes for an option. */
function pathIn(folder: string, file: string): string {
  const path = join(folder, file);
  return path.startsWith('-') ? `.${sep}${path}` : path;
}

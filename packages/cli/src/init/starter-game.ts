import { readFileSync } from 'node:fs';

const NAMES = ['ruleset.ts', 'engine.mjs', 'proposal.yaml'];

/** A small working game with its engine and a proposal: the text of each file, by its name. */
export function starterGame(): Record<string, string> {
  const folder = new URL('templates/ruleset/', import.meta.resolve('rulewright'));
  return Object.fromEntries(
    NAMES.map((name) => [name, readFileSync(new URL(`${name}.tmpl`, folder), 'utf8')]),
  );
}

import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { Mutant } from '@stryker-mutator/api/core';
import { parse } from 'yaml';

/** Why a survivor breaks no rule. docs/measurements.md says what each means. */
export const KINDS = ['equivalent', 'legal', 'out of scope'] as const;
export type Kind = (typeof KINDS)[number];

interface Group {
  kind: Kind;
  why: string;
  mutants: string[];
}

/** The characters that a label has of a piece of code. */
const EXCERPT = 60;

export const listOf = (engine: string): string => `scripts/mutation/survivors/${engine}.yaml`;

/** The kind of each listed survivor, by its label. */
export function explained(engine: string): Map<string, Kind> {
  const groups = parse(readFileSync(listOf(engine), 'utf8')) as Group[];
  const vague = groups.find(({ kind, why }) => !KINDS.includes(kind) || !why);
  if (vague) throw new Error(`${listOf(engine)}: ${vague.mutants[0]} needs a kind and a reason.`);
  return new Map(groups.flatMap(({ kind, mutants }) => mutants.map((label) => [label, kind])));
}

/** Names mutants by their file, function and change, so that a label outlives edits elsewhere. */
export function labelled<M extends Mutant>(engine: string, mutants: readonly M[]): Map<string, M> {
  const labels = new Map<string, M>();
  for (const mutant of mutants.toSorted((a, b) => Number(a.id) - Number(b.id))) {
    const { fileName, location, replacement } = mutant;
    const lines = readFileSync(fileName, 'utf8').split('\n');
    const upTo = ({ line, column }: Mutant['location']['start']): string =>
      [...lines.slice(0, line), lines[line]?.slice(0, column)].join('\n');
    const before = upTo(location.start);
    const original = upTo(location.end).slice(before.length);
    const names = before.matchAll(/^(?:export )?(?:function|const|class) (\w+)/gm);
    const file = relative(`packages/engine-${engine}/src`, fileName).replace(/\.ts$/, '');
    const label = `${file} ${[...names].at(-1)?.[1]}: ${excerpt(original)} → ${excerpt(replacement)}`;
    let unique = label;
    for (let n = 2; labels.has(unique); n++) unique = `${label} (${n})`;
    labels.set(unique, mutant);
  }
  return labels;
}

function excerpt(code: string): string {
  const line = code.replace(/\s+/g, ' ');
  return line.length > EXCERPT ? `${line.slice(0, EXCERPT / 2)}…${line.slice(-EXCERPT / 2)}` : line;
}

import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Mutant } from '@stryker-mutator/api/core';
import type { Assignment } from './engines.js';

/** What a certification made of one mutant. */
export interface Fate {
  /** What was broken or never exercised, unless it survived. */
  killedBy?: string;
  edition?: string;
  /** The number of the first case that killed it, unless only an example did. */
  killedAt?: number;
  /** For a survivor: the cases that run it, and those of them whose answers it changes. */
  reached?: number;
  changed?: number;
  /** The first such change. */
  change?: string;
}

/** How `killedBy` begins for a mutant that broke nothing, but left a run inconclusive. */
export const UNEXERCISED = 'never exercised';

interface Entry extends Fate {
  key: string;
  stamp: string;
}

export const digest = (text: string): string => createHash('sha1').update(text).digest('base64url');

/** The fates so far. Each is written as it is known, so a run that is stopped loses only those under way. */
export class Ledger {
  private readonly path: string;
  private readonly fates = new Map<string, Fate>();

  constructor(private readonly assignment: Assignment) {
    const { folder, engine, stamp, survivorsOnly, again } = assignment;
    this.path = join(folder, `${engine}.jsonl`);
    const text = existsSync(this.path) ? readFileSync(this.path, 'utf8') : '';
    // A line that was cut short has no end.
    for (const line of text.split('\n').filter((one) => one.endsWith('"end":1}'))) {
      const entry = JSON.parse(line) as Entry;
      const kept = again ? !again.includes(entry.key) : survivorsOnly && entry.killedBy;
      if (entry.stamp === stamp || kept) this.fates.set(entry.key, entry);
    }
  }

  get(mutant: Mutant): Fate | undefined {
    return this.fates.get(keyOf(mutant));
  }

  set(mutant: Mutant, fate: Fate): void {
    const entry = { key: keyOf(mutant), stamp: this.assignment.stamp, ...fate, end: 1 };
    appendFileSync(this.path, `\n${JSON.stringify(entry)}`);
  }
}

export function keyOf({ fileName, location: { start, end }, replacement }: Mutant): string {
  const place = [start.line, start.column, end.line, end.column];
  return digest([readFileSync(fileName, 'utf8'), ...place, replacement].join());
}

import type { Received } from './match.js';

const WEEK_MS = 7 * 24 * 3600 * 1000;

/** The body of a `202`. */
export type Acceptance = { accepted: true } & Omit<Received, 'plan'>;

interface Entry {
  fingerprint: string;
  answer: Acceptance;
  expiresAt: number;
}

/** The answers that idempotency keys have had. Each scope keeps its latest, for a week. */
export class Replays {
  readonly #scopes = new Map<string, Map<string, Entry>>();

  constructor(private readonly keysPerScope: number) {}

  find(scope: string, key: string): Entry | undefined {
    const entry = this.#scopes.get(scope)?.get(key);
    return entry && entry.expiresAt > Date.now() ? entry : undefined;
  }

  add(scope: string, key: string, fingerprint: string, answer: Acceptance): void {
    const entries = this.#scopes.get(scope) ?? new Map<string, Entry>();
    this.#scopes.set(scope, entries);
    entries.delete(key);
    entries.set(key, { fingerprint, answer, expiresAt: Date.now() + WEEK_MS });
    for (const oldest of entries.keys()) {
      if (entries.size <= this.keysPerScope) break;
      entries.delete(oldest);
    }
  }
}

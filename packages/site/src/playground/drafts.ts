import type { Case } from '../case.js';

/** A case while it is being written. Its two texts need not be JSON. */
export interface Draft {
  settings: Omit<Case, 'input' | 'answer'>;
  inputText: string;
  answerText: string;
}

/** All the work of one tab. */
export interface Work {
  format: 1;
  draft: Draft;
  /** The drafts before each change, and those that have been undone. */
  past: Draft[];
  future: Draft[];
  /** The last draft of each game that the page has left. */
  byGame: Record<string, Draft>;
  /** The part of the address after its #, while the page showed this draft. */
  hash: string;
}

/** The changes that can be undone. */
export const MOST_UNDONE = 100;

/** Sites that share a host each have their own. */
const KEY = `rulewright ${new URL('..', import.meta.url).pathname}`;

/** Keeps the work until the tab is closed. Where there is no room for all, the draft alone is kept. */
export function keep(work: Work): void {
  for (const kept of [work, { ...work, past: [], future: [] }]) {
    try {
      return sessionStorage.setItem(KEY, JSON.stringify(kept));
    } catch {
      // A browser may refuse any storage, and the address still holds the case.
    }
  }
}

export function kept(): Work | undefined {
  try {
    const work = JSON.parse(sessionStorage.getItem(KEY) ?? '') as Work;
    return work.format === 1 ? work : undefined;
  } catch {
    return undefined;
  }
}

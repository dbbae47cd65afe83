import type { Case } from './cases.js';
import type { Lapse } from './examine.js';
import type { History } from './line.js';

/** The leads that are kept for one id, each with other suspects. */
const KEPT = 32;

/** A failing case, not yet shrunk. */
export interface Lead {
  lapse: Lapse;
  /** The case that it came from, starting at the failing input. */
  origin: Case;
  size: number;
  history: History;
}

/** Smaller first. No two cases have one number, so the order in which leads came does not matter. */
export function bySize(a: Lead, b: Lead): number {
  return a.size - b.size || a.origin.index - b.origin.index;
}

/** The most promising failing cases of a run. A common fault fills no more of it than a rare one. */
export class Leads {
  /** The one from the case with the lowest number. */
  first: Lead | undefined;
  private readonly byId = new Map<string, Map<string, Lead>>();

  add(lead: Lead): void {
    const { id, suspects } = lead.lapse;
    if (!this.first || lead.origin.index < this.first.origin.index) this.first = lead;
    const kept = this.byId.get(id) ?? new Map<string, Lead>();
    this.byId.set(id, kept);
    // Leads with the same suspects are kept in a few lots, in case the smallest shrinks badly.
    const key = `${suspects.toSorted().join()} ${Math.abs(lead.origin.index) % 3}`;
    const rival = kept.get(key);
    if (!rival || bySize(lead, rival) < 0) kept.set(key, lead);
    if (kept.size <= KEPT) return;
    const [worst] = [...kept].reduce((a, b) => (bySize(a[1], b[1]) > 0 ? a : b));
    kept.delete(worst);
  }

  get count(): number {
    return this.byId.size;
  }

  /** The leads of each id, smallest first. */
  groups(): Lead[][] {
    const groups = [...this.byId].sort(([a], [b]) => a.localeCompare(b, 'en'));
    return groups
      .map(([, kept]) => [...kept.values()].sort(bySize))
      .sort(([a], [b]) => (a && b ? bySize(a, b) : 0));
  }
}

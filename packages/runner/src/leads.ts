import type { Case } from './cases.js';
import type { Lapse } from './examine.js';
import type { History } from './line.js';
import type { Clue } from './shard-report.js';
import { failureKey, idOfKey } from './signature.js';

/** The leads that are kept for one id and signature, each with other suspects. */
const KEPT = 32;
/** The most signatures that a run follows under one id. An engine may word each error anew. */
export const MOST_SIGNATURES = 12;

/** A failing case, not yet shrunk. */
export interface Lead extends Clue {
  lapse: Lapse;
  /** The case that it came from, starting at the failing input. */
  origin: Case;
  history: History;
}

/** Smaller first. The order is total, so that in which leads came does not matter. */
export function bySize(a: Clue, b: Clue): number {
  return a.size - b.size || a.index - b.index || lotOf(a).localeCompare(lotOf(b), 'en');
}

/** Leads with the same suspects are kept in a few lots, in case the smallest shrinks badly. */
function lotOf({ suspects, lastResorts = [], index }: Clue): string {
  return `${suspects.toSorted().join()} ${lastResorts.toSorted().join()} ${Math.abs(index) % 3}`;
}

/** The most promising failing cases of a run. A common fault fills no more of it than a rare one. */
export class Leads<L extends Clue = Lead> {
  /** The one from the case with the lowest number. */
  private first: L | undefined;
  /** The ids of which some signatures were left out. */
  readonly overflowing = new Set<string>();
  private readonly byKey = new Map<string, Map<string, L>>();

  constructor(private readonly mostSignatures = Infinity) {}

  add(lead: L): void {
    if (!this.first || lead.index < this.first.index) this.first = lead;
    const key = failureKey(lead);
    const others = (): string[] => [...this.byKey.keys()].filter((one) => idOfKey(one) === lead.id);
    if (!this.byKey.has(key) && others().length >= this.mostSignatures) {
      return void this.overflowing.add(lead.id);
    }
    const kept = this.byKey.get(key) ?? new Map<string, L>();
    this.byKey.set(key, kept);
    const lot = lotOf(lead);
    const rival = kept.get(lot);
    if (!rival || bySize(lead, rival) < 0) kept.set(lot, lead);
    if (kept.size <= KEPT) return;
    const [worst] = [...kept].reduce((a, b) => (bySize(a[1], b[1]) > 0 ? a : b));
    kept.delete(worst);
  }

  get count(): number {
    return this.byKey.size;
  }

  /**
   * The leads of each id and signature, smallest first.
   * @param bail - whether only the very first is wanted
   */
  groups(bail: boolean): L[][] {
    if (bail && this.first) return [[this.first]];
    const groups = [...this.byKey].sort(([a], [b]) => a.localeCompare(b, 'en'));
    return groups
      .map(([, kept]) => [...kept.values()].sort(bySize))
      .sort(([a], [b]) => (a && b ? bySize(a, b) : 0));
  }
}

import type { Case } from '../cases/cases.js';
import type { CaseViolation } from '../cases/examine.js';
import type { History } from '../engines/engine-copy.js';
import type { CaseSummary } from '../shards/shard-report.js';
import { failureKey, idOfKey } from './signature.js';

/** The failing cases that are kept for one id and signature, each with other suspects. */
const KEPT = 32;
/** The earliest generated ones are kept as well, whatever their size. A bug with small scenes would otherwise crowd out one with large ones. */
const EARLIEST = 6;
/** The smallest cases that are kept of one kind, in case the first shrinks badly. */
export const OF_A_KIND = 3;
/** The most signatures that a run follows under one id. An engine may word each error anew. */
export const MOST_SIGNATURES = 12;

/** A failing case, not yet shrunk. */
export interface FailingCase extends CaseSummary {
  violation: CaseViolation;
  /** The case that it came from, starting at the failing input. */
  origin: Case;
  history: History;
}

/** Smaller first. The order is total, so that it does not matter which case came first. */
export function bySize(a: CaseSummary, b: CaseSummary): number {
  return a.size - b.size || a.index - b.index || lotOf(a).localeCompare(lotOf(b), 'en');
}

/** Is equal for failing cases that look alike. */
export function kindOf({ suspects, lastResorts = [], way, parts = [] }: CaseSummary): string {
  return `${suspects.toSorted().join()} ${lastResorts.toSorted().join()} ${way} ${parts.join()}`;
}

function lotOf(failing: CaseSummary): string {
  return `${kindOf(failing)} ${Math.abs(failing.index) % OF_A_KIND}`;
}

/** The most promising failing cases of a run. A common bug takes no more room than a rare one. */
export class FailingCases<L extends CaseSummary = FailingCase> {
  /** The one from the case with the lowest number. */
  private first: L | undefined;
  /** The ids of which some signatures were left out. */
  readonly overflowing = new Set<string>();
  private readonly byKey = new Map<string, Map<string, L>>();
  private readonly earliest = new Map<string, L[]>();

  constructor(private readonly mostSignatures = Infinity) {}

  add(failing: L): void {
    if (!this.first || failing.index < this.first.index) this.first = failing;
    const key = failureKey(failing);
    const others = (): string[] =>
      [...this.byKey.keys()].filter((one) => idOfKey(one) === failing.id);
    if (!this.byKey.has(key) && others().length >= this.mostSignatures) {
      return void this.overflowing.add(failing.id);
    }
    const early = [...(this.earliest.get(key) ?? []), failing].filter(({ index }) => index >= 0);
    early.sort((a, b) => a.index - b.index || bySize(a, b));
    this.earliest.set(key, early.slice(0, EARLIEST));
    const kept = this.byKey.get(key) ?? new Map<string, L>();
    this.byKey.set(key, kept);
    const lot = lotOf(failing);
    const rival = kept.get(lot);
    if (!rival || bySize(failing, rival) < 0) kept.set(lot, failing);
    if (kept.size <= KEPT) return;
    const [worst] = [...kept].reduce((a, b) => (bySize(a[1], b[1]) > 0 ? a : b));
    kept.delete(worst);
  }

  get count(): number {
    return this.byKey.size;
  }

  /**
   * The failing cases of each id and signature, smallest first.
   * @param bail - whether only the very first is wanted
   */
  groups(bail: boolean): L[][] {
    if (bail && this.first) return [[this.first]];
    const groups = [...this.byKey].sort(([a], [b]) => a.localeCompare(b, 'en'));
    return groups
      .map(([key, kept]) => new Set([...kept.values(), ...(this.earliest.get(key) ?? [])]))
      .map((kept) => [...kept].sort(bySize))
      .sort(([a], [b]) => (a && b ? bySize(a, b) : 0));
  }
}

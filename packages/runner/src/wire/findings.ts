import type { Exhibit } from '@rulewright/probes';
import type { Mismatch, Suite } from '@rulewright/spec';
import { loneViolation } from '../cases/examine.js';
import { failureOf } from '../diagnosis/failure.js';
import type { Failure } from '../files/report.js';
import { Tally } from '../verdict/tally.js';
import type { Redactor } from './redactor.js';
import { transcriptOf } from './transcript.js';

/** The characters that are kept of a name, of a value and of a remark. */
const MOST = { name: 200, value: 1000, remark: 800 };

/** What a run has found. All of a server's words come in here, where the tokens are taken out. */
export class Findings {
  readonly tally: Tally;
  readonly doubts = new Set<string>();
  readonly notes = new Set<string>();
  /** By id: what a clause needs that the credentials lack. */
  readonly waived = new Map<string, string>();
  /** The first of each id. */
  readonly failures = new Map<string, Failure>();

  /** @param suite - with its wire clauses among the edition's */
  constructor(
    private readonly suite: Suite,
    private readonly redactor: Redactor,
    private readonly wanted: (id: string) => boolean,
  ) {
    this.tally = new Tally([]);
  }

  fail(id: string, mismatch: Mismatch, exhibits: readonly Exhibit[]): void {
    // A proposal may have taken the clause out.
    const inEdition = this.suite.edition.clauses.some((one) => one.id === id);
    if (this.failures.has(id) || !this.wanted(id) || !inEdition) return;
    const { redactor } = this;
    const safe = {
      subject: redactor.text(mismatch.subject, MOST.name),
      field: redactor.text(mismatch.field, MOST.name),
      expected: redactor.value(mismatch.expected, MOST.value),
      actual: redactor.value(mismatch.actual, MOST.value),
    };
    const { saved, shown } = transcriptOf(exhibits, redactor);
    const found = loneViolation(id, { exchange: saved }, { mismatches: [safe] });
    this.failures.set(id, {
      ...failureOf(found, this.suite, undefined),
      picture: { panels: [{ kind: 'notes', lines: shown }], names: {} },
    });
  }

  doubt(text: string): void {
    this.doubts.add(this.redactor.text(text, MOST.remark));
  }

  note(text: string): void {
    this.notes.add(this.redactor.text(text, MOST.remark));
  }
}

import type { Failure } from '../files/report.js';
import type { SavedViolation, LawCase } from '../shards/shard-report.js';

/**
 * The laws that a run has seen broken. One bug makes one failure, so a law whose case also breaks
 * a clause names that clause's failure. If no failure explains it, it needs one of its own.
 */
export class BrokenLaws {
  readonly ids = new Set<string>();
  private readonly smallest = new Map<string, LawCase>();

  /** @param determinism - the id of that law, whose failure can explain any other */
  constructor(private readonly determinism: string | undefined) {}

  add(found: LawCase): void {
    const { id } = found.evidence;
    const known = this.smallest.get(id) ?? found;
    const better = (found.size - known.size || found.index - known.index) < 0 ? found : known;
    const suspects = [...new Set([...known.suspects, ...found.suspects])].sort();
    this.ids.add(id);
    this.smallest.set(id, { ...better, suspects });
  }

  get cases(): LawCase[] {
    return [...this.smallest.values()];
  }

  /** All the inputs of the smallest case that broke a law. */
  inputsOf(law: string): unknown[] | undefined {
    const evidence = this.smallest.get(law)?.evidence;
    return evidence && (evidence.inputs ?? [evidence.input]);
  }

  /** The id of the failure that explains a law, which may be its own. */
  explanation(
    law: string,
    failures: readonly Pick<Failure, 'id' | 'echoes' | 'seenAs'>[],
  ): string | undefined {
    const having = (ids: readonly (string | undefined)[]): string | undefined =>
      failures.find(({ id, echoes = [], seenAs = [] }) =>
        [id, ...echoes, ...seenAs].some((one) => ids.includes(one)),
      )?.id;
    const { suspects = [] } = this.smallest.get(law) ?? {};
    return having([law]) ?? having(suspects) ?? having([this.determinism]);
  }

  unexplainedBy(failures: readonly Pick<Failure, 'id' | 'seenAs'>[]): SavedViolation[] {
    return this.cases
      .map(({ evidence }) => evidence)
      .filter(({ id }) => this.explanation(id, failures) === undefined);
  }
}

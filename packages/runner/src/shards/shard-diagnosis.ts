import { canonical } from '@rulewright/spec';
import type { EnginePool } from '../engines/engine-pool.js';
import { confirm, diagnose, firstOfEach } from '../diagnosis/diagnose.js';
import type { Cases } from '../cases/cases.js';
import type { CaseViolation } from '../cases/examine.js';
import { endsConnection, CaseShrinker } from '../diagnosis/case-shrinker.js';
import { type FailingCase, FailingCases } from '../diagnosis/failing-cases.js';
import { distinctFailures } from '../diagnosis/distinct-failures.js';
import type { SavedViolation, ShrunkCase, Sized, ShardRecord } from './shard-report.js';
import { failureKey } from '../diagnosis/signature.js';

/** What a shard has found out about its failing cases. */
export type ShardDiagnosis = Pick<ShardRecord, 'clues' | 'evidence' | 'apart'>;

export function forSaving(violation: SavedViolation): SavedViolation {
  const { id, signature, input, inputs, mismatches, answer, detail, stderr } = violation;
  const { answers, explanation, seenAs, unfinished, nearby } = violation;
  const seen = { id, signature, input, inputs, mismatches, answer, detail, stderr };
  return { ...seen, answers, explanation, seenAs, unfinished, nearby };
}

const sizedOf = ({ id, signature, size, explanation, parts }: Sized): Sized => ({
  id,
  signature,
  size,
  explanation,
  parts,
});

/**
 * Which failing cases a whole run shrinks, and how far, depends on the failing cases of every shard. So a shard
 * shrinks all of its own to the end, and keeps the stages for {@link conclude}.
 */
export async function diagnoseShard(
  pool: EnginePool,
  groups: readonly FailingCase[][],
  cases: Cases,
  onShrink: (id: string, tried: number) => void,
): Promise<ShardDiagnosis> {
  const isApart = ({ violation }: FailingCase): boolean =>
    endsConnection(violation) || violation.id === pool.suite.determinism.id;
  const doubtful = groups.filter((group) => group.some(isApart));
  const diagnosis: ShardDiagnosis = { clues: [], evidence: [], apart: [] };
  const clues = new Map<FailingCase, ShrunkCase>();
  const places = new Map<string, number>();
  /** By failure: whether it shows in a fresh copy. Asking that of every scene would take a process each. */
  const sound = new Map<string, boolean>();
  const shrinker = new CaseShrinker(pool, cases, onShrink);

  const placeOf = async (violation: CaseViolation): Promise<number | undefined> => {
    const failure = failureKey(violation);
    if (!sound.get(failure)) sound.set(failure, (await confirm(pool, violation)) !== undefined);
    if (!sound.get(failure)) return undefined;
    const key = canonical([failure, violation.explanation, violation.inputs ?? violation.input]);
    if (!places.has(key)) places.set(key, diagnosis.evidence.push(forSaving(violation)) - 1);
    return places.get(key);
  };

  for (const group of groups.filter((one) => !doubtful.includes(one))) {
    for (const failing of group) {
      const { id, signature, size, index, suspects, lastResorts, way, parts, spreads } = failing;
      const trail: Sized[] = [];
      const end = await shrinker.shrink(failing, (stage) => {
        trail.push(sizedOf(stage));
        return false;
      });
      if (end) trail.push(sizedOf(end));
      const evidence = end && (await placeOf(end.violation));
      clues.set(failing, {
        id,
        signature,
        size,
        index,
        suspects,
        lastResorts,
        way,
        parts,
        spreads,
        trail,
        evidence,
      });
      if (evidence !== undefined) continue;
      // A case that does not fail again needs the search for unstable answers, and one case of an
      // id is enough for that.
      doubtful.push([failing]);
      break;
    }
  }
  await shrinker.close();
  diagnosis.clues = [...clues].map(([failing, clue]) => ({
    ...clue,
    explainedBy: [...shrinker.confirmed.keys()].filter((one) => shrinker.explains(one, failing)),
  }));

  for (const violation of await diagnose(pool, doubtful, cases, onShrink)) {
    const failingCases = doubtful
      .flat()
      .filter((failing) => failureKey(failing) === failureKey(violation));
    const index = Math.min(
      Number.MAX_SAFE_INTEGER,
      ...failingCases.map((failing) => failing.index),
    );
    diagnosis.apart.push({ index, evidence: forSaving(violation) });
  }
  return diagnosis;
}

/** The distinct bugs that one run with the cases of all these shards would report. */
export async function conclude(
  diagnoses: readonly ShardDiagnosis[],
  bail: boolean,
): Promise<SavedViolation[]> {
  const failingCases = new FailingCases<ShrunkCase & { shown: SavedViolation | undefined }>();
  for (const { clues, evidence } of diagnoses) {
    for (const summary of clues)
      failingCases.add({ ...summary, shown: evidence[summary.evidence ?? -1] });
  }
  const { found } = await distinctFailures(failingCases.groups(bail), {
    shrink: ({ trail, shown }, known) =>
      Promise.resolve(shown && (trail.find(known) ?? trail.at(-1))),
    explains: (explanation, { explainedBy = [] }) => explainedBy.includes(explanation),
    isCostly: () => false,
    stopped: () => false,
  });
  const weighed = found.flatMap(({ failing: { index, shown } }) =>
    shown ? [{ index, evidence: shown }] : [],
  );
  const apart = diagnoses.flatMap((one) => one.apart);
  // A whole run proves a breakdown with the earliest case that has it.
  const earliest = (some: typeof apart): typeof apart => some.toSorted((a, b) => a.index - b.index);
  const all = bail
    ? earliest([...weighed, ...apart]).slice(0, 1)
    : [...weighed, ...earliest(apart)];
  return firstOfEach(all.map(({ evidence }) => evidence));
}

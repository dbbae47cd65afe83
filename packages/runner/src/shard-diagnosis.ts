import { canonical } from '@rulewright/spec';
import type { Bench } from './bench.js';
import { confirm, diagnose, firstOfEach } from './diagnose.js';
import type { Lapse } from './examine.js';
import { isBreach, LeadShrinker } from './lead-shrinker.js';
import { type Lead, Leads } from './leads.js';
import { narrow } from './narrow.js';
import type { Evidence, FollowedClue, Scene, ShardRecord } from './shard-report.js';
import { failureKey } from './signature.js';

/** What a shard has found out about its failing cases. */
export type Dossier = Pick<ShardRecord, 'clues' | 'evidence' | 'apart'>;

export function evidenceOf(lapse: Evidence): Evidence {
  const { id, signature, input, inputs, mismatches, answer, detail, stderr } = lapse;
  return { id, signature, input, inputs, mismatches, answer, detail, stderr };
}

const sceneOf = ({ id, signature, size }: Scene): Scene => ({ id, signature, size });

/**
 * Which leads a whole run shrinks, and how far, depends on the leads of every shard. So a shard
 * shrinks all of its own to the end, and keeps the stages for {@link conclude}.
 */
export async function compileDossier(
  bench: Bench,
  groups: readonly Lead[][],
  onShrink: (id: string) => void,
): Promise<Dossier> {
  const isApart = ({ lapse }: Lead): boolean =>
    isBreach(lapse) || lapse.id === bench.suite.determinism.id;
  const doubtful = groups.filter((group) => group.some(isApart));
  const dossier: Dossier = { clues: [], evidence: [], apart: [] };
  const places = new Map<string, number>();
  /** By failure: whether it shows in a fresh copy. Asking that of every scene would take a process each. */
  const sound = new Map<string, boolean>();
  const shrinker = new LeadShrinker(bench, onShrink);

  const placeOf = async (lapse: Lapse): Promise<number | undefined> => {
    const failure = failureKey(lapse);
    if (!sound.get(failure)) sound.set(failure, (await confirm(bench, lapse)) !== undefined);
    if (!sound.get(failure)) return undefined;
    const key = canonical([failure, lapse.inputs ?? lapse.input]);
    if (!places.has(key)) places.set(key, dossier.evidence.push(evidenceOf(lapse)) - 1);
    return places.get(key);
  };

  for (const group of groups.filter((one) => !doubtful.includes(one))) {
    for (const lead of group) {
      const { id, signature, size, index, suspects, lastResorts } = lead;
      const trail: Scene[] = [];
      const end = await shrinker.shrink(lead, (stage) => {
        trail.push(sceneOf(stage));
        return false;
      });
      if (end) trail.push(sceneOf(end));
      const evidence = end && (await placeOf(end.lapse));
      dossier.clues.push({ id, signature, size, index, suspects, lastResorts, trail, evidence });
      if (evidence !== undefined) continue;
      // What does not repeat takes another kind of search, and one such lead of an id is enough.
      doubtful.push([lead]);
      break;
    }
  }
  await shrinker.close();

  for (const lapse of await diagnose(bench, doubtful, onShrink)) {
    const leads = doubtful.flat().filter((lead) => failureKey(lead) === failureKey(lapse));
    const index = Math.min(Number.MAX_SAFE_INTEGER, ...leads.map((lead) => lead.index));
    dossier.apart.push({ index, evidence: evidenceOf(lapse) });
  }
  return dossier;
}

/** The distinct faults that one run with the cases of all these shards would report. */
export async function conclude(dossiers: readonly Dossier[], bail: boolean): Promise<Evidence[]> {
  const leads = new Leads<FollowedClue & { shown: Evidence | undefined }>();
  for (const { clues, evidence } of dossiers) {
    for (const clue of clues) leads.add({ ...clue, shown: evidence[clue.evidence ?? -1] });
  }
  const { found } = await narrow(leads.groups(bail), {
    shrink: ({ trail, shown }, known) =>
      Promise.resolve(shown && (trail.find(known) ?? trail.at(-1))),
    dear: () => false,
    stopped: () => false,
  });
  const weighed = [...found.values()].flatMap(({ lead: { index, shown } }) =>
    shown ? [{ index, evidence: shown }] : [],
  );
  const apart = dossiers.flatMap((one) => one.apart);
  // A whole run proves a breakdown with the earliest case that has it.
  const earliest = (some: typeof apart): typeof apart => some.toSorted((a, b) => a.index - b.index);
  const all = bail
    ? earliest([...weighed, ...apart]).slice(0, 1)
    : [...weighed, ...earliest(apart)];
  return firstOfEach(all.map(({ evidence }) => evidence));
}

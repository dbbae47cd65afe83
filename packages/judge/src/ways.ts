import type { Citation, Clause, Roll, Taken } from '@rulewright/spec';
import type { Finding } from './blame.js';
import { type Branch, searchBranches } from './branches.js';

/** The combinations of readings that are tried in one step. */
const STEP_BUDGET = 2048;

/** What came of one way through a step of a script. */
export interface Way<T> {
  begun: T;
  citations: Citation[];
  readings: Taken[];
  findings: Finding[];
  gaveUp: { exercised?: Clause } | undefined;
  /** Absent if it met no chance. */
  roll: Roll | undefined;
}

const isSound = ({ gaveUp, findings }: Way<unknown>): boolean => !gaveUp && findings.length === 0;

/**
 * Looks for a way through a step that explains the answer, and else gives the closest. Where the step
 * has a chance, it also gives the rolls of all ways that explain it.
 */
export function closestWay<T>(
  tryWay: (branch: Branch) => Way<T>,
  abstain: (reason: string) => void,
): [Way<T>, Roll[]] {
  let best: Way<T> | undefined;
  const rolls: Roll[] = [];
  const ended = searchBranches(STEP_BUDGET, (branch) => {
    const way = tryWay(branch);
    if (!best || isCloser(way, best)) best = way;
    if (isSound(way) && (way.roll ?? rolls.length > 0))
      rolls.push(way.roll ?? { choices: branch.choices, draws: [] });
    return isSound(way) && rolls.length === 0;
  });
  if (!ended && rolls.length === 0)
    abstain(`One step has more than ${STEP_BUDGET} combinations of allowed readings.`);
  return [best as Way<T>, ended ? rolls : []];
}

/** The closer way gets further into the step, or about as far with fewer wrong values. */
function isCloser(a: Way<unknown>, b: Way<unknown>): boolean {
  if (isSound(a) || isSound(b)) return isSound(a);
  if (a.gaveUp || b.gaveUp) return !b.gaveUp;
  const lead = a.citations.length - b.citations.length;
  return Math.abs(lead) <= 2 ? a.findings.length < b.findings.length : lead > 0;
}

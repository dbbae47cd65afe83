import type { EnginePool } from '../engines/engine-pool.js';
import type { Cases } from '../cases/cases.js';
import type { CaseViolation } from '../cases/examine.js';
import type { SavedViolation } from '../shards/shard-report.js';
import { explainUnstable } from './unstable.js';
import { endsConnection, CaseShrinker } from './case-shrinker.js';
import { bySize, type FailingCase } from './failing-cases.js';
import { distinctFailures } from './distinct-failures.js';
import { reproduce } from './reproduce.js';
import { failureKey, areOneBug } from './signature.js';
import { partsOf } from './wrong-way.js';

/** The times that a shrunk input must fail in a row. Fewer would let a matter of chance through. */
const CONFIRMATIONS = 8;

/** Turns the failing cases of a run into one violation for each distinct bug. */
export async function diagnose(
  pool: EnginePool,
  groups: readonly FailingCase[][],
  cases: Cases,
  onShrink: (id: string, tried: number) => void,
): Promise<CaseViolation[]> {
  const varies = ({ id }: FailingCase): boolean => id === pool.suite.determinism.id;
  const shrinker = new CaseShrinker(pool, cases, onShrink);
  const { found, unstable } = await distinctFailures(
    groups.filter((group) => !group.some(varies)),
    shrinker,
  );
  await shrinker.close();
  unstable.push(...groups.flat().filter(varies));

  const violations: CaseViolation[] = [];
  for (const { scene, failing } of found) {
    const confirmed =
      (await confirm(pool, scene.violation)) ?? (await confirm(pool, failing.violation));
    if (confirmed) violations.push(confirmed);
    else unstable.push(failing);
  }
  // An engine that may roll its own dice need not repeat a wrong answer, which is wrong all the same.
  if (pool.suite.edition.ownRandomSource) {
    const once = unstable.sort(bySize).map(({ violation }) => ({ ...violation, unfinished: true }));
    return firstOfEach([...violations, ...once]);
  }
  if (unstable.length > 0) onShrink(pool.suite.determinism.id, 0);
  const varying = await explainUnstable(
    pool,
    unstable.filter(({ violation }) => !endsConnection(violation)).sort(bySize),
  );
  // A protocol error was confirmed when it was first seen, and stands even if it is a matter of chance.
  const protocolErrors = unstable.map(({ violation }) => violation).filter(endsConnection);
  return firstOfEach([...violations, ...protocolErrors, ...(varying ? [varying] : [])]);
}

/** The first of each bug. */
export function firstOfEach<T extends SavedViolation>(all: readonly T[]): T[] {
  const told = (one: T): Parameters<typeof areOneBug>[0] => ({ ...one, parts: partsOf(one) });
  const firsts: T[] = [];
  for (const one of all)
    if (!firsts.some((other) => areOneBug(told(one), told(other)))) firsts.push(one);
  return firsts;
}

/** The violation as a fresh copy of the engine shows it, if it does so every time or may roll its own dice. */
export async function confirm(
  pool: EnginePool,
  violation: CaseViolation,
): Promise<CaseViolation | undefined> {
  if (pool.suite.edition.ownRandomSource && !endsConnection(violation)) return violation;
  const times = violation.inputs || endsConnection(violation) ? 1 : CONFIRMATIONS;
  const { violations } = await reproduce(pool, violation, times);
  if (pool.interrupted || pool.overdue || pool.lost) return violation;
  const [id = violation.id] = violation.seenAs ?? [];
  const same = violations.filter((one) => failureKey(one) === failureKey({ ...violation, id }));
  // An engine that breaks down on its second request has no chance to repeat itself.
  const cutShort = same.length > 0 && violations[0] === same[0] && violations.some(endsConnection);
  return same.length >= times || cutShort
    ? { ...violation, ...same[0], id: violation.id }
    : undefined;
}

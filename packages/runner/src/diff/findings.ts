import { type Causes, isLasting } from './causes.js';
import { CODE } from './edits.js';
import { narrow, type Witness } from './narrow.js';
import type { Lead, Trail } from './survey.js';

/** One change of behaviour: its scene, and all the trails that lead to it. */
export interface Finding extends Witness {
  trails: [Trail, ...Trail[]];
}

const leadOf = ({ leads }: Trail): Lead => leads[0] as Lead;

/** Whether its clause is one that changed code does away with. */
const isCut = ({ cause, id }: Trail): boolean =>
  cause.names.includes(CODE) && cause.removed.includes(id);

/** Shrinks the trails, and joins those that show the same change. */
export function findingsOf(
  trails: readonly Trail[],
  causes: Causes,
  onShrink: (id: string) => void,
): Finding[] {
  const rank = (trail: Trail): number =>
    4 * Number(trail.cause !== causes.together) +
    2 * Number(leadOf(trail).lasting) +
    Number(trail.cause.clauses.has(trail.id));
  const findings: Finding[] = [];
  const inOrder = trails.toSorted(
    (a, b) =>
      rank(b) - rank(a) || b.cases.size - a.cases.size || Number(isCut(a)) - Number(isCut(b)),
  );
  for (const trail of inOrder) {
    const related = findings.filter(({ trails: [{ cause }] }) => cause === trail.cause);
    // Two edits may each be enough for a change that one of them has a scene for.
    const shared = trail.cause === causes.together ? findings : [];
    const told =
      related.find((one) => onlyReports(trail, one) || replaces(one, trail)) ??
      shared.find(({ mark }) => mark.id === trail.id && !related.some((one) => one.mark === mark));
    if (told) {
      told.trails.push(trail);
      continue;
    }
    onShrink(trail.id);
    const found: Finding = { ...narrow(trail, causes), trails: [trail] };
    const known = related.find((one) => covers(one, found));
    if (!known) findings.push(found);
    else if (!improves(found, known)) known.trails.push(trail);
    else Object.assign(known, found, { trails: [...known.trails, trail] });
  }
  return findings;
}

/** Whether a trail is only about how players are told of a change that has its scene. */
function onlyReports(trail: Trail, { scene, size }: Finding): boolean {
  const { cause, id } = trail;
  if (leadOf(trail).lasting) return false;
  if (!cause.clauses.has(id)) return !cause.names.includes(CODE);
  return size <= leadOf(trail).size && cause.pair.some((side) => scene.run(side).exercised.has(id));
}

/** A clause that is gone has no scene of its own if another has a part in all of its cases. */
function replaces({ trails: [heir] }: Finding, trail: Trail): boolean {
  return isCut(trail) && !isCut(heir) && [...trail.cases].every((one) => heir.cases.has(one));
}

function improves({ mark, size, scene, trails: [{ cause }] }: Finding, known: Finding): boolean {
  return (
    mark.id === known.mark.id &&
    size < known.size &&
    isLasting(mark) === isLasting(known.mark) &&
    cause.suffices(scene, mark)
  );
}

function covers(known: Finding, { mark, scene, trails: [{ cause }] }: Finding): boolean {
  const { id } = known.mark;
  // Of two clauses that decide the very same values, one names the change.
  const twinned =
    mark.divergences.every(({ deciders }) => deciders.includes(id)) &&
    known.mark.divergences.every(({ deciders }) => deciders.includes(mark.id));
  // A clause that the edit leaves alone, beside one that it changes, only carries that one's effect.
  const carried =
    !cause.clauses.has(mark.id) &&
    cause.clauses.has(id) &&
    cause.pair.some((side) => scene.run(side).exercised.has(id));
  return id === mark.id || twinned || carried;
}

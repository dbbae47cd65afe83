import { same } from '@rulewright/spec';
import type { Value } from 'fast-check';
import { simplerThan } from '../shrink.js';
import { type Cause, type Causes, isLasting, type Mark } from './causes.js';
import { Scene } from './scene.js';
import type { Lead, Trail } from './survey.js';

/** The inputs that the shrinking of one case may try. */
const BUDGET = 2500;
/** Two leads that shrink to sizes this close, as a ratio, are taken to have found the smallest scene. */
const AGREEMENT = 1.01;

/** A small scene in which an edit makes a clause decide otherwise. */
export interface Witness {
  scene: Scene;
  mark: Mark;
  size: number;
}

/** The smallest scene that a trail's cases shrink to. Its clause may be another than the trail's. */
export function narrow(trail: Trail, causes: Causes): Witness {
  const found: Witness[] = [];
  const [{ lasting, pure, sole }] = trail.leads as [Lead];
  for (const lead of trail.leads.filter(
    (one) => one.lasting === lasting && one.pure === pure && one.sole === sole,
  )) {
    found.push(shrinkLead(lead, trail, causes));
    const [best, second] = found.sort((a, b) => a.size - b.size);
    if (best && (best.mark.id !== trail.id || (second && second.size <= best.size * AGREEMENT)))
      break;
  }
  return found[0] as Witness;
}

interface Step {
  value: Value<unknown>;
  scene: Scene;
  mark: Mark;
}

function shrinkLead(
  { first, arbitrary, lasting, pure, sole }: Lead,
  { id, cause }: Trail,
  causes: Causes,
): Witness {
  const tried = new Set([JSON.stringify(first.value)]);
  const stepsTo = (value: Value<unknown>): Step[] => {
    const scene = new Scene(value.value);
    return (
      cause === causes.together
        ? causes.explain(scene).flatMap(([one, marks]) => (one === cause ? marks : []))
        : cause.marks(scene)
    )
      .filter((mark) => (!lasting || isLasting(mark)) && (!sole || cause.isSole(mark)))
      .map((mark) => ({ value, scene, mark }));
  };
  const simpler = (current: Step): Step | undefined => {
    const passed: Step[] = [];
    const holds = ({ scene, mark }: Step): boolean =>
      (!pure || cause.suffices(scene, mark)) && causes.confirmed(scene, cause, mark).length > 0;
    for (const value of simplerThan(current.value, arbitrary)) {
      const key = JSON.stringify(value.value);
      if (tried.size > BUDGET) break;
      if (tried.has(key)) continue;
      tried.add(key);
      if (causes.pair.some((side) => side.objection(value.value))) continue;
      const steps = stepsTo(value);
      const kept = steps.find((step) => step.mark.id === current.mark.id && holds(step));
      if (kept) return kept;
      // A changed clause that has decided something by itself is no mere circumstance.
      if (sole && cause.clauses.has(current.mark.id)) continue;
      passed.push(...steps.filter(({ mark }) => standsFor(mark, current.mark, cause)));
    }
    return passed.find(holds);
  };

  let current = stepsTo(first).find(({ mark }) => mark.id === id);
  if (!current) throw new Error('The same input was resolved in two ways. A rule must be pure.');
  for (let next = simpler(current); next; next = simpler(current)) current = next;
  return { ...current, size: causes.pair[1].suite.size(current.scene.input) };
}

/** A clause was only a circumstance if the same difference shows in a smaller scene without it. */
function standsFor(next: Mark, { id, divergences }: Mark, { clauses }: Cause): boolean {
  const persists = divergences.every((one) =>
    next.divergences.some(({ outcome }) => same(outcome, one.outcome)),
  );
  if (clauses.has(id)) return persists && clauses.has(next.id);
  return (
    persists ||
    clauses.has(next.id) ||
    divergences.some(({ deciders }) => deciders.includes(next.id))
  );
}

import { same } from '@rulewright/spec';
import { shrink } from '../diagnosis/shrink.js';
import { type Cause, type Causes, isLasting, type Effect } from './causes.js';
import { Scene } from './scene.js';
import type { DifferingCase, CaseGroup } from './survey.js';

/** The inputs that the shrinking of one case may try. */
const BUDGET = 2500;
/** Two cases that shrink to sizes this close, as a ratio, are taken to have found the smallest scene. */
const AGREEMENT = 1.01;

/** A small scene in which an edit makes a clause decide otherwise. */
export interface SmallestScene {
  scene: Scene;
  effect: Effect;
  size: number;
}

/** The smallest scene that a group's cases shrink to. Its clause may be another than the group's. */
export async function smallestScene(group: CaseGroup, causes: Causes): Promise<SmallestScene> {
  const found: SmallestScene[] = [];
  const [{ lasting, pure, sole }] = group.smallest as [DifferingCase];
  for (const differing of group.smallest.filter(
    (one) => one.lasting === lasting && one.pure === pure && one.sole === sole,
  )) {
    found.push(await shrinkCase(differing, group, causes));
    const [best, second] = found.sort((a, b) => a.size - b.size);
    if (best && (best.effect.id !== group.id || (second && second.size <= best.size * AGREEMENT)))
      break;
  }
  return found[0] as SmallestScene;
}

type Shown = Omit<SmallestScene, 'size'>;

async function shrinkCase(
  { first, arbitrary, home, lasting, pure, sole }: DifferingCase,
  { id, cause }: CaseGroup,
  causes: Causes,
): Promise<SmallestScene> {
  const shownBy = (input: unknown): Shown[] => {
    const scene = new Scene(input, home);
    if (causes.pair.some((side) => scene.objectionOf(side))) return [];
    return (
      cause === causes.together
        ? causes.explain(scene).flatMap(([one, effects]) => (one === cause ? effects : []))
        : cause.effects(scene)
    )
      .filter(
        (effect) =>
          (!lasting || isLasting(effect, scene, causes.pair)) && (!sole || cause.isSole(effect)),
      )
      .map((effect) => ({ scene, effect }));
  };
  const holds = ({ scene, effect }: Shown): boolean =>
    (!pure || cause.suffices(scene, effect)) && causes.confirmed(scene, cause, effect).length > 0;

  const start = shownBy(first.value).find(({ effect }) => effect.id === id);
  if (!start) throw new Error('The same input was resolved in two ways. A rule must be pure.');
  const smallest = await shrink(first, start, {
    arbitrary,
    attempt: shownBy,
    budget: BUDGET,
    isSame: (next, { effect }) => next.effect.id === effect.id && holds(next),
    // A changed clause that has decided something by itself is no mere circumstance.
    willDo: (next, { effect }) =>
      !(sole && cause.clauses.has(effect.id)) &&
      standsFor(next.effect, effect, cause) &&
      holds(next),
  });
  return { ...smallest, size: causes.pair[1].suite.size(smallest.scene.input) };
}

/** A clause was only a circumstance if the same difference shows in a smaller scene without it. */
function standsFor(next: Effect, { id, divergences }: Effect, { clauses }: Cause): boolean {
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

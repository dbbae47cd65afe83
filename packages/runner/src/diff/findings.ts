import { same } from '@rulewright/spec';
import { type Causes, isLasting } from './causes.js';
import { CODE } from './edits.js';
import { Scene } from './scene.js';
import { smallestScene, type SmallestScene } from './smallest-scene.js';
import type { DifferingCase, CaseGroup } from './survey.js';

/** One change of behaviour: its scene, and all the groups of cases that show it. */
export interface Finding extends SmallestScene {
  groups: [CaseGroup, ...CaseGroup[]];
}

const bestOf = ({ smallest }: CaseGroup): DifferingCase => smallest[0] as DifferingCase;

const sceneOf = ({ first, home }: DifferingCase): Scene => new Scene(first.value, home);

/** Whether its clause is one that changed code does away with. */
const isCut = ({ cause, id }: CaseGroup): boolean =>
  cause.names.includes(CODE) && cause.removed.includes(id);

/** Shrinks the groups, and joins those that show the same change. */
export async function findingsOf(
  groups: readonly CaseGroup[],
  causes: Causes,
  onShrink: (id: string) => void,
): Promise<Finding[]> {
  const rank = (group: CaseGroup): number =>
    8 * Number(group.cause.added.includes(group.id)) +
    4 * Number(group.cause !== causes.together) +
    2 * Number(bestOf(group).lasting) +
    Number(group.cause.clauses.has(group.id));
  const findings: Finding[] = [];
  const inOrder = groups.toSorted(
    (a, b) =>
      rank(b) - rank(a) || b.cases.size - a.cases.size || Number(isCut(a)) - Number(isCut(b)),
  );
  for (const group of inOrder) {
    const related = findings.filter(({ groups: [{ cause }] }) => cause === group.cause);
    // Two edits may each be enough for a change that one of them has a scene for.
    const shared = group.cause === causes.together ? findings : [];
    const told =
      related.find((one) => onlyReports(group, one) || replaces(one, group)) ??
      sourceOf(group, related) ??
      shared.find(
        ({ effect }) => effect.id === group.id && !related.some((one) => one.effect === effect),
      );
    if (told) {
      told.groups.push(group);
      continue;
    }
    onShrink(group.id);
    const found: Finding = { ...(await smallestScene(group, causes)), groups: [group] };
    const known =
      related.find((one) => covers(one, found)) ?? findings.find((one) => repeats(found, one));
    if (!known) findings.push(found);
    else if (!improves(found, known)) known.groups.push(group);
    else Object.assign(known, found, { groups: [...known.groups, group] });
  }
  return findings;
}

/** Whether an edit leads to a clause that has its scene already, and to no other scene of its own. */
function repeats({ effect, scene, groups: [{ cause }] }: Finding, known: Finding): boolean {
  return (
    effect.id === known.effect.id &&
    (same(scene.input, known.scene.input) || !cause.suffices(scene, effect))
  );
}

/** Whether a group is only about how players are told of a change that has its scene. */
function onlyReports(group: CaseGroup, { scene, size }: Finding): boolean {
  const { cause, id } = group;
  if (bestOf(group).lasting) return false;
  if (!cause.clauses.has(id)) return !cause.names.includes(CODE);
  return size <= bestOf(group).size && cause.pair.some((side) => scene.run(side).exercised.has(id));
}

/** The change of which a group only carries the effect, if that is plain without shrinking it. */
function sourceOf(
  { cause, id, smallest }: CaseGroup,
  related: readonly Finding[],
): Finding | undefined {
  const [source] = related;
  const isOnlySource = cause.clauses.size === 1 && !cause.clauses.has(id);
  return source &&
    isOnlySource &&
    cause.clauses.has(source.effect.id) &&
    smallest.every((one) => cause.actsThroughItsClauses(sceneOf(one)))
    ? source
    : undefined;
}

/** A clause that is gone has no scene of its own if another has a part in all of its cases. */
function replaces({ groups: [heir] }: Finding, group: CaseGroup): boolean {
  return isCut(group) && !isCut(heir) && [...group.cases].every((one) => heir.cases.has(one));
}

function improves({ effect, size, scene, groups: [{ cause }] }: Finding, known: Finding): boolean {
  return (
    effect.id === known.effect.id &&
    size < known.size &&
    isLasting(effect, scene, cause.pair) === isLasting(known.effect, known.scene, cause.pair) &&
    cause.suffices(scene, effect)
  );
}

function covers(known: Finding, { effect, scene, groups: [{ cause }] }: Finding): boolean {
  const { id } = known.effect;
  // Of two clauses that decide the very same values, one names the change.
  const twinned =
    effect.divergences.every(({ deciders }) => deciders.includes(id)) &&
    known.effect.divergences.every(({ deciders }) => deciders.includes(effect.id));
  // A clause that the edit leaves alone, beside one that it changes, only carries that one's effect.
  const carried =
    !cause.clauses.has(effect.id) &&
    cause.clauses.has(id) &&
    cause.pair.some((side) => scene.run(side).exercised.has(id));
  return id === effect.id || twinned || carried;
}

import { hasRule, inForce, same } from '@rulewright/spec';
import { CODE, editsBetween } from './edits.js';
import { clauseChanges } from './rule-changes.js';
import { type Divergence, placeOf, type Scene } from './scene.js';
import type { Pair, Side } from './side.js';

/** What one clause has to do with how a scene differs. */
export interface Effect {
  id: string;
  divergences: Divergence[];
}

/** Whether the state differs. For a new action, one that is only refused in another way does not count. */
export function isLasting({ id, divergences }: Effect, scene: Scene, pair: Pair): boolean {
  const acting = pair.filter(({ edition }) =>
    edition.clauses.some((one) => one.id === id && 'act' in one),
  );
  const hasActed = acting.length === 0 || acting.some((side) => scene.deedsOf(id, side).length > 0);
  return hasActed && divergences.some((one) => one.lasting);
}

/** One edit, as two sides that differ in nothing else. */
export class Cause {
  /** The ids of the clauses that it adds, removes or changes. */
  readonly clauses: ReadonlySet<string>;
  readonly removed: string[];
  /** Those that come with new code. */
  readonly added: string[];
  /** The side with the edit, except in the rules of those clauses. */
  private readonly undone: Side;

  /**
   * @param pair - as a rule, the new side without the edit and with it
   * @param alone - the old side without it and with it
   */
  constructor(
    readonly names: string[],
    readonly pair: Pair,
    private readonly alone?: Pair,
  ) {
    const changes = clauseChanges(pair[0].edition, pair[1].edition);
    // Beside new code, a clause that only has other words decides nothing otherwise.
    const coded = changes.filter(({ change }) => change !== 'reworded');
    const isCoded = names.includes(CODE) && names.length === 1 && coded.length > 0;
    this.clauses = new Set((isCoded ? coded : changes).map(({ id }) => id));
    this.added = changes.filter(({ change }) => isCoded && change === 'added').map(({ id }) => id);
    this.removed = changes.filter(({ change }) => change === 'removed').map(({ id }) => id);
    const { clauses, parameters } = pair[0].edition;
    const oldRules = clauses
      .filter(hasRule)
      .filter(({ id }) => this.clauses.has(id))
      .map((clause) => {
        const rule = clause.rule as (...args: unknown[]) => unknown;
        return { ...clause, rule: (...args: unknown[]) => rule(...args.slice(0, -1), parameters) };
      });
    this.undone = pair[1].with({}, oldRules);
  }

  /** Whether all that differs in a scene follows from what the changed clauses decided. */
  actsThroughItsClauses(scene: Scene): boolean {
    if (!this.names.includes(CODE)) return scene.isSame([this.pair[0], this.undone]);
    const [before, after] = this.pair.map(({ edition }) => edition.phases);
    const onlyAdds = before?.every((phase) => after?.includes(phase)) ?? false;
    return onlyAdds && this.added.length === this.clauses.size;
  }

  /** Changed code may hold several new rules. Whether an effect's is the only one to decide its values. */
  isSole({ id, divergences }: Effect): boolean {
    const isRival = (one: string): boolean =>
      one !== id &&
      this.clauses.has(one) &&
      (this.removed.includes(id) || !this.removed.includes(one));
    return this.names.includes(CODE) && !divergences.some(({ deciders }) => deciders.some(isRival));
  }

  /** Whether a scene shows an effect with no help from the other edits. */
  suffices(scene: Scene, effect: Effect): boolean {
    return !this.alone || this.unaided(scene, effect).length > 0;
  }

  /** The values of an effect that it changes from both ends, each as the real sides have it. */
  unaided(scene: Scene, { divergences }: Effect): Divergence[] {
    const fresh = new Map(divergences.map((one) => [placeOf(one.outcome), one]));
    const common = (found: Divergence[]): Divergence[] =>
      found.flatMap(({ outcome, presumed }) => {
        const other = fresh.get(placeOf(outcome));
        if (!other || same(outcome.old, other.outcome.new)) return [];
        const unread = [
          ...presumed.filter((one) => one === 'old'),
          ...other.presumed.filter((one) => one === 'new'),
        ];
        return { ...other, outcome: { ...other.outcome, old: outcome.old }, presumed: unread };
      });
    return this.alone ? common(scene.glance(this.alone, (found) => common(found).length > 0)) : [];
  }

  /**
   * The clauses by which it makes a scene differ: those that it changes, if they decided a value,
   * and else those that a report would charge.
   */
  effects(scene: Scene): Effect[] {
    const changedIn = (found: Divergence[]): string[] =>
      found.flatMap(({ deciders }) => deciders.filter((id) => this.clauses.has(id)));
    const divergences = scene.glance(
      this.pair,
      (found) =>
        (this.clauses.size > 0 ? changedIn(found) : found).length > 0 &&
        !this.removed.some((id) => scene.run(this.pair[0]).exercised.has(id)),
    );
    const changed = changedIn(divergences);
    // What differs where a new rule has had its say follows from that rule, whichever clause it shows in.
    const atWork = this.added.filter((id) => scene.run(this.pair[1]).exercised.has(id));
    if (changed.length === 0 && divergences.length > 0 && atWork.length > 0) {
      const following = divergences.map((one) => ({
        ...one,
        deciders: [...one.deciders, ...atWork],
      }));
      return atWork.map((id) => ({ id, divergences: following }));
    }
    const ids = changed.length > 0 ? changed : divergences.flatMap(({ charged }) => charged ?? []);
    return [...new Set(ids)].map((id) => ({
      id,
      divergences: divergences.filter(({ deciders }) => deciders.includes(id)),
    }));
  }
}

/** Takes the edits between two sides apart, so that one which shows everywhere hides no other. */
export class Causes {
  /** Each edit by itself. */
  private readonly single: Cause[];
  /** All of them at once, for what no one edit explains. */
  readonly together: Cause;

  constructor(readonly pair: Pair) {
    const edits = editsBetween(pair);
    this.together = new Cause(
      edits.map(({ name }) => name),
      pair,
    );
    this.single = (edits.length > 1 ? edits : []).flatMap(({ name, pairs }) => {
      const coherent = pairs.filter((one) => one.every(isCoherent));
      const familiar = coherent.filter((one) => one.every((side) => hasNoStrayClause(side, pair)));
      const [first, second] = familiar.length > 0 ? familiar : coherent;
      return first ? [new Cause([name], first, second)] : [];
    });
  }

  /** The edits that make a difference in a scene, each with its effects. */
  explain(scene: Scene): [Cause, Effect[]][] {
    const each = (causes: Cause[]): [Cause, Effect[]][] =>
      causes
        .map((cause): [Cause, Effect[]] => [cause, cause.effects(scene)])
        .filter(([, effects]) => effects.length > 0);
    const found = each(this.single);
    return found.length > 0 ? found : each([this.together]);
  }

  /** The values of an effect that differ between the real sides too, and not only with one edit undone. */
  confirmed(scene: Scene, cause: Cause, effect: Effect): Divergence[] {
    const places = new Set(effect.divergences.map(({ outcome }) => placeOf(outcome)));
    const real = scene.contrast(this.pair) ?? [];
    const isNew = cause.added.includes(effect.id);
    const shown = real.filter(
      ({ outcome, deciders }) =>
        places.has(placeOf(outcome)) && (isNew || deciders.includes(effect.id)),
    );
    // A judge sees no further than the first step that differs, which may be another edit's doing.
    return shown.length > 0 || real.length === 0 ? shown : cause.unaided(scene, effect);
  }
}

function isCoherent({ edition }: Side): boolean {
  return edition.contradiction?.(edition.parameters) === undefined;
}

/** A mix of two sides' parameters may bring a clause into force that neither of them has. */
function hasNoStrayClause(mix: Side, pair: Pair): boolean {
  const idsOf = ({ edition }: Side): string[] =>
    inForce(edition.clauses, edition.parameters).map(({ id }) => id);
  const known = new Set(pair.flatMap(idsOf));
  return idsOf(mix).every((id) => known.has(id));
}

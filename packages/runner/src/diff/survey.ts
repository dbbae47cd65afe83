import { type Case, Cases } from '../cases/cases.js';
import { type Cause, type Causes, isLasting, type Effect } from './causes.js';
import type { CaseCounts } from './diff-report.js';
import { Scene } from './scene.js';
import type { Side } from './side.js';

/** A default comparison takes a share of each side's default certification, but no fewer than so many. */
const USUAL = { share: 1 / 4, least: 1200 };
/** The smallest cases that are kept of one group. */
const KEPT = 5;

/** A differing case, not yet shrunk. */
export interface DifferingCase extends Case {
  /** The side for which it was made. */
  home: Side;
  size: number;
  /** Whether the state differs, and not only what players are told. */
  lasting: boolean;
  /** Whether it needs no other edit. */
  pure: boolean;
  /** Whether it needs no other new rule of the changed code. */
  sole: boolean;
}

/** The cases in which one edit makes one clause decide otherwise. */
export interface CaseGroup {
  cause: Cause;
  id: string;
  /** Their numbers. */
  cases: Set<number>;
  /** The best of them, in order. */
  smallest: DifferingCase[];
}

const byRank = (a: DifferingCase, b: DifferingCase): number =>
  Number(b.lasting) - Number(a.lasting) ||
  Number(b.pure) - Number(a.pure) ||
  Number(b.sole) - Number(a.sole) ||
  a.size - b.size;

/** Plays the generated cases of both sides, in turn, under both. */
export class Survey {
  readonly counts: CaseCounts = { generated: 0, compared: 0, differing: 0, undecided: 0 };
  readonly groups: CaseGroup[] = [];
  /** The clauses that decided something in a compared case, and those that did in any other. */
  readonly exercised = { compared: new Set<string>(), beyond: new Set<string>() };
  /** For a side that cannot reach some of the other's cases: how many, and why not the first. */
  readonly unreached = new Map<Side, { count: number; reason: string }>();
  /** The compared cases that one side was given in its own terms. */
  carried = 0;
  readonly usual: number;
  private readonly sources: Cases[];

  constructor(
    private readonly causes: Causes,
    seed: number,
  ) {
    this.sources = causes.pair.map(
      ({ referee, suite }, n) =>
        new Cases(referee, suite.generators, [], seed + n, suite.leastCases),
    );
    this.usual = this.sources.reduce(
      (sum, { usual }) => sum + Math.max(USUAL.least, Math.ceil(usual * USUAL.share)),
      0,
    );
  }

  /** Whether some edit has made no difference yet. */
  get wanting(): boolean {
    const seen = new Set(this.groups.flatMap(({ cause }) => cause.names));
    return this.causes.together.names.some((name) => !seen.has(name));
  }

  /** Takes the next case. */
  step(): void {
    const { pair } = this.causes;
    const number = this.counts.generated++;
    const [home, away] = number % 2 === 0 ? pair : [pair[1], pair[0]];
    const origin = (this.sources[number % 2] as Cases).generated(Math.floor(number / 2));
    const scene = new Scene(origin.first.value, home);
    const reason = scene.objectionOf(home) ?? scene.objectionOf(away);
    const exercised = this.exercised[reason ? 'beyond' : 'compared'];
    const able = reason ? pair.filter((side) => !scene.objectionOf(side)) : pair;
    for (const side of able) for (const id of scene.run(side).exercised) exercised.add(id);
    if (!reason && scene.carriedTo(away)) this.carried++;
    if (!reason) return this.compare(scene, origin, number);
    // A case that neither side can reach tells nothing of how they differ.
    if (able.length === 0) return;
    const side = able.includes(home) ? away : home;
    const known = this.unreached.get(side) ?? { count: 0, reason };
    this.unreached.set(side, { ...known, count: known.count + 1 });
  }

  private compare(scene: Scene, origin: Case, number: number): void {
    const { pair } = this.causes;
    this.counts.compared++;
    if (scene.isSame(pair)) return;
    const size = pair[1].suite.size(scene.input);
    const counted = this.causes.explain(scene).flatMap(([cause, effects]) =>
      effects.filter((effect) => {
        const differing = {
          ...origin,
          home: scene.home as Side,
          size,
          lasting: isLasting(effect, scene, pair),
          pure: true,
          sole: cause.isSole(effect),
        };
        return this.follow(scene, cause, effect, differing, number);
      }),
    );
    if (counted.length > 0) this.counts.differing++;
    // Outputs that differ are alike only if each side has accepted the other's.
    else if (!scene.contrast(pair) || !pair.every((side) => scene.isSound(side)))
      this.counts.undecided++;
  }

  /** Adds a case to its group. Only one that is to be kept is worth confirming. */
  private follow(
    scene: Scene,
    cause: Cause,
    effect: Effect,
    differing: DifferingCase,
    number: number,
  ): boolean {
    const known = this.groups.find((one) => one.cause === cause && one.id === effect.id);
    const group = known ?? { cause, id: effect.id, cases: new Set(), smallest: [] };
    const best = (one: DifferingCase): DifferingCase[] =>
      [...group.smallest, one].sort(byRank).slice(0, KEPT);
    if (best(differing).includes(differing)) {
      if (this.causes.confirmed(scene, cause, effect).length === 0) return false;
      group.smallest = best({ ...differing, pure: cause.suffices(scene, effect) });
    }
    group.cases.add(number);
    if (!known) this.groups.push(group);
    return true;
  }
}

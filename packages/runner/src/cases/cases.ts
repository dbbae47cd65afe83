import { referee } from '@rulewright/judge';
import { isInScope } from '@rulewright/kit';
import {
  applicable,
  canShrinkInput,
  type CaseGenerator,
  Dice,
  type Law,
  type Referee,
  type Suite,
} from '@rulewright/spec';
import { type Arbitrary, Random, Value } from 'fast-check';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { featuresOf } from '../engines/negotiate.js';

/** The cases of a default run: how many for each unit of weight, and the fewest in all. */
const USUAL = { perWeight: 60, least: 5000 };

/** The start of a case, and how it goes on. */
export interface Case {
  /** Examples have negative numbers, and generated cases the others. */
  index: number;
  first: Value<unknown>;
  /** What shrinks its inputs. */
  arbitrary: Arbitrary<unknown> | undefined;
  generator?: CaseGenerator;
  law?: Law;
  /** The same rolls each time, for all that comes after the first input. */
  dice(): Dice;
}

/** The laws that a suite has under these claims, its law of determinism included. */
export function lawsOf(suite: Suite): Law[] {
  return [...suite.laws, suite.determinism];
}

/** The cases of a run. Each depends only on the seed, its own number and the engine's claims. */
export class Cases {
  /** The number of generated cases in a default run. */
  readonly usual: number;
  private readonly rota: Pick<Case, 'arbitrary' | 'generator' | 'law'>[];

  constructor(
    private readonly referee: Referee,
    generators: readonly CaseGenerator[],
    laws: readonly Law[],
    private readonly seed: number,
    least = USUAL.least,
  ) {
    const sources = [
      ...applicable(generators, referee).map((generator) => ({
        source: generator,
        role: { generator },
      })),
      ...applicable(laws, referee).map((law) => ({ source: law, role: { law } })),
    ];
    // Each source's turns are spread evenly, so that a short run has the same mix as a long one.
    this.rota = sources
      .flatMap(({ source, role }) => {
        const turn = { ...role, arbitrary: source.inputs(referee) };
        return Array.from({ length: source.weight }, (_, n) => ({
          turn,
          at: (n + 0.5) / source.weight,
        }));
      })
      .sort((a, b) => a.at - b.at)
      .map(({ turn }) => turn);
    this.usual = Math.max(least, this.rota.length * USUAL.perWeight);
  }

  /** Whether no source fits the claims. */
  get isEmpty(): boolean {
    return this.rota.length === 0;
  }

  generated(index: number): Case {
    const { arbitrary, generator, law } = this.rota[index % this.rota.length] ?? {};
    if (!arbitrary) throw new Error('No generator fits these features.');
    const first = arbitrary.generate(randomFor(this.seed, index, 0), undefined);
    const dice = (): Dice => new Dice(randomFor(this.seed, index, 1));
    return { index, first, arbitrary, generator, law, dice };
  }

  /** The nth of some inputs that are in no run. Every other one is from the source of the case `like`. */
  fresh(n: number, like: number): unknown {
    const place = n % 2 === 0 && like >= 0 ? like : Math.floor(n / 2);
    const turn = this.rota[place % this.rota.length];
    return turn?.arbitrary?.generate(randomFor(this.seed, n, 3), undefined).value;
  }

  /** The edition's examples that lie within the engine's claims. */
  examples(suite: Pick<Suite, 'admits'>): Case[] {
    const { edition } = this.referee;
    const within = applicable(edition.examples, this.referee).filter(
      ({ input }) =>
        isInScope(input, this.referee) && (suite.admits?.(input, this.referee) ?? true),
    );
    return within.map(({ input }, n) => ({
      index: n - within.length,
      first: new Value(input, undefined),
      arbitrary: this.shrinkerOf(input),
      dice: () => new Dice(randomFor(this.seed, n, 2)),
    }));
  }

  /** An arbitrary that can shrink an input which it did not make. */
  shrinkerOf(input: unknown): Arbitrary<unknown> | undefined {
    return this.rota.find(({ arbitrary }) => arbitrary && canShrinkInput(arbitrary, input))
      ?.arbitrary;
  }
}

/** The first inputs of a suite's generated cases, with every feature. */
export function generatedInputs(
  { edition, generators }: Suite,
  count: number,
  seed = 1,
): unknown[] {
  const cases = new Cases(referee(edition, featuresOf(edition), {}), generators, [], seed);
  return Array.from({ length: count }, (_, index) => cases.generated(index).first.value);
}

/** Neighbouring states give xoroshiro alike first numbers, so each word is well stirred. */
export function randomFor(seed: number, index: number, purpose: number): Random {
  const words = [seed, seed / 2 ** 32, index, purpose];
  const state = [1, 2, 3, 4].map((salt) =>
    words.reduce((hash, word) => stir(hash ^ word), stir(salt)),
  );
  return new Random(xoroshiro128plusFromState(state));
}

function stir(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

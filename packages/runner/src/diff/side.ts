import { referee } from '@rulewright/judge';
import {
  type Clause,
  copyOf,
  type Edition,
  type Forward,
  type Referee,
  same,
  type Suite,
  type Taken,
} from '@rulewright/spec';
import { examine } from '../cases/examine.js';
import { featuresOf } from '../engines/negotiate.js';
import { schemaProblem } from '../files/validate.js';

/** Every reading of the open points that a run has met. */
function readingsMet({ openPoints }: Edition, { choices }: Forward<unknown>): Taken[] {
  return openPoints
    .filter(({ id }) => choices.some(({ point }) => point === id))
    .flatMap(({ id, readings }) =>
      Object.keys(readings).map((reading) => ({ point: id, reading })),
    );
}

/** An edition in a comparison, with all of its features or with some. */
export class Side {
  readonly referee: Referee;
  /** The other side, if it has other code and so may allow other readings. */
  rival: Side | undefined;

  constructor(
    readonly suite: Suite,
    private readonly wanted: readonly string[] | undefined,
  ) {
    const features = featuresOf(suite.edition).filter((one) => wanted?.includes(one) ?? true);
    this.referee = referee(suite.edition, features, {});
  }

  get edition(): Edition {
    return this.suite.edition;
  }

  /** The same rules with other values, and with some clauses in place of those with their ids. */
  with(values: object, others: readonly Clause[] = []): Side {
    // What a proposal has added to its game is no value, and stays with its own side.
    const named = Object.fromEntries(Object.entries(values));
    const parameters = { ...(this.edition.parameters as object), ...named };
    const clauses = this.edition.clauses.map(
      (own) => others.find(({ id }) => id === own.id) ?? own,
    );
    const side = new Side(
      { ...this.suite, edition: { ...this.edition, parameters, clauses } },
      this.wanted,
    );
    side.rival = this.rival;
    return side;
  }

  /** A right output. It takes the reference's readings, unless only another shows how the sides differ. */
  forward(input: unknown): Forward<unknown> {
    const { referee: own, rival } = this;
    const plain = own.forward(input);
    if (!rival || plain.choices.length === 0 || rival.objection(input)) return plain;
    const allowed = readingsMet(rival.edition, rival.referee.forward(input));
    const rejected = ({ output }: Forward<unknown>): boolean => {
      const result = copyOf(output);
      return examine(rival.referee, input, { kind: 'result', result }).violations.length > 0;
    };
    const telling = readingsMet(this.edition, plain)
      .filter((reading) => !allowed.some((one) => same(one, reading)))
      .map((reading) => own.forward(input, reading))
      .find(rejected);
    return telling && !rejected(plain) ? telling : plain;
  }

  /** Why these rules cannot reach an input, if they cannot. */
  objection(input: unknown): string | undefined {
    const { edition } = this;
    const { schemas, parameters } = edition;
    const unfit = schemaProblem(schemas.input, input) ?? edition.objection(input, this.referee);
    if (unfit) return unfit;
    const lacking = edition.uses(input, parameters).find((one) => !this.referee.features.has(one));
    if (lacking) return `It uses the feature ${lacking}.`;
    return this.suite.admits?.(input, this.referee) === false ? 'It cannot come about.' : undefined;
  }
}

/** The old side and the new. */
export type Pair = readonly [Side, Side];

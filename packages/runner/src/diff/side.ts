import { type Edition, referee, type Referee, type Suite } from '@rulewright/spec';
import { featuresOf } from '../negotiate.js';
import { schemaProblem } from '../validate.js';

/** An edition in a comparison, with all of its features or with some. */
export class Side {
  readonly referee: Referee;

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

  /** The same rules with other values. */
  with(values: object): Side {
    const parameters = { ...(this.edition.parameters as object), ...values };
    return new Side({ ...this.suite, edition: { ...this.edition, parameters } }, this.wanted);
  }

  /** Why these rules cannot reach an input, if they cannot. */
  objection(input: unknown): string | undefined {
    const { schemas, model, parameters } = this.edition;
    const unfit = schemaProblem(schemas.input, input) ?? model.objection(input, this.referee);
    if (unfit) return unfit;
    const lacking = model.uses(input, parameters).find((one) => !this.referee.features.has(one));
    if (lacking) return `It uses the feature ${lacking}.`;
    return this.suite.admits?.(input, this.referee) === false ? 'It cannot come about.' : undefined;
  }
}

/** The old side and the new. */
export type Pair = readonly [Side, Side];

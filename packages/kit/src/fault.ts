/** How a fault differs from the reference engine. */
export interface Departure {
  /** By name. */
  parameters: object;
  /** By name. */
  steps: object;
}

/** An engine that is wrong on purpose, in one way. */
export interface Fault<Parameters = never, Input = unknown, Output = unknown> {
  /** In kebab case. It names what the engine does wrong. */
  id: string;
  /** What it does wrong, in one sentence. */
  mistake: string;
  /** The part of its edition's id after the `@`. */
  edition: string;
  /** What the engine claims: as few features as show the fault, with all that they need. */
  features: readonly string[];
  /** First the clause that its author should be sent to, then any others that it breaks. */
  breaks: readonly string[];
  /** What it has in place of the reference engine's values and steps, made afresh. */
  change(right: Parameters): Departure;
  /**
   * Makes a fresh engine, which remembers nothing of an earlier one.
   * @param others - the changes of other faults, which it is to have as well
   */
  engine(parameters: Parameters, ...others: Departure[]): (input: Input) => Output;
  /** An input with the fewest parts that shows the fault. Of a sequence, the last. */
  witness: Input;
}

/** A fault, told as its difference from the reference engine. */
export interface FaultRecipe<Parameters, Input, Steps, Claims> extends Pick<
  Fault<Parameters, Input>,
  'id' | 'mistake' | 'breaks' | 'witness'
> {
  /** What it claims, in the game's own short form. */
  claims: Claims;
  /** The engine's steps that it replaces. A function is called once for each engine, so they can keep state. */
  steps?: Partial<Steps> | (() => Partial<Steps>);
  /** The values that it uses in place of the right ones. */
  parameters?: Partial<Parameters> | ((right: Parameters) => Partial<Parameters>);
  /** The request that has to come before the witness, if the witness alone does not show the fault. */
  before?: Input;
}

/**
 * Makes the function that turns a game's recipes into faults.
 * @param createEngine - makes the reference engine, with some of its steps replaced
 * @param expand - spells out the claims of a recipe
 */
export function faultBuilder<Parameters, Input, Output, Steps, Claims>(
  createEngine: (
    parameters: Parameters,
    options: { steps: Partial<Steps> },
  ) => (input: Input) => Output,
  expand: (claims: Claims) => Pick<Fault, 'edition' | 'features'>,
): (recipe: FaultRecipe<Parameters, Input, Steps, Claims>) => Fault<Parameters, Input, Output> {
  return ({ id, mistake, breaks, witness, claims, steps = {}, parameters = {} }) => {
    const change = (right: Parameters): Departure => ({
      parameters: typeof parameters === 'function' ? parameters(right) : parameters,
      steps: typeof steps === 'function' ? steps() : steps,
    });
    const engine = (right: Parameters, ...others: Departure[]): ((input: Input) => Output) => {
      const all = [change(right), ...others];
      return createEngine(Object.assign({}, right, ...all.map((one) => one.parameters)), {
        steps: Object.assign({}, ...all.map((one) => one.steps)),
      });
    };
    return { id, mistake, breaks, witness, ...expand(claims), change, engine };
  };
}

import { createEngine } from '@rulewright/engine-arena-hero';
import { parameters01 } from '@rulewright/spec-arena-hero';

export const sound = createEngine(parameters01);
export const hardSweeps = createEngine({ ...parameters01, sweepDamage: 2 });

/** Whether some plan of an input has an action of this type. */
export const has = (type) => (input) => JSON.stringify(input.plans).includes(`"${type}"`);

/** An engine that throws on some inputs, and is otherwise like another. */
export const throwing =
  (when, errorOf, engine = sound) =>
  (input) => {
    if (when(input)) throw errorOf(input);
    return engine(input);
  };

import { type Engine, inProcess, suiteOf } from '@rulewright/cli';
import { type BundledFault, faults } from '@rulewright/cli/faults';
import { Dice, same } from '@rulewright/spec';
import { Random } from 'fast-check';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const parametersOf = ({ edition }: BundledFault): unknown => suiteOf(edition).edition.parameters;

function runWith([first, ...others]: readonly BundledFault[]): (input: unknown) => unknown {
  if (!first) throw new Error('A mix needs a fault.');
  const right = parametersOf(first);
  return first.engine(right, ...others.map((one) => one.change(right)));
}

/** An engine with several faults of one edition. It claims all that the faults of `whole` need. */
export function engineWith(some: readonly BundledFault[], whole = some): Engine {
  const features = [...new Set(whole.flatMap((one) => one.features))];
  const edition = whole[0]?.edition ?? '';
  return inProcess(() => ({
    name: some.map(({ id }) => id).join(', '),
    version: '',
    rulesets: { [edition]: { features, run: runWith(some) } },
  }));
}

/** Faults are unrelated if they share no step, parameter or clause, and none changes the answer to another's witness. */
function areUnrelated(mix: readonly BundledFault[]): boolean {
  const names = mix.flatMap((one) => {
    const { parameters, steps } = one.change(parametersOf(one));
    return [...Object.keys(parameters), ...Object.keys(steps), ...one.breaks];
  });
  return (
    new Set(names).size === names.length &&
    mix.every((one) => same(runWith(mix)(one.witness), runWith([one])(one.witness)))
  );
}

/** Some unrelated faults of an edition, drawn by a seed. An engine whose answers vary is left out. */
export function unrelatedFaults(
  edition: string,
  count: number,
  seed: number,
  among: readonly BundledFault[] = faults,
): BundledFault[] {
  const dice = new Dice(new Random(xoroshiro128plus(seed)));
  const steady = among.filter(
    (one) => one.edition === edition && !one.breaks.includes('law.determinism'),
  );
  const shuffled = dice.shuffle(steady);
  // A fault that changes every answer goes with hardly any other, and is passed over.
  for (const first of shuffled.keys()) {
    const mix: BundledFault[] = [];
    for (const one of shuffled.slice(first))
      if (mix.length < count && areUnrelated([...mix, one])) mix.push(one);
    if (mix.length === count) return mix;
  }
  throw new Error(`${edition} has no ${count} unrelated faults.`);
}

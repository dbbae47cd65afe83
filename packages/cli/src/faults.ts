import type { Departure } from '@rulewright/kit';
import type { Adapter } from '@rulewright/protocol';
import { unknownName } from '@rulewright/runner/pure';
import { type Edition, shareCode } from '@rulewright/spec';
import { suiteOf } from './catalogue.js';
import { faultsByGame } from './games/generated/faults.js';

/** An engine. Its input has the type of its own ruleset. */
type Run = { run(input: unknown): unknown }['run'];

interface Told {
  id: string;
  mistake: string;
  features: readonly string[];
  breaks: readonly string[];
  witness: unknown;
  change(right: unknown): Departure;
  /** Makes it for some parameters, such as those of another edition of its game. */
  engine(parameters: unknown, ...others: Departure[]): Run;
}

/** An engine that is wrong on purpose, of any bundled ruleset. */
export interface BundledFault extends Told {
  /** The id of the edition that it claims. */
  edition: string;
  create: () => Adapter;
}

/** A fault as its game lists it, with only the part of the edition's id that follows the `@`. */
interface GameFault extends Told {
  edition: string;
}

function bundled(game: string, told: GameFault): BundledFault {
  const { id: edition, parameters } = suiteOf(`${game}@${told.edition}`).edition;
  const create = (): Adapter => ({
    name: told.id,
    version: '',
    rulesets: { [edition]: { features: [...told.features], run: told.engine(parameters) } },
  });
  return { ...told, edition, create };
}

export const faults: readonly BundledFault[] = Object.entries(faultsByGame).flatMap(
  ([game, list]) => list.map((one: GameFault) => bundled(game, one)),
);

/** @throws UsageError if there is no fault with that id. */
export function faultNamed(id: string): BundledFault {
  const fault = faults.find((one) => one.id === id);
  if (fault) return fault;
  const ids = faults.map((one) => one.id);
  throw unknownName('fault', id, ids, 'See "rulewright demo --list".');
}

/** The faults that can play an edition, or a proposal that changes only parameters. */
export function faultsFor(edition: Edition): BundledFault[] {
  const homes = [...new Set(faults.map((one) => one.edition))];
  const akin = homes.filter((id) => shareCode(suiteOf(id).edition, edition));
  return faults.filter((one) => akin.includes(one.edition));
}

import {
  amend,
  type Bot,
  Dice,
  recordOf,
  sameGame,
  type Scenario,
  type Suite,
} from '@rulewright/spec';
import type { Shard } from '../shards/shard-report.js';
import { randomFor } from '../cases/cases.js';
import { parameterSchemas, proposalFlaw } from '../rulesets/proposal-schema.js';
import type { RunOptions } from '../run-options.js';
import { unknownName, UsageError } from '../usage-error.js';
import { checkBot, checked, seated } from './bots.js';
import type { Terms } from './table.js';

/** The most values of a sweep. */
const MOST_VALUES = 50;

/** How to play. */
export interface PlaytestOptions extends Pick<RunOptions, 'seed' | 'onProgress'> {
  /**
   * The games of each scenario, under each set of rules.
   * @defaultValue What the scenario says
   */
  games?: number;
  /**
   * Scenarios of your own, and the ids of the game's.
   * @defaultValue All of the game's
   */
  scenarios?: readonly (string | Scenario)[];
  /** The same for bots. If it has no id, all of the game's play too. */
  bots?: readonly (string | Bot<never, unknown, never>)[];
  /** Also plays the last set of rules with each of these values of one parameter. */
  sweep?: { parameter: string; values: readonly number[] };
  /** Plays only one share of the games. */
  shard?: Shard;
}

/**
 * Settles who plays what.
 * @throws UsageError if an option does not fit the rules.
 */
export function termsOf(old: Suite, fresh: Suite | undefined, options: PlaytestOptions): Terms {
  const last = fresh ?? old;
  const unplayable = [old, last].find(({ playtest }) => !playtest);
  if (unplayable || !last.playtest) {
    throw new UsageError(
      `${unplayable?.edition.id} has no bots or scenarios. Its ruleset needs the key "playtest".`,
    );
  }
  const nameOf = ({ edition }: Suite): string | undefined => edition.id.split('@')[0];
  if (!sameGame(old.edition, last.edition) && nameOf(old) !== nameOf(last))
    throw new UsageError(`${old.edition.id} and ${last.edition.id} are not the same game.`);
  const { scenarios: own, moveSchema } = last.playtest;
  const isNamed = ({ id }: Scenario): boolean =>
    !options.scenarios?.length || options.scenarios.some((one) => one === id);
  const scenarios = chosen('scenario', own, options.scenarios).filter(
    (one) => !own.includes(one) || isNamed(one),
  );
  const bots = chosen('bot', last.playtest.bots, options.bots as (string | Bot)[] | undefined);
  for (const scenario of scenarios) checkScenario(scenario);
  for (const bot of bots) checkBot(bot);
  const schema = moveSchema?.(last.edition.schemas);
  const heldToSchema = (bot: Bot): Bot =>
    schema && !last.playtest?.bots.includes(bot) ? checked(bot, schema) : bot;
  const suites = [old, ...(fresh ? [fresh] : []), ...swept(last, options.sweep)];
  return {
    suites,
    compared: fresh !== undefined,
    scenarios,
    bots: bots.map(heldToSchema),
    seed: options.seed ?? 1,
  };
}

/**
 * The players of some seats of one live match.
 * @param wanted - for each seat, a bot or the id of one of the game's
 * @throws UsageError if one is neither.
 */
export function botsFor(
  suite: Suite,
  wanted: NonNullable<PlaytestOptions['bots']>,
  seed: number,
): ReturnType<Bot['join']>[] {
  return wanted.map((one, seat) => {
    const [bot] = chosen('bot', typeof one === 'string' ? (suite.playtest?.bots ?? []) : [], [
      one as string | Bot,
    ]) as [Bot];
    checkBot(bot);
    return seated(bot, new Dice(randomFor(seed, seat, 0)), suite.edition.parameters);
  });
}

function chosen<T extends { id: string; summary: string }>(
  kind: string,
  own: readonly T[],
  wanted: readonly (string | T)[] = [],
): T[] {
  const ids = wanted.filter((one) => typeof one === 'string');
  const known = own.map(({ id }) => id);
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown !== undefined) throw unknownName(kind, unknown, known, '');
  const more = wanted.filter((one) => typeof one !== 'string');
  const all = [...own.filter(({ id }) => ids.length === 0 || ids.includes(id)), ...more];
  if (all.length === 0) throw new UsageError(`There is no ${kind} to play with.`);
  for (const [n, one] of all.entries()) {
    const { id, summary } = recordOf(one);
    if (typeof id !== 'string' || typeof summary !== 'string')
      throw new UsageError(`A ${kind} needs an "id" and a "summary", both as text.`);
    if (all.findIndex((other) => other.id === id) < n)
      throw new UsageError(`Two ${kind}s have the id ${id}.`);
  }
  return all;
}

function checkScenario({ id, sides, turns, setUp }: Scenario): void {
  const isSided = Array.isArray(sides) && sides.length > 0 && new Set(sides).size === sides.length;
  const lacking = [
    !isSided && '"sides", a list of different names',
    !(Number.isInteger(turns) && turns > 0) && '"turns", a whole number above 0',
    typeof setUp !== 'function' && 'a function "setUp"',
  ].find(Boolean);
  if (lacking) throw new UsageError(`The scenario ${id} needs ${lacking}.`);
}

function swept(base: Suite, sweep: PlaytestOptions['sweep']): Suite[] {
  if (!sweep) return [];
  const { parameter, values } = sweep;
  const { id } = base.edition;
  const names = Object.keys(parameterSchemas(base.edition));
  if (!names.includes(parameter)) throw unknownName(`parameter of ${id} called`, parameter, names);
  if (values.length < 2 || values.length > MOST_VALUES)
    throw new UsageError(
      `A sweep takes 2 to ${MOST_VALUES} values, and this has ${values.length}.`,
    );
  return values.map((value) => {
    const parameters = { [parameter]: value };
    const flaw = proposalFlaw(base, { base: id, parameters });
    if (flaw) throw new UsageError(flaw.message);
    return amend(base, { id, parameters });
  });
}

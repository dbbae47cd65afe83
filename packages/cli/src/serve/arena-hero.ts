import { randomInt } from 'node:crypto';
import { KEY, overview, playerView } from '@rulewright/conformance-arena-hero/overview';
import { htmlFrame, htmlWatch } from '@rulewright/report';
import { botsFor, UsageError } from '@rulewright/runner';
import type { Served } from '@rulewright/server';
import {
  type ArenaOptions,
  engineRules,
  fixedTerrain,
  generateWorld,
  type SeatedBot,
  serveArenaHero,
  WATCH_FEED,
} from '@rulewright/server/arena-hero';
import { basesOf, type Suite } from '@rulewright/spec';
import { type Arena, arenaHero01, arenaHeroEditions } from '@rulewright/spec-arena-hero';
import { openRecording } from '../files/recording.js';
import { optionsOf } from '../playtest/request.js';
import type { ServeFlags } from '../serve-options.js';
import { readInputWorld } from '../commands/serve-world.js';
import { LEFT_OUT, modelRules } from './arena-hero-model.js';
import { modelOf } from './model.js';
import { flawIn } from './plan-flaw.js';

/** The leaderboard came on the day of 0.11, and after it. */
const WITH_LEADERBOARD = (['0.11', '0.12', '0.13', '0.14'] as const).map(
  (version) => arenaHeroEditions[version].id,
);

export async function startArenaHero(
  suite: Suite<Arena>,
  flags: Partial<ServeFlags>,
  options: Omit<ArenaOptions, 'rules' | 'world' | 'terrain' | 'artist' | 'flawIn'>,
): Promise<Served> {
  const { edition } = suite;
  const { players = 2, seed = randomInt(2 ** 48 - 1), opening, tickMs, lockstep, ticks } = flags;
  const generating = (['seed', 'opening'] as const).find((flag) => flags[flag] !== undefined);
  if (flags.world !== undefined && generating)
    throw new UsageError(`--${generating} is for a generated world. Leave it out, or --world.`);
  const model = modelOf(edition, arenaHero01, LEFT_OUT);
  const rules = model ? modelRules(model) : engineRules(edition.parameters);
  const given =
    flags.world === undefined
      ? undefined
      : readInputWorld(flags.world, edition, (world) => ({ world, plans: [] })).world;
  const { world, terrain } = given
    ? { world: given, terrain: fixedTerrain(given) }
    : generateWorld(rules, { players, seed, escorted: opening !== 'game' });
  return serveArenaHero({
    ...options,
    ...{ rules, world, terrain, tickMs, lockstep, ticks },
    bots: await seatedBots(suite, flags.bots ?? [], world.players.length, seed),
    leaderboard: [edition, ...basesOf(edition)].some(({ id }) => WITH_LEADERBOARD.includes(id)),
    record: flags.record === undefined ? undefined : openRecording(flags.record, edition),
    flawIn: (plan, playerId, now) => flawIn(plan, playerId, now, rules.parameters),
    artist: {
      page: htmlWatch(`A match of ${edition.id}`, KEY, WATCH_FEED),
      whole: (now, last) => overview(now, rules.parameters, last),
      seen: (state, tick) => playerView(state, tick, rules.parameters),
      html: htmlFrame,
    },
  });
}

/** @param asked - a count, `all`, or an id or a module for each seat */
async function seatedBots(
  suite: Suite<Arena>,
  asked: string[],
  seats: number,
  seed: number,
): Promise<SeatedBot[]> {
  const count =
    asked.join() === 'all' ? seats : /^\d+$/.test(asked.join()) ? Number(asked.join()) : undefined;
  const own = suite.playtest?.bots.map(({ id }) => id) ?? [];
  const tooMany = (wanted: number): UsageError =>
    new UsageError(
      `--bots asks for ${wanted} seats, and the world has ${seats}. Give more with --players.`,
    );
  if (count !== undefined && count > seats) throw tooMany(count);
  const names =
    count === undefined
      ? asked
      : Array.from({ length: count }, (_, n) => own[n % own.length] as string);
  const { bots = [] } = await optionsOf({ bot: names });
  if (bots.length > seats) throw tooMany(bots.length);
  return botsFor(suite, bots, seed);
}

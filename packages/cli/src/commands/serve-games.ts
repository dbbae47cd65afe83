import { randomInt } from 'node:crypto';
import { unknownName, UsageError } from '@rulewright/runner';
import type { Served, ServeOptions } from '@rulewright/server';
import type * as Faults from '@rulewright/server/faults';
import { basesOf, type Edition, type Shapes, shareCode } from '@rulewright/spec';
import { arenaHero01, arenaHeroEditions } from '@rulewright/spec-arena-hero';
import { party1 } from '@rulewright/spec-party';
import { scifi1 } from '@rulewright/spec-scifi';
import { withFile } from '../files/read.js';
import type { ServeFlags } from '../serve-options.js';
import { openRecording } from './serve-recording.js';
import { readInputWorld, readWorldFile } from './serve-world.js';

/** How one game's server is started. Each loads its own code, and no other's. */
interface Game<S extends Shapes = Shapes> {
  ruleset: string;
  edition: Edition<S>;
  /** The options that not every game has. */
  flags: (keyof ServeFlags)[];
  start(edition: Edition<S>, flags: Partial<ServeFlags>, options: ServeOptions): Promise<Served>;
}

const game = <S extends Shapes>(one: Game<S>): Game => one;

/** The leaderboard came on the day of 0.11, and after it. */
const WITH_LEADERBOARD = (['0.11', '0.12', '0.13', '0.14'] as const).map(
  (version) => arenaHeroEditions[version].id,
);

export const GAMES = [
  game({
    ruleset: 'arena-hero',
    edition: arenaHero01,
    flags: ['seed', 'tickMs', 'lockstep', 'record'],
    async start(edition, flags, options) {
      const { generateWorld, serveArenaHero } = await import('@rulewright/server/arena-hero');
      const { parameters } = edition;
      const { players = 2, seed = randomInt(2 ** 48 - 1), tickMs, lockstep } = flags;
      if (flags.world !== undefined && flags.seed !== undefined) {
        throw new UsageError('--seed is for a generated world. Leave it out, or --world.');
      }
      const world =
        flags.world === undefined
          ? generateWorld(parameters, players, seed)
          : readInputWorld(flags.world, edition, (given) => ({ world: given, plans: [] })).world;
      return serveArenaHero({
        ...options,
        parameters,
        world,
        tickMs,
        lockstep,
        leaderboard: [edition, ...basesOf(edition)].some(({ id }) => WITH_LEADERBOARD.includes(id)),
        parts: await faultyParts(flags.fault, (faults) => faults.arenaHeroFaults),
        record: flags.record === undefined ? undefined : openRecording(flags.record, edition),
      });
    },
  }),
  game({
    ruleset: 'party',
    edition: party1,
    flags: ['seed', 'db'],
    async start({ id, parameters, schemas }, { world: file, players, seed, db, fault }, options) {
      const party = await import('@rulewright/server/party');
      const parts = await faultyParts(fault, (faults) => faults.partyFaults);
      const generated = players === undefined ? undefined : party.generateWorld(players);
      const world =
        file === undefined
          ? generated
          : readWorldFile(file, (given) => party.readWorld(schemas.input, given));
      const open = (): ReturnType<typeof party.openDatabase> =>
        party.openDatabase({ db, edition: id, world, seed, tokens: options.tokens });
      const storage = db === undefined ? open() : withFile(db, open);
      return party.serveParty({
        ...options,
        parameters,
        inputSchema: schemas.input,
        storage,
        parts,
      });
    },
  }),
  game({
    ruleset: 'scifi',
    edition: scifi1,
    flags: [],
    async start(edition, { world: file, players = 4, fault }, options) {
      const { generateWorld, serveScifi } = await import('@rulewright/server/scifi');
      const { parameters, schemas } = edition;
      const world =
        file === undefined
          ? generateWorld(parameters, players)
          : readInputWorld(file, edition, (given) => ({ world: given, steps: [] })).world;
      const parts = await faultyParts(fault, (faults) => faults.scifiFaults);
      return serveScifi({ ...options, parameters, inputSchema: schemas.input, world, parts });
    },
  }),
];

/** @throws UsageError if no reference engine can play the edition. */
export function gameOf(edition: Edition): Game {
  const found = GAMES.find((one) => shareCode(one.edition, edition));
  if (found) return found;
  throw new UsageError(
    `No server can play ${edition.id}: it has clauses or phases of its own, and the reference engines take only parameters.`,
  );
}

async function faultyParts<Parts>(
  id: string | undefined,
  listOf: (faults: typeof Faults) => Faults.ServerFault<Parts>[],
): Promise<Partial<Parts> | undefined> {
  if (id === undefined) return undefined;
  const faults = listOf(await import('@rulewright/server/faults'));
  const fault = faults.find((one) => one.id === id);
  if (fault) return fault.parts();
  const ids = faults.map((one) => one.id);
  throw unknownName('fault', id, ids, 'See "--fault list".');
}

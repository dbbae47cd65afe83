import { unknownName, UsageError } from '@rulewright/runner';
import type { Served, ServeOptions } from '@rulewright/server';
import type * as Faults from '@rulewright/server/faults';
import { type Edition, sameGame, type Shapes, type Suite } from '@rulewright/spec';
import { arenaHero01 } from '@rulewright/spec-arena-hero';
import { party1 } from '@rulewright/spec-party';
import { scifi1 } from '@rulewright/spec-scifi';
import { withFile } from '../files/read.js';
import type { ServeFlags } from '../serve-options.js';
import { modelOf } from '../serve/model.js';
import { ModelCombats } from '../serve/party-model.js';
import { modelArena } from '../serve/scifi-model.js';
import { readInputWorld, readWorldFile } from './serve-world.js';

/** How one game's server is started. Each loads its own code, and no other's. */
interface Game<S extends Shapes = Shapes> {
  ruleset: string;
  edition: Edition<S>;
  /** The options that not every game has. */
  flags: (keyof ServeFlags)[];
  start(suite: Suite<S>, flags: Partial<ServeFlags>, options: ServeOptions): Promise<Served>;
}

const game = <S extends Shapes>(one: Game<S>): Game => one;

export const GAMES = [
  game({
    ruleset: 'arena-hero',
    edition: arenaHero01,
    flags: ['seed', 'tickMs', 'lockstep', 'record', 'opening', 'bots', 'ticks'],
    async start(suite, flags, options) {
      const { startArenaHero } = await import('../serve/arena-hero.js');
      const parts = await faultyParts(flags.fault, (faults) => faults.arenaHeroFaults);
      return startArenaHero(suite, flags, { ...options, parts });
    },
  }),
  game({
    ruleset: 'party',
    edition: party1,
    flags: ['seed', 'db'],
    async start({ edition }, { world: file, players, seed, db, fault }, options) {
      const { id, parameters, schemas } = edition;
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
      const model = modelOf(edition, party1);
      return party.serveParty({
        ...options,
        parameters,
        inputSchema: schemas.input,
        storage,
        rules: model && new ModelCombats(model),
        parts,
      });
    },
  }),
  game({
    ruleset: 'scifi',
    edition: scifi1,
    flags: [],
    async start({ edition }, { world: file, players = 4, fault }, options) {
      const { generateWorld, serveScifi } = await import('@rulewright/server/scifi');
      const { parameters, schemas } = edition;
      const world =
        file === undefined
          ? generateWorld(parameters, players)
          : readInputWorld(file, edition, (given) => ({ world: given, steps: [] })).world;
      const parts = await faultyParts(fault, (faults) => faults.scifiFaults);
      const model = modelOf(edition, scifi1);
      return serveScifi({
        ...options,
        parameters,
        open: model && ((start) => modelArena(start, model)),
        inputSchema: schemas.input,
        world,
        parts,
      });
    },
  }),
];

/** @throws UsageError if the edition is of no bundled game. */
export function gameOf(edition: Edition): Game {
  const found = GAMES.find((one) => sameGame(one.edition, edition));
  if (found) return found;
  throw new UsageError(
    `${edition.id} is a game of its own, and has no HTTP API to serve. "adapter --proposal" runs it as an engine, and "playtest" plays it.`,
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

import { UsageError } from '@rulewright/runner';
import { recordOf } from '@rulewright/spec';
import type { Mob, Store } from '@rulewright/spec-party/messages';
import { Refusal } from '../transport/refusal.js';
import { shape } from '../transport/shape.js';
import { boundedDefinitions, listOf } from './requests.js';

/** What a new database is filled with, and the encounter that players are offered. */
export interface PartyWorld extends Store {
  locationId?: string;
  mobs?: Mob[];
}

/**
 * The world in a file's JSON.
 * @throws UsageError if it has the wrong shape, or a row names one that is not there.
 */
export function readWorld(inputSchema: object, value: unknown): PartyWorld {
  const definitions = boundedDefinitions(inputSchema);
  const properties = {
    ...recordOf(recordOf(definitions.Store).properties),
    locationId: { type: 'string' },
    mobs: listOf('Mob'),
  };
  try {
    const schema = { type: 'object', properties, required: ['characters'], definitions };
    const world = shape<PartyWorld>(schema).read(value);
    checkRows(world);
    return world;
  } catch (error) {
    throw error instanceof Refusal
      ? new UsageError(error.message.replace(/^body/, 'world'))
      : error;
  }
}

function checkRows(world: PartyWorld): void {
  const { parties = [], quests = [], inventory = [], characterAbilities = [] } = world;
  const idsOf = (
    table: 'characters' | 'parties' | 'quests' | 'inventory' | 'abilities',
  ): string[] => unique(table, world[table]?.map(({ id }) => id) ?? []);
  if (idsOf('characters').length === 0) throw new UsageError('It has no characters.');
  idsOf('quests');
  idsOf('inventory');
  unique(
    'characterAbilities',
    characterAbilities.map((row) => `${row.characterId}, ${row.abilityId}`),
  );
  const owners = [...inventory, ...characterAbilities].map(({ characterId }) => characterId);
  known('character', idsOf('characters'), [
    ...owners,
    ...parties.flatMap((one) => one.characterIds),
  ]);
  known(
    'party',
    idsOf('parties'),
    quests.map(({ partyId }) => partyId),
  );
  known(
    'ability',
    idsOf('abilities'),
    characterAbilities.map(({ abilityId }) => abilityId),
  );
}

function unique(table: string, ids: string[]): string[] {
  const seen = new Set<string>();
  const repeated = ids.find((id) => seen.size === seen.add(id).size);
  if (repeated !== undefined) throw new UsageError(`"${repeated}" is twice in ${table}.`);
  return ids;
}

function known(kind: string, ids: string[], named: string[]): void {
  const present = new Set(ids);
  const missing = named.find((id) => !present.has(id));
  if (missing !== undefined) throw new UsageError(`A row names the unknown ${kind} "${missing}".`);
}

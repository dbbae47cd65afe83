import { HashStream, neighbours } from '@rulewright/engine-arena-hero';
import type { Entity, World } from '@rulewright/spec-arena-hero/messages';
import type { Rules } from './rules.js';
import { EndlessTerrain, type Terrain } from './terrain.js';

const NAMES = ['red', 'blue'];

/** How a generated world begins. */
export interface Opening {
  players: number;
  seed: number;
  /** Whether each player also gets a Vanguard and a Ranger, so that every action can be tried at once. */
  escorted: boolean;
}

/** A world at Tick 1, on an endless map. The rules place each player as they would a newcomer. */
export function generateWorld(
  rules: Rules,
  { players, seed, escorted }: Opening,
): { world: World; terrain: Terrain } {
  const random = new HashStream('world', seed);
  const terrain = new EndlessTerrain(seed, rules);
  const waiting = Array.from({ length: players }, (_, index) => ({
    id: random.uuid(),
    username: NAMES[index] ?? `player_${index + 1}`,
    resources: 0,
    respawn_at_tick: 1,
  }));
  const ground = { obstacles: [], resources: [], piles: [] };
  const empty = terrain.under({
    tick: 1,
    ...ground,
    beacon: { position: [0, 0] },
    players: waiting,
    objects: [],
  });
  const placed = rules.resolve({ world: empty, plans: [] }, []).world;
  const accounts = new Map(placed.players.map((player) => [player.id, player]));
  const world = terrain.under({
    ...empty,
    players: waiting.map((player) => accounts.get(player.id) ?? player),
    objects: placed.objects,
  });
  const objects = [...world.objects, ...(escorted ? escortsIn(world, rules, random) : [])];
  return { world: { ...world, objects }, terrain };
}

function escortsIn(
  { obstacles, objects }: World,
  { parameters }: Rules,
  random: HashStream,
): Entity[] {
  const kinds = [
    { unit_type: 'RANGER', hp: parameters.rangerHp },
    { unit_type: 'VANGUARD', hp: parameters.vanguardHp },
  ] as const;
  const closed = new Set([...obstacles, ...objects.map((one) => one.position)].map(String));
  return objects
    .filter(({ kind }) => kind === 'CORE')
    .flatMap(({ owner_id, position: home }) =>
      kinds.flatMap((kind): Entity[] => {
        const position = neighbours(home).find((cell) => !closed.has(String(cell)));
        if (!position) return [];
        closed.add(String(position));
        return [{ kind: 'UNIT', id: random.uuid(), owner_id, position, ...kind }];
      }),
    );
}

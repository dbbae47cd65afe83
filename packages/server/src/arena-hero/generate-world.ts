import { createEngine, HashStream, neighbours } from '@rulewright/engine-arena-hero';
import type { ArenaParameters, Cell, Entity, World } from '@rulewright/spec-arena-hero/messages';

const CHUNK = 32;
/** Walls stay inside blocks of this side, whose top and left edges are open, so no pocket forms. */
const BLOCK = 4;
const NAMES = ['red', 'blue'];

/**
 * A world at Tick 1. The engine places each player as it would a newcomer, and each also gets a
 * Vanguard and a Ranger, so that every action can be tried at once.
 */
export function generateWorld(parameters: ArenaParameters, players: number, seed: number): World {
  const random = new HashStream('world', seed);
  const reach = 1 + Math.ceil((12 * Math.sqrt(players)) / CHUNK);
  const chunks = squares([-reach * CHUNK, -reach * CHUNK], 2 * reach, CHUNK);
  const obstacles = chunks
    .flatMap((chunk) => squares(chunk, CHUNK / BLOCK, BLOCK))
    .flatMap((block) => wallIn(block, random));
  const taken = new Set([[0, 0], ...obstacles].map(String));
  const resources = chunks.flatMap((chunk) => pointsIn(chunk, parameters, taken, random));
  const waiting = Array.from({ length: players }, (_, index) => ({
    id: random.uuid(),
    username: NAMES[index] ?? `player_${index + 1}`,
    resources: 0,
    respawn_at_tick: 1,
  }));
  const empty: World = {
    tick: 1,
    obstacles,
    resources,
    piles: [],
    beacon: { position: [0, 0] },
    players: waiting,
    objects: [],
  };

  const placed = createEngine(parameters)({ world: empty, plans: [] }).world;
  const accounts = new Map(placed.players.map((player) => [player.id, player]));
  const closed = new Set([...obstacles, ...placed.objects.map((one) => one.position)].map(String));
  const cores = placed.objects.filter(({ kind }) => kind === 'CORE');
  return {
    ...empty,
    players: waiting.map((player) => accounts.get(player.id) ?? player),
    objects: [
      ...placed.objects,
      ...cores.flatMap((core) => escort(core, parameters, closed, random)),
    ],
  };
}

/** The corners of `count` by `count` squares. */
function squares([left, top]: Cell, count: number, side: number): Cell[] {
  return Array.from({ length: count * count }, (_, index) => [
    left + side * (index % count),
    top + side * Math.floor(index / count),
  ]);
}

function wallIn([left, top]: Cell, random: HashStream): Cell[] {
  const [length, lane, across] = [
    random.below(BLOCK),
    1 + random.below(BLOCK - 1),
    random.below(2),
  ];
  return Array.from({ length }, (_, step) =>
    across ? [left + 1 + step, top + lane] : [left + lane, top + 1 + step],
  );
}

/** A chunk's natural points: its quota where they run out, and else more near the origin. */
function pointsIn(
  [left, top]: Cell,
  { finiteResources }: ArenaParameters,
  taken: Set<string>,
  random: HashStream,
): Cell[] {
  const rings = (corner: number): number => (corner < 0 ? -corner / CHUNK - 1 : corner / CHUNK);
  const ring = rings(left) + rings(top);
  const count = finiteResources
    ? Math.max(2, Math.floor(128 / (8 + ring)))
    : Math.round(10 * (1 + 256 / (256 + CHUNK * (ring + 1))));
  const points: Cell[] = [];
  while (points.length < count) {
    const cell: Cell = [left + random.below(CHUNK), top + random.below(CHUNK)];
    if (!taken.has(String(cell))) points.push(cell);
    taken.add(String(cell));
  }
  return points;
}

function escort(
  { owner_id, position: home }: Entity,
  { rangerHp, vanguardHp }: ArenaParameters,
  closed: Set<string>,
  random: HashStream,
): Entity[] {
  const kinds = [
    { unit_type: 'RANGER', hp: rangerHp },
    { unit_type: 'VANGUARD', hp: vanguardHp },
  ] as const;
  return kinds.flatMap((kind) => {
    const position = neighbours(home).find((cell) => !closed.has(String(cell)));
    if (!position) return [];
    closed.add(String(position));
    return { kind: 'UNIT', id: random.uuid(), owner_id, position, ...kind };
  });
}

import { groupBy, type Referee, same } from '@rulewright/spec';
import { type Arena, type Cell, type Input, rules } from '@rulewright/spec-arena-hero';
import { cellKey, chunkOf, neighbour, sameCell } from '@rulewright/spec-arena-hero/toolkit';
import { cellsIn } from './inputs.js';

/** Kept clear at the ends of the safe integers, so that sight, rings and waits all fit as well. */
const MARGIN = 128;

/** The last Tick that a case uses. */
export const LAST_TICK = Number.MAX_SAFE_INTEGER - MARGIN;

/** The lowest and highest coordinate that a case may use. */
export function limits({ declared }: Referee<Arena>): [number, number] {
  const [min, max] = declared.bounds ?? [-Infinity, Infinity];
  const most = Number.MAX_SAFE_INTEGER - MARGIN;
  return [Math.max(min, -most), Math.min(max, most)];
}

/** Whether everything in an input, and all that it aims at, lies within the engine's world. */
function withinLimits(input: Input, referee: Referee<Arena>): boolean {
  const [min, max] = limits(referee);
  const cells = [...cellsIn(input), input.world.beacon.position];
  return cells.every(([x, y]) => x >= min && x <= max && y >= min && y <= max);
}

/** Removes from an input the terrain and migrations that a world cannot have where it now lies. */
export function dropImpossible({ world }: Input, { parameters: p, decide }: Referee<Arena>): void {
  const offOrigin = ([x, y]: Cell): boolean => x !== 0 || y !== 0;
  world.obstacles = world.obstacles.filter(
    (cell) => offOrigin(cell) && !sameCell(cell, world.beacon.position),
  );
  world.resources = world.resources.filter(offOrigin);
  if (p.finiteResources) {
    const chunks = [...groupBy(world.resources, (cell) => cellKey(chunkOf(cell))).values()];
    const kept = new Set(
      chunks.flatMap((all) => all.slice(0, decide(rules.refillQuota, chunkOf(all[0] ?? [0, 0])))),
    );
    world.resources = world.resources.filter((cell) => kept.has(cell));
  }
  // A migration began toward empty terrain, and only finite resources ever appear later.
  const lasting = [...world.obstacles, ...(p.finiteResources ? [] : world.resources)];
  for (const core of world.objects) {
    if (core.kind !== 'CORE' || !core.move_direction) continue;
    const destination = neighbour(core.position, core.move_direction);
    if (!lasting.some((cell) => sameCell(cell, destination))) continue;
    delete core.move_direction;
    delete core.move_progress;
  }
}

/** Whether the rules can reach an input's world, and it lies within the engine's. */
function isReachable(input: Input, referee: Referee<Arena>): boolean {
  const { tick, players } = input.world;
  const last = Math.min(LAST_TICK, Number.MAX_SAFE_INTEGER - referee.parameters.respawnDelay - 1);
  return (
    tick <= last &&
    players.every(({ respawn_at_tick = Infinity }) => respawn_at_tick >= tick) &&
    referee.edition.objection(input, referee) === undefined &&
    withinLimits(input, referee)
  );
}

function isClaimed(input: Input, { edition, parameters, features }: Referee<Arena>): boolean {
  return edition.uses(input, parameters).every((one) => features.has(one));
}

function hasPossibleTerrain({ world }: Input, referee: Referee<Arena>): boolean {
  const weeded = {
    ...world,
    objects: world.objects.map((one) => (one.kind === 'CORE' ? { ...one } : one)),
  };
  dropImpossible({ world: weeded, plans: [] }, referee);
  return same(weeded, world);
}

/** Whether an input may be sent to an engine with these claims. */
export function isValid(input: Input, referee: Referee<Arena>): boolean {
  return (
    isReachable(input, referee) && isClaimed(input, referee) && hasPossibleTerrain(input, referee)
  );
}

/** As `isValid`, for a scene without impossible terrain whose actions all came through `Scene.act`. */
export function isValidAsBuilt(input: Input, referee: Referee<Arena>): boolean {
  return isReachable(input, referee) && isClaimed({ world: input.world, plans: [] }, referee);
}

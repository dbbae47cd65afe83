import type {
  ArenaParameters,
  Cell,
  Core,
  Entity,
  Input,
  Player,
  World,
} from '@rulewright/spec-arena-hero/messages';
import { chunkOf, isDirection, keyOf, quotaOf, same, step, within, type Bounds } from './grid.js';
import { isCanonicalUuid, nilUuid } from './ids.js';
import { isUnitType, maxHp, storageFor } from './stats.js';

/** Throws for an input that the contract promises never to send, which is a fault of its generator. */
export function audit({ world, plans }: Input, rules: ArenaParameters, bounds: Bounds): void {
  demandRange('the tick', world.tick, 1, Number.MAX_SAFE_INTEGER - 1);
  auditIds(world);
  auditCells(world, bounds);
  auditTerrain(world, rules);
  auditCrowding(world, rules);
  for (const player of world.players) auditPlayer(player, world, rules);
  for (const entity of world.objects) auditEntity(entity, world, rules);
  const { carrier_id: carrierId, position } = world.beacon;
  if (carrierId !== undefined) {
    const carrier = world.objects.find(({ id }) => id === carrierId);
    if (!carrier) refuse(`the Beacon's carrier ${carrierId} does not exist`);
    if (!same(carrier.position, position)) refuse("the Beacon is off its carrier's cell");
  }
  for (const { player_id: playerId, source } of plans) {
    if (!world.players.some(({ id }) => id === playerId))
      refuse(`a plan comes from the unknown player ${playerId}`);
    if (!['AGENT', 'MANUAL'].includes(source)) refuse(`a plan has the unknown source ${source}`);
  }
}

/** Throws unless a cell is one of the world's. */
export function demandInside(what: string, cell: Cell, bounds: Bounds): void {
  if (!cell.every(Number.isSafeInteger) || !within(bounds, cell)) {
    refuse(`${what} at [${keyOf(cell)}] is outside the bounds [${bounds.join(', ')}]`);
  }
}

function refuse(fault: string): never {
  throw new Error(
    `Impossible input: ${fault}. The contract rules this out, so check the generator.`,
  );
}

function demandRange(what: string, value: number | undefined, least: number, most: number): void {
  if (value === undefined || !Number.isSafeInteger(value) || value < least || value > most) {
    refuse(`${what} is ${String(value)}, not a whole number from ${least} to ${most}`);
  }
}

function distinct(what: string, values: readonly string[]): Set<string> {
  const seen = new Set<string>();
  for (const value of values) {
    if (seen.has(value)) refuse(`the ${what} ${value} appears twice`);
    seen.add(value);
  }
  return seen;
}

function auditIds(world: World): void {
  for (const id of distinct(
    'id',
    [...world.players, ...world.objects].map((entry) => entry.id),
  )) {
    if (!isCanonicalUuid(id) || id === nilUuid) refuse(`the id ${id} is nil or no canonical UUID`);
  }
  for (const name of distinct(
    'username',
    world.players.map((player) => player.username),
  )) {
    if (!/^[a-z0-9_]{3,24}$/.test(name)) refuse(`the username "${name}" is malformed`);
  }
}

function auditCells(world: World, bounds: Bounds): void {
  for (const cell of world.obstacles) demandInside('an obstacle', cell, bounds);
  const obstacles = distinct('obstacle', world.obstacles.map(keyOf));
  const things: [string, Cell[]][] = [
    ['a natural resource', world.resources],
    ['a pile', world.piles.map((pile) => pile.position)],
    ['an object', world.objects.map((entity) => entity.position)],
    ['the Beacon', [world.beacon.position]],
  ];
  for (const [what, cells] of things) {
    for (const cell of cells) {
      demandInside(what, cell, bounds);
      if (obstacles.has(keyOf(cell))) refuse(`${what} is on the obstacle at [${keyOf(cell)}]`);
    }
  }
  if (obstacles.has('0,0')) refuse('an obstacle is on [0,0]');
}

function auditTerrain(world: World, rules: ArenaParameters): void {
  if (distinct('natural resource', world.resources.map(keyOf)).has('0,0'))
    refuse('a natural resource is on [0,0]');
  distinct(
    'pile',
    world.piles.map((pile) => keyOf(pile.position)),
  );
  if (!rules.cargoPiles && world.piles.length > 0) refuse('this edition has no piles');
  for (const pile of world.piles) demandRange("a pile's amount", pile.amount, 1, Infinity);
  if (!rules.finiteResources) return;
  const counts = new Map<string, number>();
  for (const chunk of world.resources.map(chunkOf)) {
    const key = keyOf(chunk);
    const count = (counts.get(key) ?? 0) + 1;
    if (count > quotaOf(chunk)) refuse(`chunk [${key}] is above its quota of ${quotaOf(chunk)}`);
    counts.set(key, count);
  }
}

function auditCrowding(world: World, rules: ArenaParameters): void {
  const owners = new Map<string, string[]>();
  for (const { position, owner_id: owner } of world.objects) {
    const key = keyOf(position);
    const earlier = owners.get(key) ?? [];
    if (earlier.some((other) => other !== owner)) refuse(`two players share the cell [${key}]`);
    if (earlier.length >= rules.cellCapacity) refuse(`the cell [${key}] is overfull`);
    owners.set(key, [...earlier, owner]);
  }
}

function auditPlayer(player: Player, world: World, rules: ArenaParameters): void {
  const name = player.username;
  const owned = world.objects.filter((entity) => entity.owner_id === player.id);
  const population = owned.filter((entity) => entity.kind === 'UNIT').length;
  const coreCount = owned.length - population;
  if (coreCount > 1) refuse(`${name} has ${coreCount} Cores`);
  if (coreCount === 1) {
    if (player.respawn_at_tick !== undefined) refuse(`${name} has a Core and waits for one`);
    const most = rules.inheritedStores ? Infinity : storageFor(rules, population);
    demandRange(`the inventory of ${name}`, player.resources, 0, most);
    return;
  }
  if (population > 0) refuse(`${name} has a Unit but no Core`);
  if (player.resources !== 0) refuse(`${name} has an inventory but no Core`);
  demandRange(`respawn_at_tick of ${name}`, player.respawn_at_tick, 1, Infinity);
}

function auditEntity(entity: Entity, world: World, rules: ArenaParameters): void {
  const { id } = entity;
  if (!world.players.some((player) => player.id === entity.owner_id))
    refuse(`the owner of ${id} does not exist`);
  if (entity.kind === 'CORE') {
    auditCore(entity, world, rules);
    return;
  }
  if (!isUnitType(entity.unit_type)) refuse(`${id} has an unknown unit_type`);
  demandRange(`the HP of ${id}`, entity.hp, 1, maxHp(rules, entity.unit_type));
  if (entity.cargo === undefined) return;
  if (entity.unit_type !== 'WORKER') refuse(`${id} has cargo but is no Worker`);
  demandRange(
    `the cargo of ${id}`,
    entity.cargo,
    0,
    Math.max(rules.harvestYield, rules.beaconHarvestYield),
  );
}

function auditCore(core: Core, world: World, rules: ArenaParameters): void {
  const { id, position, move_direction: direction, move_progress: progress } = core;
  const carrier = world.objects.find((entity) => entity.id === world.beacon.carrier_id);
  const cap = carrier?.owner_id === core.owner_id ? rules.beaconShieldCap : rules.shieldCap;
  demandRange(`the HP of ${id}`, core.hp, 1, rules.coreHp);
  demandRange(`the shield of ${id}`, core.shield, 0, cap);
  if (world.resources.some((cell) => same(cell, position)))
    refuse(`the Core ${id} is on a natural resource`);
  if (direction === undefined && progress === undefined) return;
  if (!isDirection(direction)) refuse(`the migrating Core ${id} has no valid direction`);
  demandRange(`move_progress of ${id}`, progress, 1, rules.migrationTicks - 1);
  // Terrain that never changes was already there to stop the START_MOVE.
  const permanent = [...world.obstacles, ...(rules.finiteResources ? [] : world.resources)];
  const destination = step(position, direction);
  if (permanent.some((cell) => same(cell, destination))) {
    refuse(`the Core ${id} migrates toward permanent terrain that it cannot enter`);
  }
}

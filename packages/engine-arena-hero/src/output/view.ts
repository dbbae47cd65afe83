import type {
  Cell,
  SeenBeacon,
  SeenCore,
  SeenObject,
  SeenTerrain,
  SeenUnit,
  View,
} from '@rulewright/spec-arena-hero/messages';
import { byCell, copyCell, neighbour } from '../state/cells.js';
import { byId } from '../state/order.js';
import type {
  CoreState,
  EntityState,
  PlayerState,
  State,
  Tile,
  UnitState,
} from '../state/state.js';
import { openTile } from '../state/tiles.js';

/** All that one player is told about the world after the Tick. */
export function buildView(state: State, player: PlayerState): View {
  const { steps } = state;
  const seen = steps.visibleTiles(state, player);
  const population = player.units.size;
  const entities = steps.listedEntities(state, player, seen).map((entity): SeenObject => {
    if (entity.kind === 'CORE') return steps.showCore(state, player, entity);
    return steps.showUnit(state, player, entity);
  });
  return {
    status: player.core === undefined ? 'RESPAWNING' : 'ACTIVE',
    ...(player.respawnAt !== undefined && { respawn_at_tick: player.respawnAt }),
    resources: player.resources,
    population,
    ...(state.parameters.upkeep && {
      population_tier: steps.upkeepTier(state, population),
      upkeep_next_tick: steps.upkeepDue(state, population),
    }),
    champion_beacon: steps.showBeacon(state, seen.has(openTile(state, state.beacon.position))),
    objects: [...steps.showTerrain(state, seen), ...entities],
  };
}

/** The entities in a view: all of the player's own, then the enemies in sight. */
export function listedEntities(
  _state: State,
  player: PlayerState,
  seen: ReadonlySet<Tile>,
): EntityState[] {
  const own: EntityState[] = player.core ? [player.core, ...player.units] : [...player.units];
  const enemies: EntityState[] = [];
  for (const tile of seen) {
    for (const occupant of tile.occupants) if (occupant.owner !== player) enemies.push(occupant);
  }
  return [...own.sort(coresFirst), ...enemies.sort(coresFirst)];
}

/** The obstacles in sight and then the resources, each as one batch unless there are none. */
export function showTerrain(_state: State, seen: ReadonlySet<Tile>): SeenTerrain[] {
  const obstacles: Cell[] = [];
  const resources: Cell[] = [];
  for (const tile of seen) {
    if (tile.obstacle) obstacles.push(copyCell(tile.position));
    else if (tile.point || tile.pile > 0) resources.push(copyCell(tile.position));
  }
  const batches: SeenTerrain[] = [
    { kind: 'OBSTACLE', positions: obstacles.sort(byCell) },
    { kind: 'RESOURCE', positions: resources.sort(byCell) },
  ];
  return batches.filter((batch) => batch.positions.length > 0);
}

/** A Core as one player sees it. */
export function showCore(state: State, viewer: PlayerState, core: CoreState): SeenCore {
  const { migration } = core;
  return {
    kind: 'CORE',
    id: core.id,
    controlled: core.owner === viewer,
    ...(state.parameters.publicCoreOwners && { owner_username: core.owner.username }),
    position: copyCell(core.position),
    hp: core.hp,
    shield: core.shield,
    state: migration === undefined ? 'NORMAL' : 'MOVING',
    ...(migration && {
      move_direction: migration.direction,
      move_progress: migration.progress,
      move_required_ticks: state.parameters.migrationTicks,
      destination: neighbour(core.position, migration.direction),
    }),
  };
}

/** A Unit as one player sees it. */
export function showUnit(_state: State, viewer: PlayerState, unit: UnitState): SeenUnit {
  const shown: SeenUnit = {
    kind: 'UNIT',
    id: unit.id,
    controlled: unit.owner === viewer,
    position: copyCell(unit.position),
    hp: unit.hp,
    unit_type: unit.type,
  };
  if (shown.controlled && unit.type === 'WORKER') shown.cargo = unit.cargo;
  return shown;
}

/** Everyone knows where the Beacon is. Only those who see its cell know whether it is carried. */
export function showBeacon(state: State, visible: boolean): SeenBeacon {
  const { carrier } = state.beacon;
  const position = copyCell(state.beacon.position);
  if (!visible) return { position };
  if (carrier === undefined) return { position, status: 'GROUND' };
  return { position, status: 'CARRIED', carrier_id: carrier.id };
}

function coresFirst(a: EntityState, b: EntityState): number {
  if (a.kind === b.kind) return byId(a, b);
  return a.kind === 'CORE' ? -1 : 1;
}

import type { Cell } from '@rulewright/spec-arena-hero/messages';
import { isInBounds, neighbours } from '../state/cells.js';
import { addCore, livingCores } from '../state/entities.js';
import { emit } from '../state/events.js';
import { HashStream } from '../state/hash-stream.js';
import type { PlayerState, State } from '../state/state.js';
import { isObstacle, isResource, occupantsAt } from '../state/tiles.js';
import { RespawnSites } from './respawn-sites.js';

const sitesCompared = 3;
const crowdRadius = 4;

/** Phase: each player whose wait is over gets a new Core, or waits one Tick more. */
export function respawnPlayers(state: State): void {
  const { steps } = state;
  const due = state.players.filter((player) => steps.isRespawnDue(state, player));
  if (due.length === 0) return;
  const sites = new RespawnSites(state.parameters, state.players.length);
  for (const core of livingCores(state)) sites.addCore(core.position);
  for (const player of due) {
    const cell = steps.pickRespawnCell(state, player, sites);
    if (cell === undefined) {
      steps.delayRespawn(state, player);
      continue;
    }
    steps.placeStartingKit(state, player, cell);
    sites.addCore(cell);
  }
}

/** The Tick of the first attempt for a player whose Core is destroyed now. */
export function firstRespawnTick(state: State): number {
  return state.tick + state.parameters.respawnDelay;
}

/** Whether a player gets an attempt in this Tick. */
export function isRespawnDue(state: State, player: PlayerState): boolean {
  return player.core === undefined && (player.respawnAt ?? state.tick) <= state.tick;
}

/** The least crowded of a few legal cells at the right distance. */
export function pickRespawnCell(
  state: State,
  player: PlayerState,
  sites: RespawnSites,
): Cell | undefined {
  const random = new HashStream('respawn', state.tick, player.id);
  let best: { cell: Cell; crowd: number } | undefined;
  for (let tries = 0; tries < sitesCompared && best?.crowd !== 0; tries++) {
    const cell = sites.find(random, (each) => state.steps.isRespawnCell(state, each));
    if (cell === undefined) break;
    const crowd = crowdAround(state, cell);
    if (best === undefined || crowd < best.crowd) best = { cell, crowd };
  }
  return best?.cell;
}

/** Whether a new Core may stand on a cell, distance aside. */
export function isRespawnCell(state: State, cell: Cell): boolean {
  return (
    isVacant(state, cell) &&
    !isResource(state, cell) &&
    neighbours(cell).filter((each) => isPassable(state, each)).length >= 2 &&
    state.steps.startingWorkerCell(state, cell) !== undefined
  );
}

/** Where the Worker of a new Core goes: on the Core's cell, unless a cell holds only one entity. */
export function startingWorkerCell(state: State, coreCell: Cell): Cell | undefined {
  if (state.parameters.cellCapacity >= 2) return coreCell;
  return neighbours(coreCell).find((cell) => isVacant(state, cell));
}

/** Gives a player a new Core on a cell, with one Worker and the starting resources. */
export function placeStartingKit(state: State, owner: PlayerState, position: Cell): void {
  const { steps, parameters } = state;
  const id = steps.newId(state, owner, 'CORE');
  const hp = steps.maxHp(state, 'CORE');
  addCore(state, { id, owner, position, hp, shield: parameters.shieldCap, migration: undefined });
  steps.createUnit(state, owner, 'WORKER', steps.startingWorkerCell(state, position) ?? position);
  owner.resources = parameters.startingResources;
  owner.respawnAt = undefined;
  const values = { resources: owner.resources, workers: 1 };
  emit(state, owner, { event_type: 'CORE_RESPAWNED', target_id: id, position, values });
}

/** Puts a failed attempt off to the next Tick. */
export function delayRespawn(state: State, player: PlayerState): void {
  player.respawnAt = state.tick + 1;
  emit(state, player, { event_type: 'RESPAWN_DELAYED', reason_code: 'NO_LEGAL_SPAWN' });
}

function isPassable(state: State, cell: Cell): boolean {
  return isInBounds(state, cell) && !isObstacle(state, cell);
}

function isVacant(state: State, cell: Cell): boolean {
  return isPassable(state, cell) && occupantsAt(state, cell).length === 0;
}

function crowdAround(state: State, [x, y]: Cell): number {
  let crowd = 0;
  for (let dx = -crowdRadius; dx <= crowdRadius; dx++) {
    for (let dy = -crowdRadius; dy <= crowdRadius; dy++) {
      crowd += state.tiles.get(x + dx, y + dy)?.occupants.length ?? 0;
    }
  }
  return crowd;
}

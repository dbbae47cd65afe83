import type { Dice, Referee } from '@rulewright/spec';
import {
  type Action,
  type Arena,
  type ArenaParameters,
  type Cell,
  type Core,
  type Entity,
  type Player,
  type Unit,
  type UnitType,
  type World,
  rules,
} from '@rulewright/spec-arena-hero';
import {
  type ActionForm,
  actionForms,
  Board,
  cellKey,
  maxHp,
  neighbour,
  newUnit,
  roleOf,
  shifted,
  smallFleet,
  unitTypes,
} from '@rulewright/spec-arena-hero/toolkit';
import { idSource } from './ids.js';

const USERNAMES = ['red', 'blue', 'green', 'gold', 'zed', 'ace', '007', 'a_name_of_24_characters_'];

const EMPTY: World = {
  tick: 1,
  obstacles: [],
  resources: [],
  piles: [],
  beacon: { position: [0, 0] },
  players: [],
  objects: [],
};

/**
 * A world under construction, near the origin. It quietly refuses whatever would make it invalid or
 * lies outside the features under test, so motifs can be piled on each other without care.
 */
export class Scene {
  readonly board: Board;
  readonly p: ArenaParameters;
  readonly actions = new Map<string, Action>();
  readonly newId: () => string;
  /** Whether the Beacon's place is part of the scene. Otherwise it is put anywhere. */
  beaconPlaced = false;
  /** Players without a Core, and the Ticks until their next attempt. */
  readonly waiting = new Map<string, number>();
  /** Inventories that a motif has settled on. The others are left to chance. */
  readonly funds = new Map<string, number>();
  /** A scene that is built around a chunk stays where it is. */
  pinned = false;
  refills = false;
  /** Whether each chunk with a point is filled to its quota, even in a Tick without a refill. */
  atQuota = false;
  /** Whether inventories are meant to fall short of the upkeep. */
  starves = false;
  /** What some players have above their storage limit, in a world from before it. */
  readonly excess = new Map<string, number>();
  /** Whether one thing is sent to a far cell that has the same key if cells are packed carelessly. */
  aliased = false;
  /** How many flawed plans are sent, if that is not left to chance. */
  drafts: number | undefined;

  constructor(
    readonly dice: Dice,
    readonly referee: Referee<Arena>,
    world: World = EMPTY,
  ) {
    this.board = new Board(world);
    this.p = referee.parameters;
    this.newId = idSource(dice, [...this.board.entities.keys(), ...this.board.players.keys()]);
  }

  shieldCap(playerId: string): number {
    return this.referee.decide(rules.beaconShield, this.board.holdsBeacon(playerId));
  }

  has(feature: string): boolean {
    return this.referee.features.has(feature);
  }

  get entities(): Entity[] {
    return [...this.board.entities.values()];
  }

  newPlayer(): string {
    const taken = [...this.board.players.values()].map(({ username }) => username);
    const free = USERNAMES.filter((name) => !taken.includes(name));
    const username = this.dice.pickAny(free) ?? `player_${taken.length}`;
    const player: Player = { id: this.newId(), username, resources: 0 };
    this.board.players.set(player.id, player);
    return player.id;
  }

  /** An active player other than these: mostly one that is there already. */
  player(...except: string[]): string {
    const known = [...this.board.players.keys()].filter(
      (id) => !except.includes(id) && !this.waiting.has(id),
    );
    const another = known.length === 0 || (this.board.players.size < 4 && this.dice.chance(0.22));
    return another ? this.newPlayer() : this.dice.pick(known);
  }

  /** A cell within a square around another. */
  near(centre: Cell = [0, 0], reach = 2): Cell {
    return shifted(centre, [this.dice.between(-reach, reach), this.dice.between(-reach, reach)]);
  }

  /** Whether one more object of a player fits on a cell. */
  fits(owner: string, cell: Cell): boolean {
    const there = this.board.at(cell);
    const room = there.length < this.p.cellCapacity && there.every((one) => one.owner_id === owner);
    return room && !this.board.isObstacle(cell) && !this.waiting.has(owner);
  }

  /** A cell near another with nothing on it. */
  vacant(centre: Cell = [0, 0], reach = 2): Cell {
    for (let tries = 0; ; tries++) {
      const cell = this.near(centre, reach + Math.floor(tries / 4));
      const { board } = this;
      if (board.at(cell).length === 0 && !board.isObstacle(cell) && !board.isResource(cell))
        return cell;
    }
  }

  unit(
    owner: string,
    cell: Cell,
    type: UnitType = this.dice.pick(unitTypes(this.p)),
  ): Unit | undefined {
    const crowded = !this.has('economy') && this.board.population(owner) + 1 >= smallFleet(this.p);
    if (crowded || !this.fits(owner, cell)) return undefined;
    const unit = newUnit(this.newId(), owner, type, cell, this.p);
    unit.hp = this.someHp(unit);
    if (type === 'WORKER' && this.dice.chance(0.5)) this.load(unit);
    this.board.add(unit);
    return unit;
  }

  load(worker: Unit): void {
    if (this.has('economy'))
      worker.cargo = this.dice.pick([this.p.harvestYield, this.p.beaconHarvestYield]);
  }

  /** Puts a player's Core on a cell, unless it has a place already. */
  core(owner: string, cell: Cell): Core | undefined {
    const barred = this.board.points.has(cellKey(cell)) || !this.fits(owner, cell);
    if (barred || this.board.coreOf(owner)) return undefined;
    const shield = this.dice.pick([0, 1, this.p.shieldCap, this.dice.between(0, this.p.shieldCap)]);
    const core: Core = {
      kind: 'CORE',
      id: this.newId(),
      owner_id: owner,
      position: cell,
      hp: 1,
      shield: Math.min(shield, this.p.shieldCap),
    };
    core.hp = this.someHp(core);
    this.board.add(core);
    return core;
  }

  /** A player's Core, which is put near a cell if it has no place yet. */
  home(owner: string, around: Cell = [0, 0], reach = 2): Core {
    return this.board.coreOf(owner) ?? (this.core(owner, this.vacant(around, reach)) as Core);
  }

  /** A Unit or, now and then, the player's Core. */
  body(owner: string, cell: Cell): Entity | undefined {
    return (this.dice.chance(0.35) && this.core(owner, cell)) || this.unit(owner, cell);
  }

  obstacle(cell: Cell): void {
    const { board } = this;
    if (board.at(cell).length === 0 && !board.isResource(cell))
      board.obstacles.set(cellKey(cell), cell);
  }

  point(cell: Cell): void {
    const underCore = this.board.at(cell).some(({ kind }) => kind === 'CORE');
    if (!underCore && !this.board.isObstacle(cell)) this.board.points.set(cellKey(cell), cell);
  }

  pile(position: Cell): void {
    if (!this.p.cargoPiles || !this.has('economy') || this.board.isObstacle(position)) return;
    const amount = this.dice.pick([1, 1, 2, 2, 3, 4, 7, 300]);
    this.board.piles.set(cellKey(position), { position, amount });
  }

  /** Any terrain but empty. */
  terrain(cell: Cell): void {
    const roll = this.dice.between(0, 4);
    if (roll < 2) this.obstacle(cell);
    else if (roll < 4) this.point(cell);
    else this.pile(cell);
  }

  /** Gives an object an action, if it has none yet and may take this one. */
  act(entity: Entity | undefined, action: Action): boolean {
    if (!entity || this.actions.has(entity.id)) return false;
    const form = actionForms(entity.kind, this.p).find(({ type }) => type === action.type);
    if (!form || !this.may(entity, form)) return false;
    this.actions.set(entity.id, action);
    return true;
  }

  /** Whether an action is claimed, and is one for this object. */
  may(entity: Entity, { feature, roles, clause }: ActionForm): boolean {
    return (
      (feature === undefined || this.has(feature)) &&
      (clause === undefined || this.referee.applies({ id: clause })) &&
      (roles?.includes(roleOf(entity)) ?? true)
    );
  }

  /** Where an object will be if its move succeeds. */
  goal(entity: Entity): Cell {
    const action = this.actions.get(entity.id);
    const sudden = action?.type === 'START_MOVE' && this.p.migrationTicks === 1;
    if (action?.type === 'MOVE' || sudden) return neighbour(entity.position, action.direction);
    const due = entity.kind === 'CORE' && entity.move_progress === this.p.migrationTicks - 1;
    return due && entity.move_direction
      ? neighbour(entity.position, entity.move_direction)
      : entity.position;
  }

  private someHp(entity: Entity): number {
    const full = maxHp(roleOf(entity), this.p);
    return this.dice.chance(0.4) ? full : this.dice.between(1, full);
  }
}

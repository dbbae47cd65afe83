import { byCell, byId, cellKey } from './geometry.js';
import type { Beacon, Cell, Core, Entity, Pile, Player, Unit, World } from '../messages/index.js';

/** A copy of a world that can be asked questions and changed. It holds no rules. */
export class Board {
  /** The obstacles, by the key of their cell. */
  readonly obstacles = new Map<string, Cell>();
  /** Natural resource cells. */
  readonly points = new Map<string, Cell>();
  /** The piles, by the key of their cell. */
  readonly piles = new Map<string, Pile>();
  /** The one Beacon. */
  readonly beacon: Beacon;
  /** By id, lowest first. */
  readonly players = new Map<string, Player>();
  /** The living, by id. */
  readonly entities = new Map<string, Entity>();
  /** By x, and then by y. */
  private readonly cells = new Map<number, Map<number, readonly Entity[]>>();
  private readonly fleets = new Map<string, Set<Unit>>();
  private readonly cores = new Map<string, Core>();

  /** Copies a world, which is left as it is. */
  constructor(world: World) {
    for (const cell of world.obstacles) this.obstacles.set(cellKey(cell), cell);
    for (const cell of world.resources) this.points.set(cellKey(cell), cell);
    for (const pile of world.piles) this.piles.set(cellKey(pile.position), { ...pile });
    this.beacon = { ...world.beacon };
    for (const player of world.players.toSorted(byId)) this.players.set(player.id, { ...player });
    for (const entity of world.objects.toSorted(byId)) this.add({ ...entity });
  }

  /** Puts an object on its cell. */
  add(entity: Entity): void {
    const { id, owner_id, position } = entity;
    this.entities.set(id, entity);
    this.place(position, [...this.at(position), entity]);
    if (entity.kind === 'CORE') this.cores.set(owner_id, entity);
    else this.fleets.set(owner_id, (this.fleets.get(owner_id) ?? new Set<Unit>()).add(entity));
  }

  /** Takes an object off the board. */
  remove(entity: Entity): void {
    this.lift(entity);
    this.entities.delete(entity.id);
    if (entity.kind === 'CORE') this.cores.delete(entity.owner_id);
    else this.fleets.get(entity.owner_id)?.delete(entity);
  }

  /** Puts an object on another cell. */
  move(entity: Entity, to: Cell): void {
    this.lift(entity);
    entity.position = to;
    this.place(to, [...this.at(to), entity]);
  }

  /** The entities on a cell. */
  at(cell: Cell): readonly Entity[] {
    return this.cells.get(cell[0])?.get(cell[1]) ?? [];
  }

  /** Whether a cell is an obstacle. */
  isObstacle(cell: Cell): boolean {
    return this.obstacles.size > 0 && this.obstacles.has(cellKey(cell));
  }

  /** Whether a cell has a natural point, a pile, or both. */
  isResource(cell: Cell): boolean {
    const key = cellKey(cell);
    return this.points.has(key) || this.piles.has(key);
  }

  /** An object's player. */
  ownerOf({ owner_id }: Entity): Player {
    const player = this.players.get(owner_id);
    if (!player) throw new Error(`No player has the id ${owner_id}.`);
    return player;
  }

  /** A player's Core, if they have one. */
  coreOf(playerId: string): Core | undefined {
    return this.cores.get(playerId);
  }

  /** Every Core on the board. */
  livingCores(): Core[] {
    return [...this.cores.values()];
  }

  /** A player's Units. */
  unitsOf(playerId: string): Unit[] {
    return [...(this.fleets.get(playerId) ?? [])];
  }

  /** The number of a player's Units. */
  population(playerId: string): number {
    return this.fleets.get(playerId)?.size ?? 0;
  }

  /** The object that carries the Beacon. */
  carrier(): Entity | undefined {
    return this.entities.get(this.beacon.carrier_id ?? '');
  }

  /** Whether one of a player's objects carries the Beacon. */
  holdsBeacon(playerId: string): boolean {
    return this.carrier()?.owner_id === playerId;
  }

  /** The board as a world, in which this Tick is next. */
  toWorld(tick: number): World {
    return {
      tick,
      obstacles: [...this.obstacles.values()],
      resources: [...this.points.values()].sort(byCell),
      piles: [...this.piles.values()],
      beacon: this.beacon,
      players: [...this.players.values()],
      objects: [...this.entities.values()],
    };
  }

  private lift(entity: Entity): void {
    const others = this.at(entity.position).filter((other) => other !== entity);
    this.place(entity.position, others);
  }

  private place(cell: Cell, entities: readonly Entity[]): void {
    const column = this.cells.get(cell[0]);
    if (column) column.set(cell[1], entities);
    else this.cells.set(cell[0], new Map<number, readonly Entity[]>().set(cell[1], entities));
  }
}

import type {
  ArenaParameters,
  Cell,
  CoreAction,
  Direction,
  EventBody,
  EventType,
  Pile,
  UnitAction,
  UnitType,
  World,
} from '@rulewright/spec-arena-hero/messages';
import type { Chooser } from './chooser.js';
import { compareCells, keyOf, same, type Bounds } from './grid.js';

/** A player, with what the Tick has to tell them so far. */
export interface Side {
  id: string;
  username: string;
  resources: number;
  respawnAt: number | undefined;
  core: CorePiece | undefined;
  events: EventBody[];
}

interface Body {
  id: string;
  side: Side;
  at: Cell;
  hp: number;
}

export interface CorePiece extends Body {
  kind: 'CORE';
  shield: number;
  action: CoreAction;
  migration?: { direction: Direction; progress: number } | undefined;
  /** The action is turned down because the Core was migrating when plans locked. */
  busy?: boolean;
  /** What happened to its migration in this Tick, after which it may still be restricted. */
  upheavals: ('arrival' | 'failed-move' | 'cancel' | 'failed-start')[];
  /** One entry for each Unit whose death lowered, or could have lowered, its storage. */
  trims: { phase: string; amount: number; capacity: number; at: Cell }[];
  starved?: boolean;
}

export interface UnitPiece extends Body {
  kind: 'UNIT';
  type: UnitType;
  cargo: number;
  action: UnitAction;
}

export type Piece = CorePiece | UnitPiece;

/** What is fixed for the length of a Tick. */
export interface Setting {
  rules: ArenaParameters;
  bounds: Bounds;
  choose: Chooser;
}

/** The private working copy of a world. */
export interface Board extends Setting {
  tick: number;
  obstacles: Map<string, Cell>;
  points: Map<string, Cell>;
  /** Natural points that this Tick's harvests used up. */
  emptied: Cell[];
  piles: Map<string, Pile>;
  beacon: { at: Cell; carrier: Piece | undefined; carriedAtLock: boolean };
  sides: Side[];
  /** Living objects. Those of the input come in id order, which settles every tie. */
  pieces: Piece[];
  usedIds: Set<string>;
}

export function byId(a: { id: string }, b: { id: string }): number {
  return Number(a.id > b.id) - Number(a.id < b.id);
}

function cellMap(cells: readonly Cell[]): Map<string, Cell> {
  return new Map(cells.toSorted(compareCells).map((cell) => [keyOf(cell), [...cell]]));
}

/** Copies a world, sorting every list so that nothing later can depend on the input's order. */
export function setUp(world: World, setting: Setting): Board {
  const sides = world.players.toSorted(byId).map((player): Side => ({
    id: player.id,
    username: player.username,
    resources: player.resources,
    respawnAt: player.respawn_at_tick,
    core: undefined,
    events: [],
  }));
  const pieces = world.objects.toSorted(byId).map((entity): Piece => {
    const { id, hp } = entity;
    const at: Cell = [...entity.position];
    const side = sides.find((candidate) => candidate.id === entity.owner_id);
    if (!side) throw new Error(`Object ${id} has no owner.`);
    const action = { type: 'WAIT' } as const;
    if (entity.kind === 'UNIT') {
      return {
        kind: 'UNIT',
        id,
        side,
        at,
        hp,
        action,
        type: entity.unit_type,
        cargo: entity.cargo ?? 0,
      };
    }
    const { shield, move_direction: direction, move_progress: progress = 0 } = entity;
    const migration = direction && { direction, progress };
    side.core = {
      kind: 'CORE',
      id,
      side,
      at,
      hp,
      action,
      shield,
      migration,
      upheavals: [],
      trims: [],
    };
    return side.core;
  });
  const carrier = pieces.find((piece) => piece.id === world.beacon.carrier_id);
  const piles = world.piles.toSorted((a, b) => compareCells(a.position, b.position));
  return {
    rules: setting.rules,
    bounds: setting.bounds,
    choose: setting.choose,
    tick: world.tick,
    obstacles: cellMap(world.obstacles),
    points: cellMap(world.resources),
    emptied: [],
    piles: new Map(
      piles.map(({ position, amount }) => [keyOf(position), { position: [...position], amount }]),
    ),
    beacon: { at: [...world.beacon.position], carrier, carriedAtLock: carrier !== undefined },
    sides,
    pieces,
    usedIds: new Set([...sides, ...pieces].map(({ id }) => id)),
  };
}

export function cores(board: Board): CorePiece[] {
  return board.pieces.filter((piece) => piece.kind === 'CORE');
}

export function unitsDoing(board: Board, type: UnitAction['type']): UnitPiece[] {
  return board.pieces.filter(
    (piece): piece is UnitPiece => piece.kind === 'UNIT' && piece.action.type === type,
  );
}

export function fleet(board: Board, side: Side): UnitPiece[] {
  return board.pieces.filter(
    (piece): piece is UnitPiece => piece.kind === 'UNIT' && piece.side === side,
  );
}

export function occupants(board: Board, cell: Cell): Piece[] {
  return board.pieces.filter((piece) => same(piece.at, cell));
}

export function isResource(board: Board, cell: Cell): boolean {
  const key = keyOf(cell);
  return board.points.has(key) || board.piles.has(key);
}

export function terrainBars(board: Board, piece: Piece, cell: Cell): boolean {
  return board.obstacles.has(keyOf(cell)) || (piece.kind === 'CORE' && isResource(board, cell));
}

/** Tells an object's owner what it did, by default on the cell where it stands. */
export function report(
  actor: Piece,
  type: EventType,
  fields: Omit<EventBody, 'event_type'> = {},
): void {
  actor.side.events.push({ event_type: type, actor_id: actor.id, position: actor.at, ...fields });
}

import type { Cell, Direction } from '@rulewright/spec-arena-hero/messages';
import { occupants, terrainBars, type Board, type Piece } from './board.js';
import { keyOf, same, step } from './grid.js';

/** One object's wish to enter a neighbouring cell. */
export interface Claim {
  piece: Piece;
  gate: Gate;
  /** Terrain keeps it out. */
  barred: boolean;
  /** An enemy wants to cross the same edge the other way. */
  headOn: boolean;
}

/** A cell that someone wants to enter, with the readings that govern it in this Tick. */
export interface Gate {
  key: string;
  cell: Cell;
  residents: Piece[];
  claims: Claim[];
  /** The claims that compete for its slots. */
  queue: Claim[];
  contested: boolean;
  refusesRelay: boolean;
  refusesJoining: boolean;
}

/** All the movement that a Tick asks for. */
export interface Network {
  board: Board;
  gates: Map<string, Gate>;
  claims: Map<Piece, Claim>;
}

export function isDoomed(claim: Claim): boolean {
  return claim.barred || claim.headOn;
}

export function hasRivals(claims: readonly Claim[]): boolean {
  return claims.some((claim) => claim.piece.side !== claims[0]?.piece.side);
}

/** Groups the Tick's moves by destination, and settles all that needs no other move's outcome. */
export function buildNetwork(board: Board): Network {
  const network: Network = { board, gates: new Map(), claims: new Map() };
  for (const piece of board.pieces) {
    const direction = headingOf(board, piece);
    if (!direction) continue;
    const gate = gateAt(network, step(piece.at, direction));
    const claim = { piece, gate, barred: terrainBars(board, piece, gate.cell), headOn: false };
    gate.claims.push(claim);
    network.claims.set(piece, claim);
  }
  for (const claim of network.claims.values()) {
    claim.headOn = claim.gate.residents.some((resident) => {
      const opposite = network.claims.get(resident);
      return (
        resident.side !== claim.piece.side &&
        opposite !== undefined &&
        same(opposite.gate.cell, claim.piece.at)
      );
    });
  }
  for (const gate of network.gates.values()) {
    gate.contested = hasRivals(gate.claims.filter((claim) => contests(board, claim)));
    gate.queue = gate.claims.filter((claim) => takesSlot(board, claim));
  }
  return network;
}

function headingOf(board: Board, piece: Piece): Direction | undefined {
  if (piece.kind === 'UNIT')
    return piece.action.type === 'MOVE' ? piece.action.direction : undefined;
  const { migration } = piece;
  return migration && migration.progress >= board.rules.migrationTicks
    ? migration.direction
    : undefined;
}

function gateAt({ board, gates }: Network, cell: Cell): Gate {
  const key = keyOf(cell);
  const gate = gates.get(key) ?? {
    key,
    cell,
    residents: occupants(board, cell),
    claims: [],
    queue: [],
    contested: false,
    refusesRelay: board.choose.refuses('relay-into-full-cell', key),
    refusesJoining: board.choose.refuses('joining-stuck-friend', key),
  };
  gates.set(key, gate);
  return gate;
}

function contests({ choose }: Board, { piece, barred, headOn }: Claim): boolean {
  if (barred) return choose.reading('terrain-blocked-claim', piece.id) === 'contests';
  return !headOn || choose.reading('swap-blocked-claim', piece.id) === 'contests';
}

function takesSlot({ choose }: Board, { piece, barred, headOn }: Claim): boolean {
  if (headOn) return false;
  return !barred || choose.reading('terrain-blocked-slot', piece.id) === 'held';
}

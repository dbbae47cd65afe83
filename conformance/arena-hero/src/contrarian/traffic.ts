import type { Piece, Side } from './board.js';
import { isDoomed, type Claim, type Gate, type Network } from './gates.js';
import { keyOf } from './grid.js';

/** One consistent outcome of a Tick's movement. */
export interface Flow {
  moving: Set<Piece>;
  /** Claims that go before lower ids, because a cycle needs them. */
  favoured: ReadonlySet<Claim>;
}

/**
 * Opens every gate wide, then narrows each to what its leavers make room for. Turning a claim away
 * can only narrow the gate behind it, so the outcome is the same in any order.
 */
export function flowThrough(network: Network, favoured: ReadonlySet<Claim>): Flow {
  const hopeful = [...network.claims.values()].filter(
    (claim) => !isDoomed(claim) && !claim.gate.contested,
  );
  const flow: Flow = { moving: new Set(hopeful.map((claim) => claim.piece)), favoured };
  const narrow = (gate: Gate | undefined): void => {
    if (!gate) return;
    for (const claim of gate.queue) {
      const { piece } = claim;
      if (
        !flow.moving.has(piece) ||
        placeInQueue(claim, flow) < slots(network, gate, piece.side, flow)
      )
        continue;
      flow.moving.delete(piece);
      narrow(network.gates.get(keyOf(piece.at)));
    }
  };
  // A swap between full cells also hangs on the far cell's leavers, which one pass can miss.
  for (let before = Infinity; flow.moving.size < before;) {
    before = flow.moving.size;
    network.gates.forEach(narrow);
  }
  return flow;
}

/** How many friends go before a claim. */
export function placeInQueue(claim: Claim, { favoured }: Flow): number {
  return claim.gate.queue.filter((other) => {
    if (other.piece.side !== claim.piece.side) return false;
    if (favoured.has(other) !== favoured.has(claim)) return favoured.has(other);
    return other.piece.id < claim.piece.id;
  }).length;
}

function slots(network: Network, gate: Gate, side: Side, flow: Flow): number {
  const capacity = network.board.rules.cellCapacity;
  const staying = gate.residents.filter((resident) => !flow.moving.has(resident));
  const full = gate.residents.length === capacity;
  const shut =
    staying.some((resident) => resident.side !== side) ||
    (gate.refusesJoining && staying.some((resident) => network.claims.has(resident))) ||
    (full && gate.refusesRelay && staying.length > 0) ||
    (full && hangsOnRefusedSwap(network, gate, flow));
  return shut ? 0 : capacity - staying.length;
}

/** The one gate that all of a cell's leavers head for, if they agree. */
function soleExit(network: Network, gate: Gate, flow: Flow): Gate | undefined {
  const exits = gate.residents
    .filter((resident) => flow.moving.has(resident))
    .map((resident) => network.claims.get(resident)?.gate);
  return exits.every((exit) => exit === exits[0]) ? exits[0] : undefined;
}

function hangsOnRefusedSwap(network: Network, gate: Gate, flow: Flow): boolean {
  const { rules, choose } = network.board;
  const partner = soleExit(network, gate, flow);
  return (
    partner?.residents.length === rules.cellCapacity &&
    soleExit(network, partner, flow) === gate &&
    choose.refuses('swap-between-full-cells', ...[gate.key, partner.key].sort())
  );
}

import { report, type Board } from './board.js';
import { rescueCycles } from './cycles.js';
import { buildNetwork, hasRivals, isDoomed, type Claim, type Network } from './gates.js';
import { flowThrough, placeInQueue, type Flow } from './traffic.js';

/** Resolves Unit moves together with the migrations that are due. */
export function move(board: Board): void {
  const network = buildNetwork(board);
  const flow = rescueCycles(network, flowThrough(network, new Set()));
  for (const [piece, claim] of network.claims) {
    const moved = flow.moving.has(piece);
    if (moved) {
      piece.at = claim.gate.cell;
      report(piece, `${piece.kind}_MOVE_SUCCEEDED`);
    } else {
      report(piece, `${piece.kind}_MOVE_FAILED`, { reason_code: excuse(network, claim, flow) });
    }
    if (piece.kind === 'CORE') {
      piece.migration = undefined;
      piece.upheavals.push(moved ? 'arrival' : 'failed-move');
    }
  }
  board.beacon.at = board.beacon.carrier?.at ?? board.beacon.at;
}

/** A reason that is true of the final outcome, whichever one stopped the claim first. */
function excuse(network: Network, claim: Claim, flow: Flow): string {
  const { board, claims } = network;
  const { piece, gate } = claim;
  const capacity = board.rules.cellCapacity;
  const staying = gate.residents.filter((resident) => !flow.moving.has(resident));
  const enemies = staying.filter((resident) => resident.side !== piece.side);
  const friends = staying.length - enemies.length;
  const stuckFriends = staying.filter(
    (resident) => resident.side === piece.side && claims.has(resident),
  ).length;
  const place = placeInQueue(claim, flow);
  const crowdedOut = place >= capacity - friends;
  const hadSlot = !crowdedOut && !isDoomed(claim) && !gate.contested;
  const relay = hadSlot && gate.refusesRelay && friends > 0 && gate.residents.length === capacity;
  const joining = hadSlot && gate.refusesJoining && stuckFriends > 0;
  const letDown = crowdedOut && place < capacity - friends + stuckFriends;
  const reason = board.choose.reason(
    'move-failure-reason',
    {
      'move-blocked-terrain': claim.barred,
      'move-contested':
        hasRivals(gate.claims) && !gate.claims.some((other) => flow.moving.has(other.piece)),
      'move-swap-blocked': claim.headOn,
      'move-destination-occupied': enemies.length > 0,
      'cell-unit-limit': relay || (crowdedOut && !board.obstacles.has(gate.key)),
      'move-dependency-failed':
        relay || joining || letDown || enemies.some((enemy) => claims.has(enemy)),
    },
    piece.id,
  );
  if (!reason) throw new Error(`The move of ${piece.id} failed for no reason.`);
  return piece.kind === 'CORE' && reason === 'MOVE_BLOCKED_TERRAIN'
    ? 'CORE_DESTINATION_TERRAIN_BLOCKED'
    : reason;
}

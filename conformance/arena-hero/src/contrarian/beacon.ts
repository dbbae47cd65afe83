import { report, type Board, type Piece, type Side } from './board.js';
import { same } from './grid.js';

export function holdsBeacon(board: Board, side: Side): boolean {
  return board.beacon.carrier?.side === side;
}

/** Cuts a shield down to what a player without the Beacon may have. */
export function clampShield({ rules }: Board, { core }: Side): void {
  if (core) core.shield = Math.min(core.shield, rules.shieldCap);
}

export function groundBeacon(board: Board, carrier: Piece): void {
  board.beacon.carrier = undefined;
  board.beacon.at = carrier.at;
  clampShield(board, carrier.side);
}

/** Resolves drops, and then pickups in id order. */
export function handleBeacon(board: Board): void {
  for (const piece of board.pieces) if (piece.action.type === 'DROP_BEACON') drop(board, piece);
  for (const piece of board.pieces) if (piece.action.type === 'PICKUP_BEACON') pickUp(board, piece);
}

function isBusy(piece: Piece): boolean {
  return piece.kind === 'CORE' && piece.busy === true;
}

function fail(board: Board, piece: Piece, verb: 'DROP' | 'PICKUP', reason: string): void {
  if (isBusy(piece) && board.choose.reading('beacon-refusal-event', piece.id) === 'core-event')
    return;
  report(piece, `BEACON_${verb}_FAILED`, { reason_code: reason });
}

function drop(board: Board, piece: Piece): void {
  const reason = board.choose.reason(
    'drop-failure-reason',
    { 'core-moving': isBusy(piece), 'not-beacon-carrier': board.beacon.carrier !== piece },
    piece.id,
  );
  if (reason) {
    fail(board, piece, 'DROP', reason);
    return;
  }
  groundBeacon(board, piece);
  report(piece, 'BEACON_DROPPED');
}

function pickUp(board: Board, piece: Piece): void {
  const hindrance = hindranceFor(board, piece);
  const reason = board.choose.reason(
    'pickup-failure-reason',
    {
      'core-moving': isBusy(piece),
      'already-carried': hindrance === 'already-carried',
      'beacon-not-present': hindrance === 'beacon-not-present',
    },
    piece.id,
  );
  if (reason) {
    fail(board, piece, 'PICKUP', reason);
    return;
  }
  board.beacon.carrier = piece;
  report(piece, 'BEACON_PICKED_UP');
}

function hindranceFor(
  { beacon, choose }: Board,
  piece: Piece,
): 'already-carried' | 'beacon-not-present' | undefined {
  const here = same(beacon.at, piece.at);
  if (!beacon.carrier) {
    if (beacon.carriedAtLock) return choose.reading('pickup-of-just-dropped-beacon', piece.id);
    return here ? undefined : 'beacon-not-present';
  }
  if (!here) return choose.reading('pickup-of-distant-carried-beacon', piece.id);
  return beacon.carriedAtLock
    ? 'already-carried'
    : choose.reading('pickup-after-lost-tie', piece.id);
}

import type { Cell, SeenBeacon, SeenObject, View } from '@rulewright/spec-arena-hero/messages';
import { byId, fleet, type Board, type Piece, type Side } from './board.js';
import { compareCells, keyOf, step } from './grid.js';
import { sightOf } from './sight.js';
import { upkeepFor } from './stats.js';

/** What one player is shown after the Tick. */
export function viewOf(board: Board, side: Side): View {
  const sees = sightOf(board, side);
  const population = fleet(board, side).length;
  const { tier, due } = upkeepFor(board.rules, population);
  const group = (piece: Piece): number =>
    (piece.side === side ? 0 : 2) + (piece.kind === 'CORE' ? 0 : 1);
  const pieces = board.pieces
    .filter((piece) => piece.side === side || sees(piece.at))
    .sort((a, b) => group(a) - group(b) || byId(a, b));
  const barePiles = [...board.piles.values()]
    .map((pile) => pile.position)
    .filter((cell) => !board.points.has(keyOf(cell)));
  return {
    status: side.core ? 'ACTIVE' : 'RESPAWNING',
    ...(side.respawnAt !== undefined && { respawn_at_tick: side.respawnAt }),
    resources: side.resources,
    population,
    ...(board.rules.upkeep && { population_tier: tier, upkeep_next_tick: due }),
    champion_beacon: seenBeacon(board, sees(board.beacon.at)),
    objects: [
      ...batch('OBSTACLE', [...board.obstacles.values()].filter(sees)),
      ...batch('RESOURCE', [...board.points.values(), ...barePiles].filter(sees)),
      ...pieces.map((piece) => seenPiece(board, piece, side)),
    ],
  };
}

function batch(kind: 'OBSTACLE' | 'RESOURCE', cells: Cell[]): SeenObject[] {
  return cells.length === 0 ? [] : [{ kind, positions: cells.sort(compareCells) }];
}

function seenBeacon({ beacon }: Board, visible: boolean): SeenBeacon {
  const { at: position, carrier } = beacon;
  if (!visible) return { position };
  return carrier
    ? { position, status: 'CARRIED', carrier_id: carrier.id }
    : { position, status: 'GROUND' };
}

function seenPiece({ rules, choose }: Board, piece: Piece, viewer: Side): SeenObject {
  const controlled = piece.side === viewer;
  const { id, at: position, hp } = piece;
  if (piece.kind === 'UNIT') {
    const cargo = controlled && piece.type === 'WORKER' && { cargo: piece.cargo };
    return { kind: 'UNIT', id, controlled, position, hp, unit_type: piece.type, ...cargo };
  }
  const { migration } = piece;
  const named = rules.optionalCoreOwners
    ? choose.sends('optional-core-owners', viewer.id)
    : rules.publicCoreOwners;
  return {
    kind: 'CORE',
    id,
    controlled,
    position,
    hp,
    shield: piece.shield,
    state: migration ? 'MOVING' : 'NORMAL',
    ...(named && { owner_username: piece.side.username }),
    ...(migration && {
      move_direction: migration.direction,
      move_progress: migration.progress,
      move_required_ticks: rules.migrationTicks,
      destination: step(position, migration.direction),
    }),
  };
}

import type { Cell } from '@rulewright/spec-arena-hero/messages';
import { cores, occupants, type Board, type Side } from './board.js';
import { keyOf, neighbours, within } from './grid.js';
import { newObjectId } from './ids.js';
import { addUnit } from './production.js';
import { findSite } from './respawn-site.js';

/** Makes one attempt for each player whose wait is over. */
export function respawn(board: Board): void {
  const { choose, tick } = board;
  const survivors = cores(board);
  const due = board.sides.filter((side) => side.respawnAt !== undefined && side.respawnAt <= tick);
  for (const side of choose.arrange('respawn-order', due)) {
    const unlucky =
      choose.reading('respawn-delay', side.id) === 'one-attempt-in-three' &&
      choose.number('delay', side.id) % 3 === 0;
    const anchors =
      choose.reading('respawn-distance-to-newcomers') === 'counted' ? cores(board) : survivors;
    const site = unlucky
      ? undefined
      : findSite(
          board,
          side.id,
          anchors.map((core) => core.at),
        );
    if (site) {
      settle(board, side, site);
    } else {
      side.respawnAt = tick + 1;
      side.events.push({ event_type: 'RESPAWN_DELAYED', reason_code: 'NO_LEGAL_SPAWN' });
    }
  }
}

function settle(board: Board, side: Side, at: Cell): void {
  const { coreHp: hp, shieldCap: shield, startingResources: resources } = board.rules;
  const id = newObjectId(board, side.id, 'CORE');
  side.core = {
    kind: 'CORE',
    id,
    side,
    at,
    hp,
    shield,
    action: { type: 'WAIT' },
    upheavals: [],
    trims: [],
  };
  side.resources = resources;
  side.respawnAt = undefined;
  board.pieces.push(side.core);
  addUnit(board, side, 'WORKER', workerCell(board, side, at));
  side.events.push({
    event_type: 'CORE_RESPAWNED',
    target_id: id,
    position: at,
    values: { resources, workers: 1 },
  });
}

function workerCell(board: Board, side: Side, site: Cell): Cell {
  const { choose } = board;
  if (choose.reading('starting-worker-cell', side.id) === 'core-cell') return site;
  const free = neighbours(site, false).filter(
    (cell) =>
      within(board.bounds, cell) &&
      !board.obstacles.has(keyOf(cell)) &&
      occupants(board, cell).length === 0,
  );
  return free[choose.number('worker', side.id) % free.length] ?? site;
}

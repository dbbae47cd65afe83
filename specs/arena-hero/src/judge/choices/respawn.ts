import { type Blame, freeChoice, shownReading, taking } from '@rulewright/spec';
import type { Core } from '../../messages/index.js';
import { freshIds } from '../../rules/fresh-id.js';
import {
  firstCoreCell,
  firstWorkerCell,
  freeCells,
  inRing,
  inSteps,
  leastFreeCells,
  onPile,
  passableIn,
  respawnCell,
  respawnDistance,
  respawnWorker,
  roomIn,
} from '../../rules/respawn-cell.js';
import { placement, respawnWait, waitLength } from '../../rules/respawn.js';
import { cellKey, distance } from '../../state/geometry.js';
import type { Tick } from '../../state/tick.js';
import { answered, type ArenaJudge, newcomer } from '../answered.js';

/** A wrong cell causes nothing else, since the Tick goes on from the cell that the engine chose. */
const WRONG_CELL: Blame = { reach: 'local', decidedBy: [] };

export const placedOrDelayed = shownReading(placement, (judge: ArenaJudge, owner_id) =>
  newcomer(judge, { kind: 'CORE', owner_id }) ? 'placed' : 'delayed',
);

export const waitLengths = shownReading(waitLength, (judge: ArenaJudge, playerId) => {
  const player = judge.answer?.world.players?.find(({ id }) => id === playerId);
  const later = judge.state.number + judge.decide(respawnWait).ticks + 1;
  return player?.respawn_at_tick === later ? 'next-tick' : 'same-tick';
});

export const coreCells = freeChoice(firstCoreCell, {
  read(judge: ArenaJudge, owner_id, tick) {
    // An old id on a far cell is a new Core that kept it, not an old one that failed to die.
    const old = tick.firstCores.find((core) => core.owner_id === owner_id);
    const seen = old && answered(judge, old.id);
    if (seen && distance(seen.position, old.position) > 2) judge.citeEverywhere(freshIds);
    return (
      newcomer(judge, { kind: 'CORE', owner_id })?.position ?? firstCoreCell(owner_id, tick, judge)
    );
  },
});

export const workerCells = freeChoice(firstWorkerCell, {
  // The Core's cell is checked here too, since a Worker is not blamed for a Core in the wrong place.
  read(judge: ArenaJudge, id, core, tick) {
    const { board } = tick;
    const { owner_id, position } = core;
    const cell =
      newcomer(judge, { kind: 'UNIT', owner_id })?.position ??
      firstWorkerCell(id, core, tick, judge);
    const passable = passableIn(tick, judge);
    const blame = { ...WRONG_CELL, at: judge.now() };
    if (!judge.decide(respawnCell, position, owner_id, board, passable)) {
      const wrong = { field: 'position', expected: 'a legal cell', actual: position };
      judge.differ({ subject: core.id, ...wrong }, respawnCell, blame);
    } else if (!judge.decide(respawnWorker, cell, core, board, roomIn(tick, judge))) {
      const wrong = { field: 'position', expected: 'a legal cell at its Core', actual: cell };
      judge.differ({ subject: id, ...wrong }, respawnWorker, blame);
    }
    if (board.piles.has(cellKey(position))) judge.observe(taking(onPile, 'yes'));
    return cell;
  },
});

/** A Core placed in this Tick may count as living for a later one, or not, and their order is free. */
export function checkDistances(tick: Tick, judge: ArenaJudge): void {
  const { cores: placed = [], at } = tick.respawned ?? {};
  if (placed.length === 0) return;
  const older = tick.board.livingCores().filter((core) => !placed.includes(core));
  if (older.length === 0) return;
  const span = judge.decide(respawnDistance);
  const hadNoRing = (core: Core): boolean =>
    !hasFreeCells(leastFreeCells(span), [...older, ...placed.filter((one) => one !== core)], judge);
  const spaced = new Set(placed.filter(({ position }) => inRing(position, older, span)));
  // The set grows while it is walked, by the Cores that may have been measured from one in it.
  const addFollowers = (): void => {
    for (const earlier of spaced) {
      for (const core of placed)
        if (inRing(core.position, [...older, earlier], span)) spaced.add(core);
    }
  };
  addFollowers();
  for (const core of placed) if (!spaced.has(core) && hadNoRing(core)) spaced.add(core);
  addFollowers();
  for (const core of placed.filter((one) => !spaced.has(one))) {
    const expected = `${inSteps(span)} from the nearest Core`;
    const mismatch = { subject: core.id, field: 'position', expected, actual: core.position };
    judge.differ(mismatch, respawnDistance, { ...WRONG_CELL, at });
  }
}

function hasFreeCells(count: number, cores: readonly Core[], judge: ArenaJudge): boolean {
  const free = new Set<string>();
  for (const cell of freeCells(cores, judge.state, judge)) {
    if (free.add(cellKey(cell)).size >= count) return true;
  }
  return false;
}

import { type Clause, freeChoice } from '@rulewright/spec';
import type { ArenaParameters } from '../../parameters.js';
import { afterMovement } from '../../rules/attacks.js';
import { citeAll } from '../../rules/cite-all.js';
import { coreTerrain, migrationAmongUnits, migrationArrival } from '../../rules/migration.js';
import {
  moveCapacity,
  moveChain,
  moveContested,
  moveCycle,
  moveDependency,
  moveEnemySwap,
  moveObstacle,
  moveOccupied,
  moveSharing,
  moveStep,
} from '../../rules/movement.js';
import { settleMoves } from '../../rules/settle-moves.js';
import { sameCell } from '../../state/geometry.js';
import { friends, type Intent, type MoveGraph } from '../../state/move-graph.js';
import { answered, type ArenaJudge } from '../answered.js';

type Failed = ReadonlySet<Intent>;

/** Settles a group of moves under the readings that leave the movers where the answer has them. */
export const settledMoves = freeChoice(settleMoves, {
  read: (judge: ArenaJudge, group) =>
    judge.explore({
      work: () => settleMoves(group, judge),
      misfit: (failed) => group.intents.filter((one) => endsElsewhere(one, failed, judge)).length,
      key: (failed) => group.intents.map((one) => Number(failed.has(one))).join(''),
    }),

  // Blame goes to what is cited first, so a mover that only followed a wrong move is cited last.
  check(judge, failed, group) {
    const misled = (intent: Intent): number =>
      Number(group.outOf(intent.to).some((ahead) => endsElsewhere(ahead, failed, judge))) +
      Number(group.heldUp(intent, failed));
    for (const intent of group.intents.toSorted((a, b) => misled(a) - misled(b))) {
      citeMove(intent, group, failed, judge);
    }
  },
});

/** Whether the answer has the mover somewhere other than this outcome leaves it. */
function endsElsewhere(intent: Intent, failed: Failed, judge: ArenaJudge): boolean {
  const seen = answered(judge, intent.mover.id)?.position;
  const end = failed.has(intent) ? intent.mover.position : intent.destination;
  return seen !== undefined && !sameCell(seen, end);
}

function citeMove(intent: Intent, graph: MoveGraph, failed: Failed, judge: ArenaJudge): void {
  const { mover, barred, to } = intent;
  const isCore = mover.kind === 'CORE';
  const fails = failed.has(intent);
  const earlier = judge.state.changes.get(to) ?? [];
  const deciding = [
    isCore ? migrationArrival : moveStep,
    ...(fails
      ? [whatStopped(intent, graph, failed, judge.parameters)]
      : whatAllowed(intent, graph, failed)),
    isCore && !barred && (fails || graph.intents.length > 1) && migrationAmongUnits,
    ...earlier.map(({ clause }) => clause !== afterMovement && !barred && clause),
  ];
  citeAll(judge, deciding, [mover.id, 'position']);
}

function whatStopped(
  intent: Intent,
  graph: MoveGraph,
  failed: Failed,
  p: ArenaParameters,
): Clause<ArenaParameters> {
  if (intent.barred) return intent.mover.kind === 'CORE' ? coreTerrain : moveObstacle;
  if (graph.swapsWithEnemy(intent)) return moveEnemySwap;
  const idle = graph.stayers(intent, new Set());
  if (idle.some((one) => !friends(one, intent.mover))) return moveOccupied;
  if (graph.rivals(intent).length > 0) return moveContested;
  const ahead = graph.into(intent.to).indexOf(intent);
  const crowded = idle.length + ahead >= p.cellCapacity;
  return !crowded && graph.heldUp(intent, failed) ? moveDependency : moveCapacity;
}

function whatAllowed(
  intent: Intent,
  graph: MoveGraph,
  failed: Failed,
): (Clause<ArenaParameters> | false)[] {
  const entrants = graph.into(intent.to);
  const stayers = graph.stayers(intent, failed);
  return [
    (entrants.length > 1 || stayers.length > 0) && moveSharing,
    stayers.length < intent.occupants.length && moveChain,
    entrants.some((other) => failed.has(other) && friends(other.mover, intent.mover)) &&
      moveCapacity,
    graph.onCycle(intent, failed) && moveCycle,
  ];
}

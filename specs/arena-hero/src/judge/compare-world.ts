import { type Blame, type Clause, same } from '@rulewright/spec';
import type { AnsweredEntity, AnsweredWorld, Cell, Entity } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import { freshIds } from '../rules/fresh-id.js';
import { nextTick, untouched } from '../rules/world.js';
import { cellKey } from '../state/geometry.js';
import type { Tick } from '../state/tick.js';
import type { ArenaJudge } from './answered.js';

/** Holds an answer's world against the board. Parts of unclaimed features are absent from it. */
export function compareWorld(tick: Tick, world: AnsweredWorld, judge: ArenaJudge): void {
  const { board } = tick;
  const { features } = judge;
  const check: Check = (subject, field, expected, actual, blame, otherwise = untouched) => {
    if (!same(expected, actual))
      judge.differ({ subject, field, expected, actual }, otherwise, blame);
  };
  const apart: Blame = { reach: 'apart', decidedBy: [] };
  check('world', 'tick', judge.decide(nextTick, tick.number), world.tick, apart, nextTick);

  const present = (cells: Iterable<Cell>): Entry[] => [...cells].map((at) => [cellKey(at), true]);
  if (world.obstacles) {
    const lenient: Check = (subject, field, expected, actual) =>
      check(subject, field, expected, actual, apart);
    compareCells('obstacle', present(board.obstacles.values()), present(world.obstacles), lenient);
  }
  if (features.has('economy')) {
    const amounts = (piles: Iterable<{ position: Cell; amount: number }>): Entry[] =>
      [...piles].map(({ position, amount }) => [cellKey(position), amount]);
    compareCells('point', present(board.points.values()), present(world.resources ?? []), check);
    compareCells('pile', amounts(board.piles.values()), amounts(world.piles ?? []), check);
  }
  if (features.has('beacon')) {
    check('Beacon', 'carrier_id', board.beacon.carrier_id, world.beacon?.carrier_id);
    check('Beacon', 'position', board.beacon.position, world.beacon?.position);
  }
  compareObjects(tick, world.objects ?? [], judge, check);
  comparePlayers(tick, world, judge, check);
}

type Check = (
  subject: string,
  field: string,
  expected: unknown,
  actual: unknown,
  blame?: Blame,
  otherwise?: Clause<ArenaParameters>,
) => void;

type Entry = [string, unknown];

/** An amount that is left out is 0. */
function checkAmount(
  id: string,
  field: string,
  expected: number,
  actual: unknown,
  check: Check,
): void {
  if (expected !== (actual ?? 0)) check(id, field, expected, actual);
}

function compareCells(field: string, expected: Entry[], actual: Entry[], check: Check): void {
  const due = new Map(expected);
  const seen = new Set<string>();
  for (const [cell, value] of actual) {
    check(cell, field, due.get(cell), seen.has(cell) ? 'two entries' : value);
    seen.add(cell);
  }
  for (const [cell, value] of due) if (!seen.has(cell)) check(cell, field, value, undefined);
}

function compareObjects(
  tick: Tick,
  objects: AnsweredEntity[],
  judge: ArenaJudge,
  check: Check,
): void {
  const { board, knownIds } = tick;
  const existence = (id: string, owner: string): Blame => ({
    decidedBy: [
      [id, 'exists'],
      [id, 'hp'],
      ...(knownIds.has(id) ? [] : [[owner, 'newcomers'] as const]),
    ],
  });
  const seen = new Set<string>();
  for (const actual of objects) {
    const { id, owner_id } = actual;
    const expected = board.entities.get(id);
    const makesIds = judge.features.has('economy') || judge.features.has('respawn');
    if (!knownIds.has(id) && unjudged(owner_id, tick, judge)) continue;
    if (seen.has(id)) {
      const blame = { decidedBy: [], at: { phase: 0, step: 0 } };
      check(id, 'entries', 1, 2, blame, makesIds ? freshIds : untouched);
    } else if (expected) compareFields(expected, actual, judge, check);
    else check(id, 'exists', false, true, existence(id, owner_id));
    seen.add(id);
  }
  for (const { id, owner_id } of board.entities.values()) {
    if (!seen.has(id)) check(id, 'exists', true, false, existence(id, owner_id));
  }
}

function compareFields(
  expected: Entity,
  actual: AnsweredEntity,
  judge: ArenaJudge,
  check: Check,
): void {
  const { features } = judge;
  const { id } = expected;
  // An engine that never changes HP or shield need not carry them along.
  const vital = (field: 'hp' | 'shield', value: number): void => {
    const changes = features.has('combat') || features.has('economy');
    const needed = changes || (field === 'shield' && features.has('beacon'));
    if (needed || actual[field] !== undefined) check(id, field, value, actual[field]);
  };
  check(id, 'kind', expected.kind, actual.kind);
  check(id, 'owner_id', expected.owner_id, actual.owner_id);
  check(id, 'position', expected.position, actual.position);
  vital('hp', expected.hp);
  if (expected.kind === 'UNIT') {
    check(id, 'unit_type', expected.unit_type, actual.unit_type);
    const carries = features.has('economy') && expected.unit_type === 'WORKER';
    if (carries) checkAmount(id, 'cargo', expected.cargo ?? 0, actual.cargo, check);
    return;
  }
  vital('shield', expected.shield);
  if (!features.has('migration')) return;
  check(id, 'move_direction', expected.move_direction, actual.move_direction);
  check(id, 'move_progress', expected.move_progress, actual.move_progress);
}

function comparePlayers(tick: Tick, world: AnsweredWorld, judge: ArenaJudge, check: Check): void {
  const { features } = judge;
  const counts = ({ id }: { id: string }): boolean => !unjudged(id, tick, judge);
  const listed = (players: Iterable<{ id: string }>): Entry[] =>
    [...players].filter(counts).map(({ id }) => [id, true]);
  compareCells('listed', listed(tick.board.players.values()), listed(world.players ?? []), check);
  for (const actual of (world.players ?? []).filter(counts)) {
    const expected = tick.board.players.get(actual.id);
    if (!expected) continue;
    const { id } = expected;
    check(id, 'username', expected.username, actual.username ?? expected.username);
    if (features.has('economy'))
      checkAmount(id, 'resources', expected.resources, actual.resources, check);
    if (!features.has('respawn')) continue;
    check(id, 'respawn_at_tick', expected.respawn_at_tick, actual.respawn_at_tick);
  }
}

/** Without `respawn`, what a player gets after losing the Core is not judged. */
function unjudged(playerId: string, { defeated }: Tick, { features }: ArenaJudge): boolean {
  return defeated.has(playerId) && !features.has('respawn');
}

import { groupBy, isRecord } from '@rulewright/spec';
import type { Cell, Core, Entity, Input, Unit } from '@rulewright/spec-arena-hero';
import {
  cellKey,
  distance,
  neighbour,
  sameCell,
  shifted,
} from '@rulewright/spec-arena-hero/toolkit';
import {
  cellsIn,
  cornersOf,
  isCell,
  isDirection,
  ordersIn,
  unitActions,
} from '../scenes/inputs.js';
import { type Edit, moving, removeObjects, removePlayer, runsOf, twin } from './edits.js';
import { SIDELINES } from './idle-beacon.js';

/** An id that is unlikely to be in a scene. Readable ids are given out later. */
const SPARE_ID = 'f0f0f0f0-f0f0-4f0f-8f0f-f0f0f0f0f0f0';

/** Edits that take something out. */
export function* removals(input: Input): Generator<Edit> {
  const { world, plans } = input;
  const acting = new Set(ordersIn(input).map(({ actor }) => actor));
  const units = world.objects.filter(({ kind }) => kind === 'UNIT');
  const idle = units.filter(({ id }) => !acting.has(id));
  for (const { id } of world.players) yield (copy) => removePlayer(copy, id);
  for (const list of ['obstacles', 'resources', 'piles'] as const)
    yield (copy) => (copy.world[list] = []);
  for (const index of plans.keys()) yield (copy) => copy.plans.splice(index, 1);
  for (const fleet of groupBy(idle, ({ owner_id }) => owner_id).values()) {
    // In a large fleet one idle Unit is as good as another, so a few runs of each length will do.
    const runs = [...groupBy(runsOf(fleet), ({ length }) => length).values()];
    const some = fleet.length > 12 ? runs.flatMap((alike) => alike.slice(0, 3)) : runs.flat();
    for (const run of some) yield (copy) => removeObjects(copy, run);
  }
  for (const run of runsOf(units.filter(({ id }) => acting.has(id))))
    yield (copy) => removeObjects(copy, run);

  for (const [index, submission] of plans.entries()) {
    const at = (copy: Input): typeof submission => copy.plans[index] as typeof submission;
    for (const id of Object.keys(unitActions(submission))) {
      yield (copy) => Reflect.deleteProperty(unitActions(at(copy)), id);
    }
    for (const field of isRecord(submission.plan) ? Object.keys(submission.plan) : []) {
      if (field !== 'tick') yield (copy) => Reflect.deleteProperty(at(copy).plan as object, field);
    }
    yield (copy) => (at(copy).source = 'AGENT');
  }
  for (const list of ['obstacles', 'resources', 'piles'] as const) {
    for (const run of runsOf([...world[list].keys()]))
      yield (copy) => copy.world[list].splice(run[0] ?? 0, run.length);
  }
  for (const position of SIDELINES) yield (copy) => (copy.world.beacon = { position });
  yield (copy) => delete copy.world.beacon.carrier_id;
}

/** Edits that let fewer objects play the same parts. */
export function* recastings(input: Input): Generator<Edit> {
  const { world } = input;
  const units = world.objects.filter((one): one is Unit => one.kind === 'UNIT');
  const cores = world.objects.filter((one): one is Core => one.kind === 'CORE');
  for (const from of cores) {
    for (const to of cores) if (from !== to) yield (copy) => annex(copy, from, to);
  }
  for (const { actor, action } of ordersIn(input)) {
    const attacker = units.find(({ id }) => id === actor);
    const cell = attacker && aimOf(attacker, action);
    for (const victim of world.objects.filter((one) => cell && distance(one.position, cell) <= 1)) {
      for (const shieldFirst of victim.kind === 'CORE' ? [true, false] : [false]) {
        yield (copy) => {
          removeObjects(copy, [{ id: actor }]);
          if (victim.id !== actor) weaken(twin(copy, victim), shieldFirst);
        };
      }
    }
  }
  for (const unit of units.filter(({ cargo }) => cargo)) {
    yield (copy) => {
      removeObjects(copy, [unit]);
      for (const player of copy.world.players)
        if (player.id === unit.owner_id) player.resources += unit.cargo ?? 0;
    };
  }
  // Of a large fleet, only its size matters: a step of upkeep or of price can go at once.
  for (const core of cores) {
    const fleet = units.filter(({ owner_id }) => owner_id === core.owner_id);
    for (const keep of [20, 21, 19, 25, 40].filter((count) => count < fleet.length - 1)) {
      for (const starved of [false, true]) {
        yield (copy) => {
          removeObjects(
            copy,
            fleet
              .filter(({ id }) => !JSON.stringify(input.plans).includes(id))
              .slice(0, fleet.length - keep),
          );
          if (starved) Object.assign(twin(copy, core), { hp: 1, shield: 0 });
        };
      }
    }
  }
  for (const unit of units.length > 12 ? [] : units) {
    for (const core of cores) {
      for (const frail of [false, true]) yield (copy) => standIn(copy, core, unit, frail);
    }
  }
  for (const core of cores) if (core.move_direction) yield (copy) => understudy(copy, core);
  for (const { position } of world.objects.length > 12 ? [] : world.objects)
    yield (copy) => petrify(copy, position);
}

/** An obstacle takes the place of all that stands on a cell. A Core that is still needed moves off. */
function petrify(input: Input, cell: Cell): void {
  const [, edge] = cornersOf(cellsIn(input));
  const there = input.world.objects.filter(({ position }) => sameCell(position, cell));
  removeObjects(
    input,
    there.filter(({ kind }) => kind === 'UNIT'),
  );
  for (const { kind, owner_id } of there) {
    const [core, ...units] = input.world.objects
      .filter((one) => one.owner_id === owner_id)
      .sort((a, b) => a.kind.localeCompare(b.kind));
    if (units.length === 0) removePlayer(input, owner_id);
    else if (core && kind === 'CORE') core.position = shifted(edge, [1, 0]);
  }
  input.world.obstacles.push(cell);
  if (sameCell(cell, [0, 0])) moving((one) => shifted(one, [1, 1]))(input);
}

function aimOf(
  attacker: Unit,
  { type, direction, expected_cell }: Record<string, unknown>,
): Cell | undefined {
  if (type === 'SWEEP' && isDirection(direction)) return neighbour(attacker.position, direction);
  return isCell(expected_cell) ? expected_cell : undefined;
}

function weaken(victim: Entity, shieldFirst: boolean): void {
  if (victim.kind === 'CORE' && shieldFirst) victim.shield--;
  else victim.hp--;
}

/** One player takes over another's Units, whose own Core goes. */
function annex(input: Input, from: Core, to: Core): void {
  const heir = input.plans.find(({ player_id }) => player_id === to.owner_id);
  for (const one of input.world.objects)
    if (one.kind === 'UNIT' && one.owner_id === from.owner_id) one.owner_id = to.owner_id;
  for (const submission of input.plans.filter(({ player_id }) => player_id === from.owner_id)) {
    if (!heir) submission.player_id = to.owner_id;
    else if (isRecord(heir.plan))
      heir.plan.unit_actions = { ...unitActions(heir), ...unitActions(submission) };
  }
  removePlayer(input, from.owner_id);
}

/** A Unit makes the move of a migrating Core, and takes its id for that. The Core stands aside. */
function understudy(input: Input, core: Core): void {
  const { id, owner_id, position, move_direction: direction } = core;
  const { world, plans } = input;
  const [, edge] = cornersOf(cellsIn(input));
  const aside = { id: SPARE_ID, position: shifted(edge, [1, 1]) };
  Object.assign(twin(input, core), aside, { move_direction: undefined, move_progress: undefined });
  world.objects.push({ kind: 'UNIT', unit_type: 'VANGUARD', id, owner_id, position, hp: 1 });
  const move = { [id]: { type: 'MOVE', direction } };
  const own = plans.findLast(({ player_id }) => player_id === owner_id);
  if (own && isRecord(own.plan)) own.plan.unit_actions = { ...unitActions(own), ...move };
  else
    plans.push({
      player_id: owner_id,
      source: 'AGENT',
      plan: { tick: world.tick, unit_actions: move },
    });
}

/** A Core, which must be somewhere anyway, takes the place of a Unit. */
function standIn(input: Input, core: Core, unit: Unit, frail: boolean): void {
  const own = ordersIn(input).find(({ actor }) => actor === unit.id);
  const shared = ['PICKUP_BEACON', 'DROP_BEACON', 'HEAL'].includes(String(own?.action.type));
  const { world } = input;
  removeObjects(input, [unit]);
  Object.assign(
    twin(input, core),
    { position: unit.position },
    frail && { hp: unit.hp, shield: 0 },
  );
  world.resources = world.resources.filter((cell) => cellKey(cell) !== cellKey(unit.position));
  if (world.beacon.carrier_id === unit.id) world.beacon.carrier_id = core.id;
  if (shared && own && core.owner_id === unit.owner_id)
    Object.assign(own.submission.plan as object, { core_action: own.action });
  for (const { action } of ordersIn(input)) {
    if (action.target_id === unit.id) action.target_id = core.id;
    else if (
      action.target_id === core.id &&
      isCell(action.expected_cell) &&
      sameCell(action.expected_cell, core.position)
    ) {
      action.expected_cell = unit.position;
    }
  }
}

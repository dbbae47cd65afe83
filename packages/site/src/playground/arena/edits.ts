// Changes to an Arena Hero input. Each works in place, and keeps plans and the Beacon in step.
import { isRecord, recordOf } from '@rulewright/spec';
import type {
  ArenaParameters,
  Cell,
  Entity,
  Input,
  Player,
  UnitType,
} from '@rulewright/spec-arena-hero';
import { maxHp, sameCell } from '@rulewright/spec-arena-hero/toolkit';

export type Ground = 'obstacle' | 'point' | 'pile';

/** How far from the action a Core is put for a side that has only Units. */
const AWAY = 20;

/** An id that sorts after those that this has made before, and is not in use. */
export function freshId(input: Input, first: string): string {
  const text = JSON.stringify(input);
  for (let n = 1; ; n++) {
    const id = `${first}${n.toString(16).padStart(7, '0')}-eeee-4eee-8eee-eeeeeeeeeeee`;
    if (!text.includes(id)) return id;
  }
}

export const objectsAt = ({ world }: Input, cell: Cell): Entity[] =>
  world.objects.filter(({ position }) => sameCell(position, cell));

function playerCalled(input: Input, username: string): Player {
  const known = input.world.players.find((one) => one.username === username);
  const player = known ?? { id: freshId(input, 'f'), username, resources: 0 };
  if (!known) input.world.players.push(player);
  return player;
}

/** Adds a Unit, and a Core for it if there is none; or puts a side's Core there. Gives its id. */
export function place(
  input: Input,
  role: UnitType | 'CORE',
  username: string,
  cell: Cell,
  p: ArenaParameters,
): string {
  const { objects } = input.world;
  const player = playerCalled(input, username);
  const common = (): Pick<Entity, 'id' | 'owner_id' | 'hp'> => ({
    id: freshId(input, 'e'),
    owner_id: player.id,
    hp: maxHp(role, p),
  });
  let core = objects.find(({ kind, owner_id }) => kind === 'CORE' && owner_id === player.id);
  if (!core) {
    const lowest = objects.reduce((y, { position }) => Math.max(y, position[1]), cell[1]);
    core = {
      kind: 'CORE',
      ...common(),
      hp: p.coreHp,
      shield: p.shieldCap,
      position: [cell[0], lowest + AWAY],
    };
    objects.push(core);
    delete player.respawn_at_tick;
  }
  if (role === 'CORE') {
    relocate(input, core, cell);
    return core.id;
  }
  const unit: Entity = {
    kind: 'UNIT',
    ...common(),
    position: cell,
    unit_type: role,
    ...(role === 'WORKER' && { cargo: 0 }),
  };
  objects.push(unit);
  return unit.id;
}

export function relocate({ world }: Input, entity: Entity, cell: Cell): void {
  entity.position = cell;
  if (world.beacon.carrier_id === entity.id) world.beacon.position = cell;
}

/** A Core takes its player with it, and all that the player has. */
export function remove(input: Input, entity: Entity): void {
  const { world } = input;
  setAction(input, entity, undefined);
  const whole = entity.kind === 'CORE';
  world.objects = world.objects.filter((one) =>
    whole ? one.owner_id !== entity.owner_id : one !== entity,
  );
  if (whole) {
    world.players = world.players.filter(({ id }) => id !== entity.owner_id);
    input.plans = input.plans.filter(({ player_id }) => player_id !== entity.owner_id);
  }
  if (!world.objects.some(({ id }) => id === world.beacon.carrier_id))
    delete world.beacon.carrier_id;
}

/** Lays something on a cell, or takes it away if it is there. A pile may lie on a point. */
export function toggleGround({ world }: Input, ground: Ground, cell: Cell): void {
  const toggled = (cells: Cell[]): Cell[] => {
    const others = cells.filter((one) => !sameCell(one, cell));
    return others.length < cells.length ? others : [...cells, cell];
  };
  if (ground === 'obstacle') world.obstacles = toggled(world.obstacles);
  else if (ground === 'point') world.resources = toggled(world.resources);
  else {
    const others = world.piles.filter(({ position }) => !sameCell(position, cell));
    world.piles =
      others.length < world.piles.length ? others : [...others, { position: cell, amount: 2 }];
  }
}

/** Takes the last object off a cell, or else all that lies on it. */
export function erase(input: Input, cell: Cell): void {
  const { world } = input;
  const top = objectsAt(input, cell).at(-1);
  if (top) return remove(input, top);
  world.obstacles = world.obstacles.filter((one) => !sameCell(one, cell));
  world.resources = world.resources.filter((one) => !sameCell(one, cell));
  world.piles = world.piles.filter(({ position }) => !sameCell(position, cell));
}

function plansOf({ plans }: Input, { owner_id }: Entity): Record<string, unknown>[] {
  return plans.flatMap(({ player_id, plan }) =>
    player_id === owner_id && isRecord(plan) ? [plan] : [],
  );
}

/** What the last plan that names an object tells it to do. */
export function actionOf(input: Input, entity: Entity): Record<string, unknown> {
  const actions = plansOf(input, entity).map((plan) =>
    entity.kind === 'CORE' ? plan.core_action : recordOf(plan.unit_actions)[entity.id],
  );
  return recordOf(actions.findLast(Boolean));
}

/** Takes an object out of its owner's plans, and gives it an action in the last of them. */
export function setAction(input: Input, entity: Entity, action: object | undefined): void {
  for (const plan of plansOf(input, entity)) {
    if (entity.kind === 'CORE') delete plan.core_action;
    else Reflect.deleteProperty(recordOf(plan.unit_actions), entity.id);
  }
  if (!action) return;
  const known = plansOf(input, entity).at(-1);
  const plan: Record<string, unknown> = known ?? { tick: input.world.tick };
  if (!known) input.plans.push({ player_id: entity.owner_id, source: 'AGENT', plan });
  if (entity.kind === 'CORE') plan.core_action = action;
  else plan.unit_actions = { ...recordOf(plan.unit_actions), [entity.id]: action };
}

/** An action with a direction or a target, aimed at a cell. */
export function aimed(
  input: Input,
  actor: Entity,
  type: string,
  cell: Cell,
  p: ArenaParameters,
): object {
  const [dx, dy] = [cell[0] - actor.position[0], cell[1] - actor.position[1]];
  if (type !== 'SHOOT') {
    const direction =
      Math.abs(dx) >= Math.abs(dy) ? (dx < 0 ? 'LEFT' : 'RIGHT') : dy < 0 ? 'UP' : 'DOWN';
    return { type, direction };
  }
  const target_id =
    objectsAt(input, cell).at(-1)?.id ?? (p.cellShots ? undefined : freshId(input, 'd'));
  return { type, target_id, expected_cell: cell };
}

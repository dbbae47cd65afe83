import { isRecord } from '@rulewright/spec';
import type { Cell, Direction, Input, Submission } from '@rulewright/spec-arena-hero';
import {
  DIRECTIONS,
  neighbour,
  offset,
  sameCell,
  STEPS,
} from '@rulewright/spec-arena-hero/toolkit';

/** An action as it stands in a plan, which may be malformed. */
export interface Order {
  /** The id of the Unit or Core. */
  actor: string;
  action: Record<string, unknown>;
  submission: Submission;
}

export const isCell = (value: unknown): value is Cell =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isSafeInteger);

export const isDirection = (value: unknown): value is Direction =>
  DIRECTIONS.some((one) => one === value);

/** The `unit_actions` of a plan, if it has any that can be read. */
export function unitActions({ plan }: Submission): Record<string, unknown> {
  return isRecord(plan) && isRecord(plan.unit_actions) ? plan.unit_actions : {};
}

/** Every action in every plan. Changing one changes the input. */
export function ordersIn({ world, plans }: Input): Order[] {
  const orders: Order[] = [];
  for (const submission of plans) {
    const { plan, player_id } = submission;
    const core = world.objects.find((one) => one.kind === 'CORE' && one.owner_id === player_id);
    const entries = Object.entries(unitActions(submission));
    if (isRecord(plan)) entries.push([core?.id ?? '', plan.core_action]);
    for (const [actor, action] of entries)
      if (isRecord(action)) orders.push({ actor, action, submission });
  }
  return orders;
}

/** The cells on which something stands or lies, or at which something aims. Not the Beacon's. */
export function cellsIn(input: Input): Cell[] {
  const { objects, obstacles, resources, piles } = input.world;
  const positions = new Map(objects.map(({ id, position }) => [id, position]));
  const destinations = new Map<string, Cell>();
  for (const one of objects) {
    if (one.kind === 'CORE' && one.move_direction)
      destinations.set(one.id, neighbour(one.position, one.move_direction));
  }
  const aimed: Cell[] = [];
  for (const { actor, action } of ordersIn(input)) {
    const { direction, expected_cell } = action;
    if (isCell(expected_cell)) aimed.push(expected_cell);
    if (!isDirection(direction)) continue;
    // A Core that arrives may set out again from there.
    for (const from of [positions.get(actor), destinations.get(actor)])
      if (isCell(from)) aimed.push(neighbour(from, direction));
  }
  const terrain = [...obstacles, ...resources, ...piles.map(({ position }) => position)];
  return [...positions.values(), ...terrain, ...aimed, ...destinations.values()];
}

/** The least and the greatest corner of the rectangle around some cells. */
export function cornersOf(cells: readonly Cell[]): [Cell, Cell] {
  const extreme = (pick: (a: number, b: number) => number, axis: 0 | 1): number =>
    cells.reduce((most, cell) => pick(most, cell[axis]), cells[0]?.[axis] ?? 0);
  return [
    [extreme(Math.min, 0), extreme(Math.min, 1)],
    [extreme(Math.max, 0), extreme(Math.max, 1)],
  ];
}

/** The eight ways to turn and mirror the grid about the origin, the identity first. */
export const SYMMETRIES: readonly ((cell: Cell) => Cell)[] = [false, true].flatMap((swap) =>
  [1, -1].flatMap((sx) =>
    [1, -1].map((sy) => ([x, y]: Cell): Cell => [(swap ? y : x) * sx + 0, (swap ? x : y) * sy + 0]),
  ),
);

/** Moves every cell of an input, in place. */
export function mapCells(input: Input, move: (cell: Cell) => Cell): Input {
  const { world } = input;
  world.obstacles = world.obstacles.map(move);
  world.resources = world.resources.map(move);
  for (const thing of [...world.objects, ...world.piles, world.beacon])
    thing.position = move(thing.position);
  for (const { action } of ordersIn(input)) {
    if (isCell(action.expected_cell)) action.expected_cell = move(action.expected_cell);
  }
  return input;
}

/** Turns or mirrors an input about the origin, in place, with all of its directions. */
export function turn(input: Input, symmetry: (cell: Cell) => Cell): Input {
  const turned = (direction: Direction): Direction =>
    directionOf([0, 0], symmetry(STEPS[direction])) ?? direction;
  for (const one of input.world.objects) {
    if (one.kind === 'CORE' && one.move_direction) one.move_direction = turned(one.move_direction);
  }
  for (const { action } of ordersIn(input)) {
    if (isDirection(action.direction)) action.direction = turned(action.direction);
  }
  return mapCells(input, symmetry);
}

/** The direction of one step between two cells, if they are neighbours. */
export function directionOf(from: Cell, to: Cell): Direction | undefined {
  return DIRECTIONS.find((one) => sameCell(STEPS[one], offset(from, to)));
}

const UUIDS = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

/** Every id in an input, even those of things that do not exist. Not the nil UUID. */
export function idsIn(input: Input): string[] {
  return [...new Set(JSON.stringify(input).match(UUIDS))].filter((id) => /[^0-]/.test(id));
}

/** A copy with other ids. */
export function renamed<T>(value: T, names: ReadonlyMap<string, string>): T {
  return JSON.parse(JSON.stringify(value).replace(UUIDS, (id) => names.get(id) ?? id)) as T;
}

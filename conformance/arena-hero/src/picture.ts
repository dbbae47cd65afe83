import { type Grid, groupBy, type Picture } from '@rulewright/spec';
import type {
  Answer,
  ArenaParameters,
  Cell,
  Entity,
  Input,
  Submission,
} from '@rulewright/spec-arena-hero';
import {
  Board,
  byId,
  CANONICAL_UUID,
  cellKey,
  planFlaws,
  roleOf,
  sameCell,
} from '@rulewright/spec-arena-hero/toolkit';
import { isCell, isDirection, ordersIn } from './scenes/inputs.js';

const ARROWS = { UP: '↑', DOWN: '↓', LEFT: '←', RIGHT: '→' };
const TITLES = { CORE: 'Core', WORKER: 'Worker', VANGUARD: 'Vanguard', RANGER: 'Ranger' };

/** An input as a board with a legend, and notes on what the board cannot show. */
export function picture(input: Input, p: ArenaParameters, judged?: { answer: Answer }): Picture {
  const { world, plans } = input;
  const board = new Board(world);
  const objects = world.objects.toSorted(byId);
  const players = [...board.players.values()];
  const names = Object.fromEntries(players.map(({ id, username }) => [id, username]));
  const newcomers = (judged?.answer.world.objects ?? []).filter(
    ({ id }) => !board.entities.has(id) && !board.players.has(id) && CANONICAL_UUID.test(id),
  );
  for (const [name, [one, ...alike]] of groupBy(
    newcomers,
    ({ owner_id, unit_type }) =>
      `new ${names[owner_id] ?? owner_id} ${Reflect.get(TITLES, unit_type ?? 'CORE') ?? 'object'}`,
  )) {
    if (one && alike.length === 0) names[one.id] = name;
  }
  const glyphs = new Map<string, string>();
  for (const one of objects) {
    const role = roleOf(one);
    const peers = objects.filter((other) => roleOf(other) === role);
    const number = peers.length > 1 ? String(peers.indexOf(one) + 1) : '';
    const namesakes = peers.filter(({ owner_id }) => owner_id === one.owner_id).length > 1;
    glyphs.set(one.id, role.charAt(0) + number);
    names[one.id] =
      `${names[one.owner_id]} ${TITLES[role]}${namesakes ? ` ${role.charAt(0)}${number}` : ''}`;
  }
  // Where each player has one valid plan, actions go in the legend. Otherwise the plans are listed.
  const simple = plans.every(
    (one, index) =>
      one.source === 'AGENT' &&
      plans.findIndex(({ player_id }) => player_id === one.player_id) === index &&
      planFlaws(one, board, world.tick, p).length === 0,
  );
  const orders = new Map(simple ? ordersIn(input).map(({ actor, action }) => [actor, action]) : []);

  const grid: Grid = { kind: 'grid', marks: [], legend: [] };
  const mark = ([x, y]: Cell, glyph: string, side?: number): number =>
    grid.marks.push({ x, y, glyph, side });
  for (const one of objects) {
    const side = players.findIndex(({ id }) => id === one.owner_id);
    const action = orders.get(one.id);
    const heading = action?.direction ?? (one.kind === 'CORE' && one.move_direction);
    const glyph = glyphs.get(one.id) ?? '';
    mark(one.position, glyph + (isDirection(heading) ? ARROWS[heading] : ''), side);
    const facts = [
      `${names[one.owner_id]} ${TITLES[roleOf(one)]}`,
      ...stateOf(one, board),
      ...(action ? [phrase(action, names)] : []),
    ];
    grid.legend.push({ glyph, side, text: facts.join(', ') });
  }
  const aims = [...orders.values()].flatMap(({ expected_cell: aim }) =>
    isCell(aim) && board.at(aim).length === 0 ? [aim] : [],
  );
  const beaconMatters =
    !sameCell(world.beacon.position, [0, 0]) || JSON.stringify(plans).includes('BEACON');
  const terrain: [string, string, Cell[]][] = [
    ['#', 'obstacle', world.obstacles],
    ['$', 'resource point', world.resources],
    [
      '%',
      `pile of ${world.piles.map(({ amount }) => amount).join(', ')}`,
      world.piles.map(({ position }) => position),
    ],
    ['*', 'Beacon', beaconMatters || board.carrier() ? [world.beacon.position] : []],
    ['x', 'cell that is shot at', aims],
  ];
  for (const [glyph, text, cells] of terrain.filter((entry) => entry[2].length > 0)) {
    for (const cell of cells) mark(cell, glyph);
    grid.legend.push({ glyph, text });
  }

  const ties = orders.size > 1 || objects.some(({ position }) => board.at(position).length > 1);
  const lines = [
    ...(ties
      ? [
          `Listed by id, lowest first.${players.length > 2 ? ` Players by id: ${players.map(({ username }) => username).join(', ')}.` : ''}`,
        ]
      : []),
    ...(simple && plans.length > 1
      ? [`Plans arrive from ${plans.map(({ player_id }) => names[player_id]).join(', then ')}.`]
      : []),
    ...(world.tick === 1 ? [] : [`Tick ${world.tick}`]),
    ...players.flatMap(({ username, respawn_at_tick: at }) =>
      at ? [`${username} has no Core, and is due at Tick ${at}`] : [],
    ),
    ...(simple ? [] : plans.map((one, index) => `plan ${index + 1}: ${describePlan(one, names)}`)),
  ];
  return { panels: [grid, { kind: 'notes', lines }], names };
}

function stateOf(entity: Entity, board: Board): string[] {
  const carries = board.carrier() === entity ? ['carries the Beacon'] : [];
  if (entity.kind === 'UNIT')
    return [`${entity.hp} HP`, ...(entity.cargo ? [`cargo ${entity.cargo}`] : []), ...carries];
  const { resources } = board.ownerOf(entity);
  return [
    `${entity.hp} HP`,
    `${entity.shield} shield`,
    ...(resources > 0 ? [`${resources} in store`] : []),
    ...(entity.move_direction
      ? [`migrating ${entity.move_direction} at progress ${entity.move_progress}`]
      : []),
    ...carries,
  ];
}

function phrase(action: Record<string, unknown>, names: Record<string, string>): string {
  const { type, direction, unit_type, target_id, expected_cell } = action;
  if (!isCell(expected_cell)) return [type, direction ?? unit_type].filter(Boolean).join(' ');
  const target =
    typeof target_id === 'string' ? `${names[target_id] ?? 'an id that is nobody'} at ` : '';
  return `SHOOT ${target}${cellKey(expected_cell)}`;
}

function describePlan(
  { player_id, source, plan }: Submission,
  names: Record<string, string>,
): string {
  const text = JSON.stringify(plan ?? null).replace(/"([^"]*)"/g, (quoted, id: string) =>
    Object.hasOwn(names, id) ? `<${names[id]}>` : quoted,
  );
  return `${names[player_id]}, ${source}: ${text}`;
}

import {
  core,
  does,
  migrating,
  moves,
  ranger,
  type Script,
  shoots,
  spawns,
  starts,
  worker,
} from './stage.js';

const failed = (reason_code: string): Record<string, unknown> => ({
  UNIT_MOVE_FAILED: { reason_code },
});

export const movement: Script[] = [
  {
    title: 'One Worker steps up onto a resource cell, and another walks into an obstacle',
    shows: ['movement.step', 'movement.obstacle', 'events.unit-move'],
    cast: {
      free: worker('red', [1, 1], moves('UP')),
      stopped: worker('red', [2, 1], moves('RIGHT')),
    },
    points: [[1, 0]],
    obstacles: [[3, 1]],
    outcome: {
      free: { position: [1, 0], UNIT_MOVE_SUCCEEDED: { to: ['red'] } },
      stopped: { position: [2, 1], ...failed('MOVE_BLOCKED_TERRAIN') },
    },
  },
  {
    title: 'Enemies head for one cell',
    shows: ['movement.contested'],
    cast: {
      left: worker('red', [0, 0], moves('RIGHT')),
      right: worker('blue', [2, 0], moves('LEFT')),
    },
    outcome: {
      left: { position: [0, 0], ...failed('MOVE_CONTESTED') },
      right: { position: [2, 0] },
    },
  },
  {
    title: 'Enemies try to swap',
    shows: ['movement.enemy-swap'],
    cast: {
      left: worker('red', [0, 0], moves('RIGHT')),
      right: worker('blue', [1, 0], moves('LEFT')),
    },
    outcome: {
      left: { position: [0, 0], ...failed('MOVE_SWAP_BLOCKED') },
      right: { position: [1, 0] },
    },
  },
  {
    title: 'An enemy stands in the way, and the line behind is held up too',
    shows: ['movement.occupied', 'movement.dependency'],
    cast: {
      last: worker('blue', [0, 0], moves('RIGHT')),
      first: worker('red', [1, 0], moves('RIGHT')),
      wall: core('blue', [2, 0]),
    },
    outcome: {
      first: { position: [1, 0], ...failed('MOVE_DESTINATION_OCCUPIED') },
      last: { position: [0, 0] },
    },
  },
  {
    title: 'Three friends head for one empty cell',
    shows: ['movement.capacity', 'movement.sharing', 'law.cell-capacity'],
    cast: {
      lowest: worker('red', [0, 1], moves('RIGHT')),
      middle: worker('red', [2, 1], moves('LEFT')),
      highest: worker('red', [1, 0], moves('DOWN')),
    },
    outcome: {
      lowest: { position: [1, 1] },
      middle: { position: [1, 1] },
      highest: { position: [1, 0], ...failed('CELL_UNIT_LIMIT') },
    },
  },
  {
    title: 'A Worker follows an enemy that walks away',
    shows: ['movement.chain'],
    cast: {
      behind: worker('red', [0, 0], moves('RIGHT')),
      ahead: worker('blue', [1, 0], moves('RIGHT')),
    },
    outcome: { behind: { position: [1, 0] }, ahead: { position: [2, 0] } },
  },
  {
    title: 'Four Workers of two players turn in a square',
    shows: ['movement.cycle'],
    cast: {
      north: worker('red', [0, 0], moves('RIGHT')),
      east: worker('blue', [1, 0], moves('DOWN')),
      south: worker('red', [1, 1], moves('LEFT')),
      west: worker('blue', [0, 1], moves('UP')),
    },
    outcome: {
      north: { position: [1, 0] },
      east: { position: [1, 1] },
      south: { position: [0, 1] },
      west: { position: [0, 0] },
    },
  },
  {
    title: 'A shot is aimed where its target is going',
    shows: ['combat.after-movement'],
    cast: {
      archer: ranger('red', [0, 0], shoots('runner', [2, 0])),
      runner: worker('blue', [2, 1], moves('UP')),
    },
    outcome: { runner: { position: [2, 0], hp: 1 } },
  },
  {
    title: 'One Core sets out, and another is refused a resource cell',
    shows: ['migration.start', 'migration.terrain', 'events.migration-start'],
    cast: {
      free: core('red', [0, 0], starts('RIGHT')),
      barred: core('blue', [0, 2], starts('RIGHT')),
    },
    points: [[1, 2]],
    outcome: {
      free: { position: [0, 0], move_direction: 'RIGHT', move_progress: 1 },
      barred: { CORE_MOVE_START_FAILED: { reason_code: 'CORE_DESTINATION_TERRAIN_BLOCKED' } },
    },
  },
  {
    title: 'A Core cannot set out toward an enemy',
    shows: ['migration.start-blocked'],
    cast: { base: core('red', [0, 0], starts('RIGHT')), wall: core('blue', [1, 0]) },
    outcome: { base: { CORE_MOVE_START_FAILED: { reason_code: 'CORE_DESTINATION_OCCUPIED' } } },
  },
  {
    title: 'One migration goes on, and another is cancelled',
    shows: [
      'migration.progress',
      'migration.cancel',
      'views.migration',
      'events.migration-progress',
      'events.migration-cancel',
    ],
    cast: {
      going: core('red', [0, 0], migrating('RIGHT', 1)),
      stopping: core('blue', [0, 2], { ...migrating('RIGHT', 2), ...does('CANCEL_MOVE') }),
    },
    outcome: {
      going: { move_progress: 2, CORE_MOVE_PROGRESS: { progress: 2, required: 4 } },
      stopping: { position: [0, 2], CORE_MOVE_CANCELLED: { to: ['blue'] } },
    },
  },
  {
    title: 'A Core arrives, and leaves its Worker behind',
    shows: ['migration.arrival', 'events.migration-end'],
    cast: { base: core('red', [0, 0], migrating('RIGHT', 3)), left: worker('red', [0, 0]) },
    outcome: {
      base: { position: [1, 0], CORE_MOVE_SUCCEEDED: { to: ['red'] } },
      left: { position: [0, 0] },
    },
  },
  {
    title: 'A Worker contests the cell that a Core is about to enter',
    shows: ['migration.among-units'],
    cast: {
      base: core('red', [0, 0], migrating('RIGHT', 3)),
      rival: worker('blue', [2, 0], moves('LEFT')),
    },
    outcome: {
      base: { position: [0, 0], CORE_MOVE_FAILED: { reason_code: 'MOVE_CONTESTED' } },
      rival: { position: [2, 0] },
    },
  },
  {
    title: 'A migrating Core neither spawns nor takes a deposit',
    shows: ['migration.busy', 'migration.no-service', 'events.core-action-failed'],
    cast: {
      base: core('red', [0, 0], { ...migrating('RIGHT', 1), ...spawns('WORKER') }),
      porter: worker('red', [0, 0], { cargo: 1, ...does('DEPOSIT') }),
    },
    reserves: 1,
    funds: { red: 5 },
    outcome: {
      red: { resources: 5 },
      base: { move_progress: 2, CORE_ACTION_FAILED: { reason_code: 'CORE_ALREADY_MOVING' } },
      porter: { cargo: 1, DEPOSIT_FAILED: { reason_code: 'CORE_MOVING' } },
    },
  },
];

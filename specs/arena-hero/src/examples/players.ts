import { core, moves, ranger, type Script, shoots, sweeps, vanguard, worker } from './stage.js';

const DEFEAT = {
  killer: vanguard('red', [0, 0], sweeps('RIGHT')),
  base: core('blue', [1, 0], { hp: 1, shield: 0 }),
};
const WALKERS = {
  first: worker('red', [0, 0], moves('RIGHT')),
  second: worker('red', [0, 1], moves('RIGHT')),
};
const ACCEPTED = { receipt: { accepted: true } };

const rejected = (error: string): Record<string, unknown> => ({
  receipt: { accepted: false, error },
});
const invalid = (...details: object[]): Record<string, unknown> => ({
  receipt: { accepted: false, error: 'INVALID_COMMAND', details },
});
const orders = (unit_actions: object): object => ({ tick: 1, unit_actions });

export const respawns: Script[] = [
  {
    title: 'A defeated player waits',
    shows: ['respawn.wait'],
    when: (p) => p.respawnDelay === 20,
    cast: DEFEAT,
    outcome: {
      blue: { resources: 0, respawn_at_tick: 21, view: { status: 'RESPAWNING', objects: [] } },
    },
  },
  {
    title: 'A defeated player starts again at once',
    shows: ['respawn.wait', 'respawn.kit'],
    when: (p) => p.respawnDelay === 0,
    cast: DEFEAT,
    outcome: {
      base: { exists: false },
      blue: { resources: 5, units: 1, view: { status: 'ACTIVE' } },
    },
  },
  {
    title: 'One player is due, and another is not',
    shows: [
      'respawn.attempt',
      'respawn.cell',
      'respawn.worker',
      'respawn.distance',
      'events.respawn',
      'views.status',
    ],
    cast: { base: core('red', [0, 0]) },
    waiting: { blue: 1, green: 2 },
    outcome: {
      blue: { units: 1, view: { status: 'ACTIVE' } },
      green: { units: 0, view: { status: 'RESPAWNING', respawn_at_tick: 2 } },
    },
  },
];

export const plans: Script[] = [
  {
    title: 'A shot at an id that nobody has is accepted, and misses',
    shows: ['plans.schema-only', 'plans.receipts', 'law.blind-acceptance'],
    cast: { archer: ranger('red', [0, 0], shoots('nobody', [9, 7])) },
    outcome: { 'plan 1': ACCEPTED, archer: { SHOT_MISSED: { reason_code: 'SHOT_MISSED' } } },
  },
  {
    title: 'A Manual WAIT overrides one order, and the other stands',
    shows: ['plans.manual-first', 'law.no-source-initiative'],
    cast: WALKERS,
    plans: [['red', 'MANUAL', orders({ first: { type: 'WAIT' } })]],
    outcome: { first: { position: [0, 0] }, second: { position: [1, 1] } },
  },
  {
    title: 'A second plan replaces all of the first',
    shows: ['plans.last-stands', 'law.last-plan-stands'],
    cast: WALKERS,
    plans: [['red', 'AGENT', orders({ second: { type: 'MOVE', direction: 'DOWN' } })]],
    outcome: { first: { position: [0, 0] }, second: { position: [0, 2] } },
  },
  {
    title: 'One bad direction rejects the second plan, and the first stands',
    shows: ['plans.all-or-nothing', 'plans.required-fields', 'law.rejection-changes-nothing'],
    cast: WALKERS,
    plans: [
      [
        'red',
        'AGENT',
        orders({ first: { type: 'WAIT' }, second: { type: 'MOVE', direction: 'NORTH' } }),
      ],
    ],
    outcome: {
      'plan 2': invalid({ unit_id: 'second', reason: 'INVALID_DIRECTION' }),
      first: { position: [1, 0] },
    },
  },
  {
    title: 'An unknown field, and a plan for the next Tick',
    shows: ['plans.well-formed', 'plans.tick'],
    cast: { base: core('red', [0, 0]) },
    plans: [
      ['red', 'AGENT', { tick: 1, note: 'hello' }],
      ['red', 'AGENT', { tick: 2 }],
    ],
    outcome: { 'plan 1': rejected('INVALID_JSON'), 'plan 2': rejected('TICK_MISMATCH') },
  },
  {
    title: 'Four plans, each with one flaw',
    shows: ['plans.own-units', 'plans.action-type', 'plans.extra-fields', 'plans.unit-role'],
    cast: { own: worker('red', [0, 0]), foreign: worker('blue', [1, 0]) },
    plans: [
      ['red', 'AGENT', orders({ foreign: { type: 'WAIT' } })],
      ['red', 'AGENT', orders({ own: { type: 'wait' } })],
      ['red', 'AGENT', orders({ own: { type: 'WAIT', direction: null } })],
      ['red', 'AGENT', orders({ own: { type: 'SWEEP', direction: 'RIGHT' } })],
    ],
    outcome: {
      'plan 1': invalid({ unit_id: 'foreign', reason: 'UNIT_NOT_OWNED' }),
      'plan 2': invalid({ unit_id: 'own', reason: 'UNKNOWN_ACTION_TYPE' }),
      'plan 3': invalid({ unit_id: 'own', reason: 'UNEXPECTED_ACTION_FIELDS' }),
      'plan 4': invalid({ unit_id: 'own', reason: 'WORKER_CANNOT_SWEEP' }),
    },
  },
  {
    title: 'Three flaws in one plan',
    shows: ['plans.details'],
    cast: { lower: worker('red', [0, 0]), higher: worker('red', [1, 0]) },
    plans: [
      [
        'red',
        'AGENT',
        {
          core_action: { type: 'FLY' },
          ...orders({ higher: { type: 'FLY' }, lower: { type: 'FLY' } }),
        },
      ],
    ],
    outcome: {
      'plan 1': invalid(
        { unit_id: 'lower', reason: 'UNKNOWN_ACTION_TYPE' },
        { unit_id: 'higher', reason: 'UNKNOWN_ACTION_TYPE' },
        { reason: 'UNKNOWN_CORE_ACTION_TYPE' },
      ),
    },
  },
];

export const views: Script[] = [
  {
    title: 'A Worker sees three steps, and not four',
    shows: ['views.radius', 'views.objects', 'views.counts', 'views.order', 'law.fog'],
    cast: {
      eye: worker('red', [0, 0]),
      near: worker('blue', [2, 1]),
      far: worker('blue', [2, 2]),
      base: core('red', [0, 20]),
    },
    outcome: { red: { sees: ['base', 'eye', 'near'], view: { population: 1 } } },
  },
  {
    title: 'An obstacle is seen, and hides what is behind it',
    shows: ['views.line-of-sight', 'views.terrain', 'views.beacon'],
    cast: { base: core('red', [0, 0]), hidden: core('blue', [2, 0]) },
    obstacles: [[1, 0]],
    points: [[0, 2]],
    beacon: [3, 0],
    outcome: {
      red: {
        sees: ['OBSTACLE [1, 0]', 'RESOURCE [0, 2]', 'base'],
        view: { champion_beacon: { position: [3, 0] } },
      },
    },
  },
  {
    title: 'An obstacle beside a corner hides the diagonal cell',
    shows: ['views.corner'],
    cast: { base: core('red', [0, 0]), hidden: core('blue', [1, 1]) },
    obstacles: [[1, 0]],
    outcome: { red: { sees: ['OBSTACLE [1, 0]', 'base'] } },
  },
  {
    title: "An enemy Worker's owner and cargo stay private",
    shows: ['views.cargo', 'views.owners', 'views.no-extra-fields', 'law.anonymity'],
    cast: { base: core('red', [0, 0]), porter: worker('blue', [1, 0]) },
    outcome: {
      porter: {
        'as red sees it': {
          kind: 'UNIT',
          id: 'porter',
          controlled: false,
          position: [1, 0],
          hp: 2,
          unit_type: 'WORKER',
        },
      },
    },
  },
];

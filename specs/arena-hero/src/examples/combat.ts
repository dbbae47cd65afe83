import { core, ranger, type Script, shoots, sweeps, vanguard, worker } from './stage.js';

const MISSED = { SHOT_MISSED: { reason_code: 'SHOT_MISSED' } };
const GONE = { exists: false };

export const combat: Script[] = [
  {
    title: 'Nobody does anything',
    shows: ['world.tick', 'world.untouched'],
    cast: { idler: worker('red', [0, 0], { hp: 1 }) },
    outcome: { world: { tick: 2 }, idler: { hp: 1, position: [0, 0] } },
  },
  {
    title: 'A sweep hits the next cell in its direction, and nobody hits back',
    shows: [
      'combat.sweep',
      'combat.no-retaliation',
      'events.sweep-resolved',
      'events.unit-damaged',
    ],
    cast: {
      attacker: vanguard('red', [0, 0], sweeps('RIGHT')),
      ahead: vanguard('blue', [1, 0]),
      below: worker('blue', [0, 1]),
    },
    outcome: {
      attacker: { hp: 4, SWEEP_RESOLVED: { targets_hit: 1 } },
      ahead: { hp: 3, UNIT_DAMAGED: { reason_code: 'ATTACK', damage: 1, hp: 3 } },
      below: { hp: 2 },
    },
  },
  {
    title: 'A sweep hits both enemies on its cell',
    shows: ['combat.sweep-all'],
    cast: {
      attacker: vanguard('red', [0, 0], sweeps('RIGHT')),
      base: core('blue', [1, 0], { shield: 0 }),
      guard: worker('blue', [1, 0]),
    },
    outcome: {
      attacker: { SWEEP_RESOLVED: { targets_hit: 2 } },
      base: { hp: 4 },
      guard: { hp: 1 },
    },
  },
  {
    title: 'A sweep at its own Core',
    shows: ['combat.sweep-spares-friends'],
    cast: { attacker: vanguard('red', [0, 0], sweeps('RIGHT')), base: core('red', [1, 0]) },
    outcome: { attacker: { SWEEP_RESOLVED: { targets_hit: 0 } }, base: { hp: 5, shield: 5 } },
  },
  {
    title: 'Two sweeps at a Core with one point of shield',
    shows: [
      'combat.shield-first',
      'combat.damage-adds',
      'law.shield-before-hp',
      'events.core-damaged',
    ],
    cast: {
      left: vanguard('red', [0, 0], sweeps('RIGHT')),
      base: core('blue', [1, 0], { shield: 1 }),
      right: vanguard('red', [2, 0], sweeps('LEFT')),
    },
    outcome: {
      base: {
        shield: 0,
        hp: 4,
        CORE_DAMAGED: { reason_code: 'ATTACK', damage: 2, shield_damage: 1, hp_damage: 1 },
      },
    },
  },
  {
    title: 'A shot over three cells hits, and one over four does not',
    shows: ['combat.shot', 'combat.shot-range', 'events.shot-hit'],
    cast: {
      near: ranger('red', [0, 0], shoots('target', [3, 0])),
      target: vanguard('blue', [3, 0]),
      far: ranger('red', [3, 4], shoots('target', [3, 0])),
    },
    outcome: { target: { hp: 3 }, near: { SHOT_HIT: { damage: 1 } }, far: MISSED },
  },
  {
    title: 'A diagonal shot misses',
    shows: ['combat.shot-line', 'events.shot-missed', 'law.miss-ambiguity'],
    when: (p) => !p.diagonalShots,
    cast: {
      archer: ranger('red', [0, 0], shoots('target', [1, 1])),
      target: worker('blue', [1, 1]),
    },
    outcome: { target: { hp: 2 }, archer: MISSED },
  },
  {
    title: "A diagonal shot hits, past an obstacle beside its line, and a knight's move misses",
    shows: ['combat.shot-line', 'events.shot-missed', 'law.miss-ambiguity'],
    when: (p) => p.diagonalShots,
    cast: {
      archer: ranger('red', [0, 0], shoots('target', [2, 2])),
      target: vanguard('blue', [2, 2]),
      knight: ranger('red', [0, 3], shoots('target', [2, 2])),
    },
    obstacles: [[1, 0]],
    outcome: { target: { hp: 3 }, archer: { SHOT_HIT: { damage: 1 } }, knight: MISSED },
  },
  {
    title: 'An obstacle stops a shot',
    shows: ['combat.shot-obstacle'],
    cast: {
      archer: ranger('red', [0, 0], shoots('target', [2, 0])),
      target: worker('blue', [2, 0]),
    },
    obstacles: [[1, 0]],
    outcome: { target: { hp: 2 }, archer: MISSED },
  },
  {
    title: 'A friend is in the line of fire',
    shows: ['combat.shot-bodies'],
    when: (p) => !p.piercingShots,
    cast: {
      archer: ranger('red', [0, 0], shoots('target', [2, 0])),
      friend: worker('red', [1, 0]),
      target: worker('blue', [2, 0]),
    },
    outcome: { target: { hp: 2 }, friend: { hp: 2 }, archer: MISSED },
  },
  {
    title: 'A shot passes an enemy on its way',
    shows: ['combat.shot-bodies'],
    when: (p) => p.piercingShots,
    cast: {
      archer: ranger('red', [0, 0], shoots('target', [2, 0])),
      screen: worker('blue', [1, 0]),
      target: worker('blue', [2, 0]),
    },
    outcome: { target: { hp: 1 }, screen: { hp: 2 } },
  },
  {
    title: 'A Core gives no cover to the Worker on its cell',
    shows: ['combat.shot-no-cover'],
    cast: {
      archer: ranger('red', [0, 0], shoots('target', [2, 0])),
      base: core('blue', [2, 0]),
      target: worker('blue', [2, 0]),
    },
    outcome: { target: { hp: 1 }, base: { shield: 5 } },
  },
  {
    title: 'The target is elsewhere, and another enemy stands where it was expected',
    shows: ['combat.shot-target'],
    cast: {
      archer: ranger('red', [0, 0], shoots('target', [2, 0])),
      other: worker('blue', [2, 0]),
      target: worker('blue', [0, 1]),
    },
    outcome: { target: { hp: 2 }, other: { hp: 2 }, archer: MISSED },
  },
  {
    title: 'A shot at its own Core',
    shows: ['combat.shot-spares-friends'],
    cast: { archer: ranger('red', [0, 0], shoots('base', [1, 0])), base: core('red', [1, 0]) },
    outcome: { base: { shield: 5 }, archer: MISSED },
  },
  {
    title: 'A shot at a cell takes the weaker of its two enemies',
    shows: ['combat.shot-cell'],
    when: (p) => p.cellShots,
    cast: {
      archer: ranger('red', [0, 0], shoots(undefined, [2, 0])),
      strong: vanguard('blue', [2, 0]),
      weak: worker('blue', [2, 0]),
    },
    outcome: { strong: { hp: 4 }, weak: { hp: 1 } },
  },
  {
    title: 'Two Vanguards kill each other',
    shows: [
      'combat.doomed-unit-attacks',
      'combat.unit-death',
      'law.mutual-destruction',
      'law.no-initiative',
      'law.order-independence',
      'law.symmetry',
    ],
    cast: {
      first: vanguard('red', [0, 0], { hp: 1, ...sweeps('RIGHT') }),
      second: vanguard('blue', [1, 0], { hp: 1, ...sweeps('LEFT') }),
    },
    outcome: { first: GONE, second: GONE },
  },
  {
    title: 'The second shot at a dying Worker still hits',
    shows: ['combat.snapshot'],
    cast: {
      first: ranger('red', [0, 0], shoots('target', [1, 0])),
      target: worker('blue', [1, 0], { hp: 1 }),
      second: ranger('red', [2, 0], shoots('target', [1, 0])),
    },
    outcome: {
      target: GONE,
      first: { SHOT_HIT: { damage: 1 } },
      second: { SHOT_HIT: { damage: 1 } },
    },
  },
  {
    title: 'A Core falls, and its Ranger fires before it goes too',
    shows: ['combat.doomed-fleet-attacks', 'combat.core-death', 'destruction.fleet'],
    cast: {
      attacker: vanguard('red', [0, 0], sweeps('RIGHT')),
      base: core('blue', [1, 0], { hp: 1, shield: 0 }),
      avenger: ranger('blue', [0, 2], shoots('attacker', [0, 0])),
    },
    outcome: { base: GONE, avenger: GONE, attacker: { hp: 3 } },
  },
  {
    title: 'Two players bring down one Core',
    shows: [
      'combat.shared-destruction',
      'law.shared-destruction',
      'events.core-destroyed',
      'events.participation',
    ],
    cast: {
      left: vanguard('red', [0, 0], sweeps('RIGHT')),
      base: core('blue', [1, 0], { hp: 2, shield: 0 }),
      right: vanguard('green', [2, 0], sweeps('LEFT')),
    },
    outcome: {
      base: {
        ...GONE,
        CORE_DESTROYED: { to: ['blue'], reason_code: 'ATTACK', destroyed_by: ['@green', '@red'] },
        DESTRUCTION_PARTICIPATION: { to: ['red', 'green'], reason_code: 'CORE' },
      },
    },
  },
];

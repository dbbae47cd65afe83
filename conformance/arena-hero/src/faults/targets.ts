import {
  byId,
  defaultSteps as base,
  type EntityState,
  type Hit,
  livingCores,
  neighbour,
  neighbours,
  occupantsAt,
  sameCell,
} from '@rulewright/engine-arena-hero';
import type { Recipe } from './fault.js';
import { withSteps } from './rewiring.js';
import { blue, frail, migrating, nth, red, scene, shoot, sweep } from './scene.js';

const sweeper = red.vanguard([1, 1], sweep('RIGHT'));
const sniper = red.ranger([1, 1], shoot([2, 1], nth(2)));
const cellShooter = red.ranger([1, 1], shoot([2, 1]));
const flipped = { UP: 'DOWN', DOWN: 'UP', LEFT: 'LEFT', RIGHT: 'RIGHT' } as const;

/** Mistakes about whom an attack hits. */
export const targets: Recipe[] = [
  {
    id: 'sweep-hits-friends',
    mistake: 'A sweep hurts everything on its cell, whoever owns it.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.sweep-spares-friends'],
    steps: { sweepTargets: (state, _vanguard, cell) => [...occupantsAt(state, cell)] },
    witness: scene(sweeper, red.core([2, 1])),
  },
  {
    id: 'sweep-hits-one',
    mistake: 'A sweep stops at the first enemy that it finds.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.sweep-all'],
    steps: { sweepTargets: (...args) => base.sweepTargets(...args).slice(0, 1) },
    witness: scene(sweeper, blue.core([2, 1]), blue.worker([2, 1])),
  },
  {
    id: 'core-shelters-unit',
    mistake: 'A Unit that shares a cell with its Core is safe from sweeps.',
    claims: ['0.14', 'combat'],
    breaks: ['combat.sweep-all'],
    steps: {
      sweepTargets(...args) {
        const all = base.sweepTargets(...args);
        const core = all.find(({ kind }) => kind === 'CORE');
        return core === undefined ? all : [core];
      },
    },
    witness: scene(sweeper, blue.core([2, 1]), blue.worker([2, 1])),
  },
  {
    id: 'sweep-spares-cores',
    mistake: 'A sweep looks only for Units.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.sweep'],
    steps: {
      sweepTargets: (...args) => base.sweepTargets(...args).filter(({ kind }) => kind === 'UNIT'),
    },
    witness: scene(sweeper, blue.core([2, 1])),
  },
  {
    id: 'sweep-all-around',
    mistake: 'A sweep hits all four neighbouring cells.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.sweep'],
    steps: {
      sweepTargets: (state, vanguard) =>
        neighbours(vanguard.position).flatMap((cell) => base.sweepTargets(state, vanguard, cell)),
    },
    witness: scene(sweeper, blue.core([1, 2])),
  },
  {
    id: 'sweep-y-grows-upward',
    mistake: 'A sweep takes UP to mean a greater y.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.sweep'],
    steps: {
      sweep: (state, vanguard, direction) => base.sweep(state, vanguard, flipped[direction]),
    },
    witness: scene(red.vanguard([1, 1], sweep('DOWN')), blue.core([1, 2])),
  },
  {
    id: 'shot-retargets',
    mistake: 'A shot whose target is not on the cell takes another enemy there.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.shot-target'],
    steps: {
      shotTarget: (state, ranger, action) =>
        base.shotTarget(state, ranger, action) ??
        base.sweepTargets(state, ranger, action.expected_cell)[0],
    },
    witness: scene(red.ranger([1, 1], shoot([2, 1], nth(9))), blue.core([2, 1])),
  },
  {
    id: 'shot-falls-back-to-cell',
    mistake: 'A shot whose target no longer exists is treated as one that names none.',
    claims: ['0.14', 'combat'],
    breaks: ['combat.shot-target'],
    steps: {
      shotTarget: (state, ranger, action) =>
        base.shotTarget(state, ranger, {
          ...action,
          target_id: state.entities.get(action.target_id ?? '')?.id,
        }),
    },
    witness: scene(red.ranger([1, 1], shoot([2, 1], nth(9))), blue.core([2, 1])),
  },
  {
    id: 'shot-follows-target',
    mistake: 'A shot goes to wherever its target is, and `expected_cell` is ignored.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.shot-target'],
    steps: {
      shoot(state, ranger, action) {
        const target = state.entities.get(action.target_id ?? '');
        return base.shoot(state, ranger, {
          ...action,
          expected_cell: target?.position ?? action.expected_cell,
        });
      },
    },
    witness: scene(sniper, blue.core([1, 2])),
  },
  {
    id: 'shot-hits-friends',
    mistake: "Nobody checks who owns a shot's target.",
    claims: ['0.1', 'combat'],
    breaks: ['combat.shot-spares-friends'],
    steps: {
      shotTarget: (state, _ranger, action) =>
        occupantsAt(state, action.expected_cell).find(({ id }) => id === action.target_id),
    },
    witness: scene(sniper, red.core([2, 1])),
  },
  {
    id: 'cellmate-gives-cover',
    mistake: "The line of fire includes the target's cell, so a second object there stops it.",
    claims: ['0.1', 'combat'],
    breaks: ['combat.shot-no-cover'],
    steps: {
      isShotBlocked: (state, ranger, to) =>
        occupantsAt(state, to).length > 1 || base.isShotBlocked(state, ranger, to),
    },
    witness: scene(sniper, blue.core([2, 1]), blue.worker([2, 1])),
  },
  {
    id: 'cellmate-blocks-ranger',
    mistake: "The line of fire includes the Ranger's cell, so a second object there stops it.",
    claims: ['0.1', 'combat'],
    breaks: ['combat.shot-no-cover'],
    steps: {
      isShotBlocked: (state, ranger, to) =>
        occupantsAt(state, ranger.position).length > 1 || base.isShotBlocked(state, ranger, to),
    },
    witness: scene(sniper, blue.core([2, 1]), red.core([1, 1])),
  },
  {
    id: 'shot-splashes',
    mistake: 'A shot that hits also hurts the other enemy on that cell.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.shot'],
    steps: {
      shoot: (state, ranger, action) =>
        base
          .shoot(state, ranger, action)
          .flatMap((hit) =>
            occupantsAt(state, action.expected_cell).map((target) => ({ ...hit, target })),
          ),
    },
    witness: scene(sniper, blue.core([2, 1]), blue.worker([2, 1])),
  },
  {
    id: 'cell-shot-takes-lowest-id',
    mistake: 'A shot with no target takes the lowest UUID, whatever its HP.',
    claims: ['0.14', 'combat'],
    breaks: ['combat.shot-cell'],
    steps: { cellShotTarget: (_state, enemies) => enemies.toSorted(byId)[0] },
    witness: scene(cellShooter, blue.core([2, 1]), blue.worker([2, 1])),
  },
  {
    id: 'cell-shot-tie-to-highest-id',
    mistake: 'Of two enemies with equal HP, a shot with no target takes the higher UUID.',
    claims: ['0.14', 'combat'],
    breaks: ['combat.shot-cell'],
    steps: {
      cellShotTarget: (_state, enemies) => enemies.toSorted((a, b) => a.hp - b.hp || byId(b, a))[0],
    },
    witness: scene(cellShooter, blue.core([2, 1], { hp: 2, shield: 0 }), blue.worker([2, 1])),
  },
  {
    id: 'cell-shot-prefers-units',
    mistake: 'A shot with no target takes a Core only if no Unit is there.',
    claims: ['0.14', 'combat'],
    breaks: ['combat.shot-cell'],
    steps: {
      cellShotTarget: (state, enemies) =>
        base.cellShotTarget(
          state,
          enemies.filter(({ kind }) => kind === 'UNIT'),
        ) ?? enemies[0],
    },
    witness: scene(cellShooter, blue.core([2, 1], frail), blue.worker([2, 1])),
  },
  {
    id: 'cell-shot-avoids-overkill',
    mistake: 'A shot with no target passes over an enemy that earlier attacks have doomed.',
    claims: ['0.14', 'combat'],
    breaks: ['combat.shot-cell', 'combat.snapshot'],
    steps: {
      collectHits(state) {
        const hits: Hit[] = [];
        const lives = (enemy: EntityState): boolean =>
          enemy.kind === 'CORE' || hits.filter(({ target }) => target === enemy).length < enemy.hp;
        const thrifty = withSteps(state, {
          cellShotTarget: (_state, all) => base.cellShotTarget(state, all.filter(lives)) ?? all[0],
        });
        for (const each of state.entities.values())
          if (each.kind === 'UNIT') hits.push(...base.attack(thrifty, each));
        return hits;
      },
    },
    witness: scene(
      cellShooter,
      red.ranger([3, 1], shoot([2, 1])),
      blue.core([2, 1]),
      blue.worker([2, 1], { hp: 1 }),
    ),
  },
  {
    id: 'cell-shot-takes-most-wounded',
    mistake:
      'A shot with no target takes the enemy that has lost the most HP, and not the one with the least left.',
    claims: ['0.14', 'combat'],
    breaks: ['combat.shot-cell'],
    steps: {
      cellShotTarget(state, enemies) {
        const lost = enemies.map(
          (each) => base.maxHp(state, each.kind === 'CORE' ? 'CORE' : each.type) - each.hp,
        );
        const most = Math.max(...lost);
        return base.cellShotTarget(
          state,
          enemies.filter((_, place) => lost[place] === most),
        );
      },
    },
    witness: scene(
      red.ranger([1, 1], shoot([3, 1])),
      blue.worker([3, 1]),
      blue.vanguard([3, 1], { hp: 3 }),
    ),
  },
  {
    id: 'sweep-hits-core-at-destination',
    mistake:
      'A migrating Core is entered on its destination too, so a sweep of that cell hurts it before it is there.',
    claims: ['0.1', 'combat', 'movement', 'migration'],
    breaks: ['combat.sweep', 'migration.start'],
    steps: {
      sweepTargets(state, attacker, cell) {
        const expected = livingCores(state).filter(
          (core) =>
            core.migration !== undefined &&
            core.owner !== attacker.owner &&
            sameCell(neighbour(core.position, core.migration.direction), cell),
        );
        return [...base.sweepTargets(state, attacker, cell), ...expected];
      },
    },
    witness: scene(red.vanguard([3, 1], sweep('LEFT')), blue.core([1, 1], migrating('RIGHT', 1))),
  },
];

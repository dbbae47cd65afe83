import {
  defaultSteps as base,
  livingCores,
  openTile,
  sameCell,
} from '@rulewright/engine-arena-hero';
import type { Recipe } from './fault.js';
import { asRequested, withSteps } from './rewiring.js';
import { blue, frail, green, points, red, scene, sweep } from './scene.js';

const left = red.vanguard([1, 1], sweep('RIGHT'));
const right = red.vanguard([3, 1], sweep('LEFT'));

/** Mistakes about what hits do, and about what a death takes with it. */
export const damage: Recipe[] = [
  {
    id: 'hp-before-shield',
    mistake: 'Damage comes off HP first, and only the rest off the shield.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.shield-first'],
    steps: {
      splitDamage(_state, core, total) {
        const hp = Math.min(core.hp, total);
        return { hp, shield: Math.min(core.shield, total - hp) };
      },
    },
    witness: scene(left, blue.core([2, 1])),
  },
  {
    id: 'shield-absorbs-everything',
    mistake: 'A Core that has any shield loses no HP in that Tick.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.shield-first'],
    steps: {
      splitDamage: (state, core, total) =>
        base.splitDamage(state, core, core.shield > 0 ? Math.min(core.shield, total) : total),
    },
    witness: scene(left, right, blue.core([2, 1], { shield: 1 })),
  },
  {
    id: 'broken-shield-absorbs-nothing',
    mistake: 'The shield is zeroed before the remainder is worked out, so HP takes it all.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.shield-first'],
    steps: {
      splitDamage: (state, core, total) =>
        base.splitDamage(state, core, total > core.shield ? total + core.shield : total),
    },
    witness: scene(left, right, blue.core([2, 1], { shield: 1 })),
  },
  {
    id: 'damage-does-not-add',
    mistake: 'Targets are kept in a set, so each takes one hit at most.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.damage-adds'],
    steps: {
      sumHits: (state, hits) => base.sumHits(state, hits).map((wound) => ({ ...wound, damage: 1 })),
    },
    witness: scene(left, right, blue.core([2, 1])),
  },
  {
    id: 'damage-of-players-does-not-add',
    mistake: "One player's total on a target overwrites another's.",
    claims: ['0.1', 'combat'],
    breaks: ['combat.damage-adds'],
    steps: {
      sumHits: (state, hits) =>
        base
          .sumHits(state, hits)
          .map((wound) => ({ ...wound, damage: [...wound.byPlayer.values()].at(-1) ?? 0 })),
    },
    witness: scene(left, green.vanguard([3, 1], sweep('LEFT')), blue.core([2, 1])),
  },
  {
    id: 'four-hits-at-most',
    mistake: 'A target has room for four hits, one for each side.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.damage-adds'],
    steps: {
      sumHits: (state, hits) =>
        base.sumHits(state, hits).map((wound) => ({ ...wound, damage: Math.min(4, wound.damage) })),
    },
    witness: scene(left, left, right, right, red.vanguard([2, 2], sweep('UP')), blue.core([2, 1])),
  },
  {
    id: 'stacked-attackers-count-once',
    mistake: 'Attacks are keyed by the cell that they come from, so two from one cell are one.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.damage-adds'],
    steps: {
      sumHits(state, hits) {
        const keyed = new Map(
          hits.map((hit) => [`${hit.attacker.position.join()}/${hit.target.id}`, hit]),
        );
        return base.sumHits(state, [...keyed.values()]);
      },
    },
    witness: scene(left, left, blue.core([2, 1])),
  },
  {
    id: 'vanguard-retaliates',
    mistake: 'A waiting Vanguard hits back at whoever sweeps it.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.no-retaliation'],
    steps: {
      sweep: (...args) =>
        base.sweep(...args).flatMap((hit) => {
          const { attacker, target } = hit;
          const guards =
            target.kind === 'UNIT' && target.type === 'VANGUARD' && target.action.type === 'WAIT';
          return guards ? [hit, { attacker: target, target: attacker, damage: 1 }] : [hit];
        }),
    },
    witness: scene(left, blue.vanguard([2, 1])),
  },
  {
    id: 'unit-lives-at-zero',
    mistake: 'A Unit dies only when its HP would go below 0.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.unit-death'],
    steps: {
      removeDead: (state, fatal) =>
        base.removeDead(
          state,
          fatal.filter(
            (wound) =>
              wound.target.kind === 'CORE' ||
              wound.damage !== asRequested(state, wound.target.id)?.hp,
          ),
        ),
    },
    witness: scene(left, blue.worker([2, 1], { hp: 1 })),
  },
  {
    id: 'overkill-spares-unit',
    mistake: 'Death is tested with an HP of exactly 0, which too much damage skips.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.unit-death'],
    steps: {
      removeDead: (state, fatal) =>
        base.removeDead(
          state,
          fatal.filter(
            (wound) =>
              wound.target.kind === 'CORE' ||
              wound.damage === asRequested(state, wound.target.id)?.hp,
          ),
        ),
    },
    witness: scene(left, right, blue.worker([2, 1], { hp: 1 })),
  },
  {
    id: 'one-core-dies-per-tick',
    mistake: 'The search for dead Cores stops at the first.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.core-death'],
    steps: {
      removeDead(state, fatal) {
        const first = fatal.find(({ target }) => target.kind === 'CORE');
        return base.removeDead(
          state,
          fatal.filter((wound) => wound === first || wound.target.kind === 'UNIT'),
        );
      },
    },
    witness: scene(
      left,
      blue.core([2, 1], frail),
      blue.vanguard([1, 3], sweep('RIGHT')),
      red.core([2, 3], frail),
    ),
  },
  {
    id: 'fleet-survives-core',
    mistake: 'The Units of a destroyed Core stay in the world.',
    claims: ['0.1', 'combat'],
    breaks: ['destruction.fleet'],
    steps: { removeFleet: () => undefined },
    witness: scene(left, blue.core([2, 1], frail), blue.worker([5, 5])),
  },
  {
    id: 'fleet-removal-skips-units',
    mistake: 'Units are deleted from the list that is being walked, so every second one stays.',
    claims: ['0.1', 'combat'],
    breaks: ['destruction.fleet'],
    steps: {
      removeFleet(state, player) {
        for (const [index, unit] of [...player.units].entries())
          if (index % 2 === 0) base.destroyUnit(state, unit);
      },
    },
    witness: scene(left, blue.core([2, 1], frail), blue.crowd(2)),
  },
  {
    id: 'distant-fleet-survives',
    mistake: 'The fleet is looked for only in the chunks around the dead Core.',
    claims: ['0.1', 'combat'],
    breaks: ['destruction.fleet'],
    steps: {
      destroyCore(state, core, ...rest) {
        const [x, y] = base.chunkOf(state, core.position);
        const near = [...core.owner.units].filter((unit) => {
          const chunk = base.chunkOf(state, unit.position);
          return Math.abs(chunk[0] - x) <= 1 && Math.abs(chunk[1] - y) <= 1;
        });
        const removeFleet = (): void => near.forEach((unit) => base.destroyUnit(state, unit));
        base.destroyCore(withSteps(state, { removeFleet }), core, ...rest);
      },
    },
    witness: scene(left, blue.core([2, 1], frail), blue.worker([64, 1])),
  },
  {
    id: 'shield-regenerates',
    mistake: 'A Core that is not hit gets a point of shield back.',
    claims: ['0.1', 'combat'],
    breaks: ['world.untouched'],
    steps: {
      sumHits(state, hits) {
        for (const core of livingCores(state))
          if (core.shield < 5 && hits.every(({ target }) => target !== core)) core.shield += 1;
        return base.sumHits(state, hits);
      },
    },
    witness: scene(red.core([1, 1], { shield: 4 })),
  },
  {
    id: 'death-clears-terrain',
    mistake: 'Removing a dead Unit resets its cell, and the resource there is lost.',
    claims: ['0.1', 'combat', 'economy'],
    breaks: ['world.untouched'],
    steps: {
      destroyUnit(state, unit) {
        base.destroyUnit(state, unit);
        openTile(state, unit.position).point = false;
      },
    },
    witness: scene(left, blue.worker([2, 1], { hp: 1 }), points([2, 1])),
  },
  {
    id: 'damage-summed-by-cell',
    mistake:
      'Damage is summed for each cell, and the first object that was hit there takes all of it.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.sweep-all', 'combat.shot', 'combat.damage-adds'],
    steps: {
      sumHits(state, hits) {
        const merged = hits.map((hit) => {
          const first = hits.find(({ target }) => sameCell(target.position, hit.target.position));
          return { ...hit, target: (first ?? hit).target };
        });
        return base.sumHits(state, merged);
      },
    },
    witness: scene(red.vanguard([1, 1], sweep('RIGHT')), blue.worker([2, 1]), blue.worker([2, 1])),
  },
];

import { defaultSteps as base, sameCell, tileAt } from '@rulewright/engine-arena-hero';
import type { Recipe } from './fault.js';
import { asRequested } from './rewiring.js';
import { atTick, blue, carrying, drop, heal, migrating, points, red, scene } from './scene.js';

/** Engines that get one feature wrong only where another is at work on the same Core. */
export const crossings: Recipe[] = [
  {
    id: 'refill-under-respawned-core',
    mistake:
      'A refill knows only the Cores of the request, so a point may land under one that was placed in this Tick.',
    claims: ['0.14', 'economy', 'respawn', 'refill'],
    breaks: ['refill.cell'],
    steps: {
      isRefillCell(state, cell) {
        const tile = tileAt(state, cell);
        const hasNewCore = tile?.occupants.some(
          ({ kind, id }) => kind === 'CORE' && asRequested(state, id) === undefined,
        );
        return hasNewCore
          ? !tile?.point && !sameCell(cell, [0, 0])
          : base.isRefillCell(state, cell);
      },
    },
    // In this Tick the new Core goes on a cell that its chunk then tries.
    witness: scene(atTick(644), points([1, 1]), red.core([5, 5]), blue.waitsUntil(644)),
  },
  {
    id: 'migrating-core-keeps-beacon-shield',
    mistake:
      'The shield is cut among the Cores at rest, so a migrating one keeps more than 5 when its owner loses the Beacon.',
    claims: ['0.14', 'beacon', 'movement', 'migration'],
    breaks: ['beacon.shield'],
    steps: {
      clampShield(state, player) {
        if (player.core?.migration === undefined) base.clampShield(state, player);
      },
    },
    witness: scene(
      red.core([5, 5], { shield: 8 }, migrating('RIGHT', 1)),
      red.worker([1, 1], carrying, drop),
    ),
  },
  {
    id: 'beacon-raises-core-heal',
    mistake:
      "A Core's heal stops at the cap of its shield, so with the Beacon a hurt Core heals beyond 5 HP.",
    claims: ['0.14', 'economy', 'beacon'],
    breaks: ['economy.heal'],
    steps: {
      healAmount(state, patient) {
        if (patient.kind !== 'CORE' || !base.holdsBeacon(state, patient.owner))
          return base.healAmount(state, patient);
        const room = Math.max(0, base.shieldCap(state, patient.owner) - patient.hp);
        return Math.min(room, patient.owner.resources);
      },
    },
    witness: scene(red.core([5, 5], { hp: 4 }, carrying, heal), red.funds(3)),
  },
];

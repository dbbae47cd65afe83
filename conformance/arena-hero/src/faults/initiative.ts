import {
  defaultSteps as base,
  isObstacle,
  occupantsAt,
  sameCell,
  unitsDoing,
  type EntityState,
  type State,
  type Steps,
} from '@rulewright/engine-arena-hero';
import type { Plan } from '@rulewright/spec-arena-hero/messages';
import type { Recipe } from './fault.js';
import { runBefore, withSteps } from './rewiring.js';
import { blue, frail, move, nth, red, scene, shoot, sweep } from './scene.js';

/** Resolves combat in waves, so that the dead of one are gone before the next. */
function inWaves(waves: (state: State) => string[][]): Partial<Steps> {
  return {
    resolveCombat(state) {
      for (const wave of waves(state)) {
        const hits = wave.flatMap((id) => {
          const unit = state.entities.get(id);
          return unit?.kind === 'UNIT' ? base.attack(state, unit) : [];
        });
        base.resolveCombat(withSteps(state, { collectHits: () => hits }));
      }
    },
  };
}

function doomed(state: State): Set<EntityState> {
  const fatal = base
    .sumHits(state, base.collectHits(withSteps(state, { deliverEvent: () => undefined })))
    .filter(
      ({ target, damage }) => damage >= target.hp + (target.kind === 'CORE' ? target.shield : 0),
    );
  return new Set(fatal.map(({ target }) => target));
}

const duel = scene(
  red.vanguard([1, 1], sweep('RIGHT'), { hp: 1 }),
  blue.vanguard([2, 1], sweep('LEFT'), { hp: 1 }),
);
const simultaneity = [
  'combat.doomed-unit-attacks',
  'combat.doomed-fleet-attacks',
  'combat.snapshot',
];

/** Mistakes that let one attack come before another. */
export const initiative: Recipe[] = [
  {
    id: 'attacks-in-plan-order',
    mistake: 'Each plan is carried out as it arrives, so the first to send kills first.',
    claims: ['0.1', 'combat'],
    breaks: simultaneity,
    steps: inWaves((state) =>
      state.input.plans.map(({ plan }) => Object.keys((plan as Plan | null)?.unit_actions ?? {})),
    ),
    witness: duel,
  },
  {
    id: 'attacks-in-list-order',
    mistake: 'Attacks land one by one, in the order of `objects`.',
    claims: ['0.1', 'combat'],
    breaks: simultaneity,
    steps: inWaves((state) => state.input.world.objects.map(({ id }) => [id])),
    witness: duel,
  },
  {
    id: 'attacks-in-id-order',
    mistake: "Attacks land one by one, in the order of the attackers' UUIDs.",
    claims: ['0.1', 'combat'],
    breaks: simultaneity,
    steps: inWaves((state) => [...state.entities.keys()].map((id) => [id])),
    witness: duel,
  },
  {
    id: 'sweeps-before-shots',
    mistake: 'Sweeps are resolved, and their dead removed, before any shot.',
    claims: ['0.1', 'combat'],
    breaks: simultaneity,
    steps: inWaves((state) =>
      (['SWEEP', 'SHOOT'] as const).map((type) => unitsDoing(state, type).map(({ id }) => id)),
    ),
    witness: scene(
      red.vanguard([1, 1], sweep('RIGHT')),
      blue.ranger([2, 1], shoot([1, 1], nth(1)), { hp: 1 }),
    ),
  },
  {
    id: 'doomed-unit-holds-fire',
    mistake: 'The attack of a Unit that dies in this combat is thrown away.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.doomed-unit-attacks'],
    steps: {
      collectHits(state) {
        const dead = doomed(state);
        return base.collectHits(state).filter(({ attacker }) => !dead.has(attacker));
      },
    },
    witness: duel,
  },
  {
    id: 'doomed-fleet-holds-fire',
    mistake: 'The attacks of a fleet whose Core dies in this combat are thrown away.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.doomed-fleet-attacks'],
    steps: {
      collectHits(state) {
        const dead = doomed(state);
        return base
          .collectHits(state)
          .filter(({ attacker: { owner } }) => !owner.core || !dead.has(owner.core));
      },
    },
    witness: scene(
      red.vanguard([1, 1], sweep('RIGHT')),
      blue.core([2, 1], frail),
      blue.vanguard([1, 2], sweep('UP')),
    ),
  },
  {
    id: 'doomed-body-lets-shot-pass',
    mistake: 'An object that dies in this combat no longer stops shots.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.snapshot', 'combat.shot-bodies'],
    steps: {
      collectHits(state) {
        const dead = doomed(state);
        const blocksShot: Steps['blocksShot'] = (_state, _ranger, cell) =>
          isObstacle(state, cell) || occupantsAt(state, cell).some((each) => !dead.has(each));
        return base.collectHits(withSteps(state, { blocksShot }));
      },
    },
    witness: scene(
      red.ranger([1, 1], shoot([3, 1], nth(2))),
      blue.core([3, 1]),
      red.core([2, 1], frail),
      blue.vanguard([2, 2], sweep('UP')),
    ),
  },
  {
    id: 'combat-before-movement',
    mistake: 'Attacks land before anything moves.',
    claims: ['0.1', 'combat', 'movement'],
    breaks: ['combat.after-movement'],
    steps: runBefore('resolveCombat', 'resolveMovement'),
    witness: scene(red.vanguard([1, 1], sweep('RIGHT')), blue.worker([2, 1], move('RIGHT'))),
  },
  {
    id: 'vacated-cell-stops-shot',
    mistake: 'The line of fire is checked against where objects stood before movement.',
    claims: ['0.1', 'combat', 'movement'],
    breaks: ['combat.after-movement', 'combat.shot-bodies'],
    steps: {
      blocksShot: (state, _ranger, cell) =>
        isObstacle(state, cell) ||
        state.input.world.objects.some(({ position }) => sameCell(position, cell)),
    },
    witness: scene(
      red.ranger([1, 1], shoot([3, 1], nth(2))),
      blue.core([3, 1]),
      red.worker([2, 1], move('DOWN')),
    ),
  },
];

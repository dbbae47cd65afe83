import { defaultSteps as base, distance, emit, type Steps } from '@rulewright/engine-arena-hero';
import type { Input } from '@rulewright/spec-arena-hero/messages';
import type { Recipe } from './fault.js';
import { asRequested, editEvent, runBefore, withSteps } from './rewiring.js';
import { blue, carrying, harvest, move, type Part, points, red, scene, shoot } from './scene.js';

const claims = ['0.11', 'economy'] as const;

/** A penniless fleet of this size, whose other Units stand within 7 steps of the Core. */
function starving(population: number, ...stragglers: Part[]): Input {
  return scene(...stragglers, red.core([4, 19]), red.crowd(population - stragglers.length));
}

const weakest = { hp: 1 };

/** Changes one step, but only while a deficit is dealt. */
function whileStarving(steps: Partial<Steps>): Partial<Steps> {
  return { starveUnits: (state, ...rest) => base.starveUnits(withSteps(state, steps), ...rest) };
}

/** Mistakes in how unpaid upkeep wears a fleet down. */
export const attrition: Recipe[] = [
  {
    id: 'deficit-still-hurts-core',
    mistake: 'Unpaid upkeep damages the Core, as it did in earlier editions.',
    claims,
    breaks: ['economy.attrition', 'economy.attrition-order'],
    parameters: { upkeepHurtsUnits: false },
    witness: starving(20, red.worker([4, 1])),
  },
  {
    id: 'deficit-is-spread',
    mistake: 'Each of the farthest Units takes 1 damage.',
    claims,
    breaks: ['economy.attrition', 'economy.attrition-order', 'economy.attrition-death'],
    steps: {
      starveUnits(state, core, deficit) {
        for (const unit of base.exposedUnits(state, core).slice(0, deficit))
          base.starveUnits(withSteps(state, { exposedUnits: () => [unit] }), core, 1);
      },
    },
    witness: starving(40, red.vanguard([4, 1])),
  },
  {
    id: 'deficit-ends-with-first-death',
    mistake: 'What is left of a deficit is forgotten once one Unit has died of it.',
    claims,
    breaks: ['economy.attrition', 'economy.attrition-order', 'economy.attrition-death'],
    steps: { exposedUnits: (...args) => base.exposedUnits(...args).slice(0, 1) },
    witness: starving(40, red.worker([4, 1])),
  },
  {
    id: 'nearest-exposed-starves-first',
    mistake: 'Of the Units that are not spared, the nearest is hurt first.',
    claims,
    breaks: ['economy.attrition-order', 'economy.attrition', 'economy.attrition-death'],
    steps: { exposedUnits: (...args) => base.exposedUnits(...args).reverse() },
    witness: starving(21, red.worker([4, 1]), red.worker([4, 2])),
  },
  {
    id: 'starving-by-longer-axis',
    mistake: "A Unit's distance from its Core is that along the longer axis.",
    claims,
    breaks: ['economy.attrition-order', 'economy.attrition', 'economy.attrition-death'],
    steps: {
      supplyDistance: (_state, { position: [x, y] }, { position: [a, b] }) =>
        Math.max(Math.abs(x - a), Math.abs(y - b)),
    },
    witness: starving(20, red.worker([4, 9]), red.worker([10, 13])),
  },
  {
    id: 'starving-tie-to-highest-id',
    mistake:
      'Of two Units that are equally far, and neither spared, the higher UUID is hurt first.',
    claims,
    breaks: ['economy.attrition-order', 'economy.attrition', 'economy.attrition-death'],
    steps: {
      exposedUnits: (state, core) =>
        base
          .exposedUnits(state, core)
          .reverse()
          .sort(
            (a, b) => distance(core.position, b.position) - distance(core.position, a.position),
          ),
    },
    witness: starving(21, red.worker([3, 1]), red.worker([5, 1])),
  },
  {
    id: 'twenty-units-spared',
    mistake: 'The 20 nearest Units are spared, and not 19.',
    claims,
    breaks: ['economy.attrition-spares', 'economy.attrition', 'economy.attrition-death'],
    parameters: { upkeepSparedUnits: 20 },
    witness: starving(20, red.worker([4, 1])),
  },
  {
    id: 'starving-after-movement',
    mistake: 'Upkeep is charged once Units have moved.',
    claims: [...claims, 'movement'],
    breaks: ['economy.attrition-death', 'economy.attrition-order', 'economy.attrition'],
    steps: runBefore('chargeUpkeep', 'startMigrations'),
    witness: starving(20, red.worker([4, 1], move('UP'), weakest, { cargo: 1 })),
  },
  {
    id: 'starved-survivor-idles',
    mistake: 'A Unit that upkeep has hurt loses its action.',
    claims,
    breaks: ['economy.attrition-death', 'economy.harvest', 'economy.harvest-pile'],
    steps: whileStarving({
      damageUnit(state, unit, ...rest) {
        unit.action = { type: 'WAIT' };
        base.damageUnit(state, unit, ...rest);
      },
    }),
    witness: starving(20, (draft) => {
      for (const part of [red.worker([4, 1], harvest), points([4, 1])]) part(draft);
    }),
  },
  {
    id: 'starved-cargo-is-lost',
    mistake: 'A Worker that dies of upkeep leaves no pile.',
    claims,
    breaks: ['destruction.cargo'],
    steps: whileStarving({ dropCargo: () => undefined }),
    witness: starving(20, red.worker([4, 1], weakest, { cargo: 1 })),
  },
  {
    id: 'starved-carrier-keeps-shield',
    mistake: "The shield is not cut when the Beacon's carrier dies of upkeep.",
    claims: [...claims, 'beacon'],
    breaks: ['beacon.shield'],
    steps: whileStarving({ clampShield: () => undefined }),
    witness: scene(
      red.worker([4, 1], weakest, carrying),
      red.core([4, 19], { shield: 6 }),
      red.crowd(19),
    ),
  },
  {
    id: 'starving-reported-as-attack',
    mistake: 'A Unit that upkeep hurts is told that it was attacked.',
    claims: [...claims, 'events'],
    breaks: ['events.upkeep'],
    steps: editEvent('UNIT_DAMAGED', (event) => ({ ...event, reason_code: 'ATTACK' })),
    witness: starving(20, red.worker([4, 1])),
  },
  {
    id: 'starving-reports-whole-deficit',
    mistake: "Each Unit's event gives the whole deficit as its damage.",
    claims: [...claims, 'events'],
    breaks: ['events.upkeep'],
    steps: {
      starveUnits(state, core, damage) {
        const steps = editEvent('UNIT_DAMAGED', (event) => ({
          ...event,
          values: { ...event.values, damage },
        }));
        base.starveUnits(withSteps(state, steps), core, damage);
      },
    },
    witness: starving(40, red.worker([4, 1])),
  },
  {
    id: 'starving-earns-participation',
    mistake: 'A player is credited with its own Unit that dies of upkeep.',
    claims: [...claims, 'combat', 'events'],
    breaks: ['events.participation'],
    steps: whileStarving({
      destroyUnit(state, unit) {
        const { id: target_id, position, owner } = unit;
        const event_type = 'DESTRUCTION_PARTICIPATION';
        emit(state, owner, { event_type, reason_code: 'UNIT', target_id, position });
        base.destroyUnit(state, unit);
      },
    }),
    witness: starving(20, red.worker([4, 1], weakest)),
  },
  {
    id: 'cell-shot-overlooks-attrition',
    mistake:
      'A shot with no target goes by the HP in the request, without what unpaid upkeep has taken since.',
    claims: ['0.13', 'economy', 'combat'],
    breaks: ['combat.shot-cell'],
    steps: {
      cellShotTarget(state, enemies) {
        const stale = enemies.map((each) => ({
          ...each,
          hp: asRequested(state, each.id)?.hp ?? each.hp,
        }));
        const chosen = base.cellShotTarget(state, stale);
        return enemies.find(({ id }) => id === chosen?.id);
      },
    },
    witness: scene(
      red.vanguard([1, 40], { hp: 3 }),
      red.worker([1, 40]),
      red.core([0, 19]),
      red.crowd(19),
      blue.ranger([1, 42], shoot([1, 40])),
    ),
  },
];

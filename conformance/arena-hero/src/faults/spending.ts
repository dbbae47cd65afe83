import { defaultSteps as base, occupantsAt, sameCell } from '@rulewright/engine-arena-hero';
import type { Recipe } from './fault.js';
import { asRequested, runBefore, withSteps } from './rewiring.js';
import {
  blue,
  deposit,
  heal,
  move,
  red,
  repair,
  scene,
  selfDestruct,
  spawn,
  sweep,
} from './scene.js';

const early = ['0.1', 'economy'] as const;
const claims = ['0.14', 'economy'] as const;
const builder = red.core([1, 1], spawn('WORKER'));
const raider = blue.vanguard([1, 2], sweep('UP'));

/** Mistakes about spawning, repair and healing. */
export const spending: Recipe[] = [
  {
    id: 'spawn-into-full-cell',
    mistake: "A spawn does not check the Core's cell for room.",
    claims: early,
    breaks: ['economy.spawn-refused'],
    steps: { hasRoomToSpawn: () => true },
    witness: scene(builder, red.worker([1, 1]), red.funds(5)),
  },
  {
    id: 'spawn-needs-spare-funds',
    mistake: 'A spawn is refused when the inventory equals the price.',
    claims: early,
    breaks: ['economy.spawn', 'economy.spawn-refused'],
    steps: {
      spawn(state, core, type) {
        if (core.owner.resources !== base.unitPrice(state, type, core.owner.units.size))
          base.spawn(state, core, type);
      },
    },
    witness: scene(builder, red.funds(5)),
  },
  {
    id: 'blocked-spawn-is-charged',
    mistake: 'The price is taken before the cell is checked, and not given back.',
    claims: early,
    breaks: ['economy.spawn-refused'],
    steps: {
      spawn(state, core, type) {
        const price = base.unitPrice(state, type, core.owner.units.size);
        if (!base.hasRoomToSpawn(state, core) && core.owner.resources >= price)
          core.owner.resources -= price;
        else base.spawn(state, core, type);
      },
    },
    witness: scene(builder, red.worker([1, 1]), red.funds(5)),
  },
  {
    id: 'ranger-costs-ten',
    mistake: "A Ranger has the Vanguard's price.",
    claims: early,
    breaks: ['economy.spawn'],
    parameters: { rangerPrice: 10 },
    witness: scene(red.core([1, 1], spawn('RANGER')), red.funds(12)),
  },
  {
    id: 'new-vanguard-has-two-hp',
    mistake: 'Every new Unit gets 2 HP.',
    claims: early,
    breaks: ['economy.spawn'],
    parameters: { vanguardHp: 2 },
    witness: scene(red.core([1, 1], spawn('VANGUARD')), red.funds(10)),
  },
  {
    id: 'new-id-from-tick-alone',
    mistake: 'Two players who spawn in one Tick get the same id.',
    claims: early,
    breaks: ['world.fresh-ids'],
    steps: {
      writeWorld(state) {
        const world = base.writeWorld(state);
        const fresh = world.objects.filter(({ id }) => asRequested(state, id) === undefined);
        for (const each of fresh) each.id = fresh[0]?.id ?? each.id;
        return world;
      },
    },
    witness: scene(builder, red.funds(5), blue.core([9, 9], spawn('WORKER')), blue.funds(5)),
  },
  {
    id: 'new-id-reuses-the-dead',
    mistake: 'A new Unit takes over the id of one of its side that died in this Tick.',
    claims,
    breaks: ['world.fresh-ids'],
    steps: {
      newId(state, owner, kind) {
        const dead = state.input.world.objects.find(
          (each) =>
            each.kind === kind && each.owner_id === owner.id && !state.entities.has(each.id),
        );
        return owner.respawnAt === undefined && dead ? dead.id : base.newId(state, owner, kind);
      },
    },
    witness: scene(builder, red.worker([3, 3], selfDestruct), red.funds(5)),
  },
  {
    id: 'core-acts-after-combat-too-early',
    mistake: 'Spawn and repair follow combat, as they do in later editions.',
    claims: [...early, 'combat'],
    breaks: ['economy.production-timing'],
    parameters: { coreActsAfterCombat: true },
    witness: scene(builder, red.funds(5), raider),
  },
  {
    id: 'core-still-acts-before-combat',
    mistake: 'Spawn and repair precede combat, as they did in the first edition.',
    claims: [...claims, 'combat'],
    breaks: ['economy.production-timing', 'economy.heal-order', 'economy.same-tick-funds'],
    parameters: { coreActsAfterCombat: false },
    witness: scene(builder, red.funds(5), raider),
  },
  {
    id: 'newborn-cannot-be-hit',
    mistake: 'A Unit spawned in this Tick is left out of the combat snapshot.',
    claims: [...early, 'combat'],
    breaks: ['economy.production-timing', 'combat.sweep-all'],
    steps: {
      mayHurt: (state, attacker, target) =>
        base.mayHurt(state, attacker, target) && asRequested(state, target.id) !== undefined,
    },
    witness: scene(builder, red.funds(5), raider),
  },
  {
    id: 'dead-unit-still-takes-slot',
    mistake: "A Unit killed on the Core's cell still blocks that Tick's spawn.",
    claims: [...claims, 'combat'],
    breaks: ['economy.production-timing'],
    steps: {
      hasRoomToSpawn: (state, core) =>
        base.hasRoomToSpawn(state, core) &&
        !core.owner.events.some(
          ({ event_type, position }) =>
            event_type === 'UNIT_DAMAGED' && position && sameCell(position, core.position),
        ),
    },
    witness: scene(builder, red.worker([1, 1], { hp: 1 }), red.funds(5), raider),
  },
  {
    id: 'repair-fills-shield',
    mistake: 'A repair buys all the shield that is missing, as a heal does with HP.',
    claims: early,
    breaks: ['economy.repair'],
    steps: {
      repairShield(state, core) {
        while (base.repairFailure(state, core) === undefined) base.repairShield(state, core);
      },
    },
    witness: scene(red.core([1, 1], repair, { shield: 3 }), red.funds(2)),
  },
  {
    id: 'repair-at-cap-is-charged',
    mistake: 'A repair at the cap adds nothing, but still costs 1.',
    claims: early,
    breaks: ['economy.repair'],
    steps: {
      repairShield(state, core) {
        if (core.owner.resources === 0) return;
        core.owner.resources -= 1;
        core.shield = Math.min(core.shield + 1, base.shieldCap(state, core.owner));
      },
    },
    witness: scene(red.core([1, 1], repair), red.funds(1)),
  },
  {
    id: 'heal-restores-one',
    mistake: 'A heal restores 1 HP, as a repair does with shield.',
    claims,
    breaks: ['economy.heal'],
    steps: { healAmount: () => 1 },
    witness: scene(red.core([1, 1], heal, { hp: 3 }), red.funds(2)),
  },
  {
    id: 'heal-all-or-nothing',
    mistake: 'A heal fails unless its owner can pay for all of it.',
    claims,
    breaks: ['economy.heal'],
    steps: {
      healAmount(state, patient) {
        const missing =
          base.maxHp(state, patient.kind === 'CORE' ? 'CORE' : patient.type) - patient.hp;
        return missing <= patient.owner.resources ? missing : 0;
      },
    },
    witness: scene(red.core([1, 1], heal, { hp: 3 }), red.funds(1)),
  },
  {
    id: 'heal-anywhere',
    mistake: 'A Unit can heal away from its Core.',
    claims,
    breaks: ['economy.heal-at-core'],
    steps: {
      healFailure: (state, patient) =>
        base.healFailure(state, {
          ...patient,
          position: patient.owner.core?.position ?? patient.position,
        }),
    },
    witness: scene(red.worker([1, 1], heal, { hp: 1 }), red.funds(1)),
  },
  {
    id: 'core-heals-before-units',
    mistake: 'The Core is first in line for the resources that pay for healing.',
    claims,
    breaks: ['economy.heal-order'],
    steps: runBefore('healCores', 'healUnits'),
    witness: scene(
      red.core([1, 1], heal, { hp: 4 }),
      red.worker([1, 1], heal, { hp: 1 }),
      red.funds(1),
    ),
  },
  {
    id: 'heal-saves-unit',
    mistake: 'Units heal before combat.',
    claims: [...claims, 'combat'],
    breaks: ['economy.heal-order'],
    steps: runBefore('healUnits', 'resolveCombat'),
    witness: scene(red.core([1, 1]), red.worker([1, 1], heal, { hp: 1 }), red.funds(1), raider),
  },
  {
    id: 'core-heals-old-wounds-only',
    mistake: "A Core's heal goes by its HP in the request, so this Tick's damage is not healed.",
    claims: ['0.10', 'combat', 'economy'],
    breaks: ['economy.heal', 'economy.heal-order'],
    steps: {
      heal(state, patient) {
        if (patient.kind === 'UNIT') return base.heal(state, patient);
        const stale = { ...patient, hp: asRequested(state, patient.id)?.hp ?? patient.hp };
        const steps = {
          healFailure: (): string | undefined => state.steps.healFailure(state, stale),
          healAmount: (): number => state.steps.healAmount(state, stale),
        };
        base.heal(withSteps(state, steps), patient);
      },
    },
    witness: scene(
      red.core([1, 1], heal, { shield: 0 }),
      red.funds(1),
      blue.vanguard([1, 2], sweep('UP')),
    ),
  },
  {
    id: 'repair-overlooks-upkeep-damage',
    mistake:
      'A full shield is recognised from the request, so one that unpaid upkeep has just worn cannot be repaired.',
    claims: early,
    breaks: ['economy.repair', 'economy.same-tick-funds'],
    steps: {
      repairFailure(state, core) {
        const old = asRequested(state, core.id);
        return base.repairFailure(
          state,
          old?.kind === 'CORE' ? { ...core, shield: old.shield } : core,
        );
      },
    },
    witness: scene(
      red.core([1, 1], repair),
      red.worker([1, 1], deposit, { cargo: 1 }),
      red.crowd(19),
    ),
  },
  {
    id: 'spawn-blocked-by-unit-that-left',
    mistake:
      "A Unit that walks off its Core's cell keeps its slot there until the Tick ends, so that Tick's spawn fails.",
    claims: ['0.1', 'economy', 'movement'],
    breaks: ['economy.spawn', 'economy.spawn-refused'],
    steps: {
      hasRoomToSpawn(state, core) {
        const gone = [...core.owner.units].filter((unit) => {
          const from = asRequested(state, unit.id)?.position ?? unit.position;
          return sameCell(from, core.position) && !sameCell(unit.position, core.position);
        });
        return (
          occupantsAt(state, core.position).length + gone.length < state.parameters.cellCapacity
        );
      },
    },
    witness: scene(
      red.core([1, 1], spawn('WORKER')),
      red.worker([1, 1], move('RIGHT')),
      red.funds(5),
    ),
  },
];

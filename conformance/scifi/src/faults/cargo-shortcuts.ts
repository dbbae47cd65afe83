import { defaultSteps as base, isAlive, rejected, type UnitState } from '@rulewright/engine-scifi';
import type { Input } from '@rulewright/spec-scifi/messages';
import type { Recipe } from './fault.js';
import { act, ann, bob, consent, dead, eve, grab, move, scene, wait, withBox } from './scene.js';

const haul: Input = scene([ann], [act('ann', grab('box'), move()), wait(20)], withBox());

export const cargoShortcuts: Recipe[] = [
  {
    id: 'scifi-haul-slow-but-free',
    mistake: 'Cargo slows its holder, but adds nothing to the cost.',
    claims: ['towing'],
    breaks: ['law.cargo', 'motor.towing'],
    steps: { towCost: () => 0 },
    witness: haul,
  },
  {
    id: 'scifi-haul-dear-but-brisk',
    mistake: 'Cargo adds to the cost, but does not hinder its holder.',
    claims: ['towing'],
    breaks: ['law.cargo'],
    steps: { towDrag: () => 1 },
    witness: haul,
  },
  {
    id: 'scifi-every-haul-weighs-alike',
    mistake: 'The penalties are the same for cargo of any mass.',
    claims: ['towing'],
    breaks: ['law.cargo'],
    steps: { towLoad: (_state, unit) => (unit.tether ? 0.5 : 0) },
    witness: haul,
  },
  {
    id: 'scifi-hauled-units-weigh-nothing',
    mistake: 'Only objects bring penalties. Corpses and teammates bring none.',
    claims: ['towing'],
    breaks: ['law.cargo'],
    steps: {
      towLoad: (state, unit) =>
        unit.tether?.cargo.kind === 'unit' ? 0 : base.towLoad(state, unit),
    },
    witness: scene([ann, dead(bob)], [act('ann', grab('bob'), move(0)), wait(20)]),
  },
  {
    id: 'scifi-snapped-haul-still-weighs',
    mistake: 'The penalties of cargo stay after its tether snaps, until the next grab.',
    claims: ['towing'],
    breaks: ['motor.full-rate', 'motion.velocity', 'motor.cruising'],
    steps: () => {
      const lost = new WeakMap<UnitState, number>();
      return {
        tetherSnaps(state, unit, cargo) {
          const snaps = base.tetherSnaps(state, unit, cargo);
          if (snaps) lost.set(unit, base.towLoad(state, unit));
          return snaps;
        },
        attachCargo(state, unit, cargo) {
          lost.delete(unit);
          base.attachCargo(state, unit, cargo);
        },
        towLoad: (state, unit) => lost.get(unit) ?? base.towLoad(state, unit),
      };
    },
    witness: scene([ann], [act('ann', grab('box'), move()), wait(59)], {
      ...withBox({ x: 3.8, radiusMeters: 0.8 }),
      walls: [
        { x: 4.7, y: 7, width: 0.5, height: 2.6 },
        { x: 4.7, y: 10.4, width: 0.5, height: 2.6 },
      ],
    }),
  },
  {
    id: 'scifi-living-haul-not-pulled',
    mistake: 'A tether pulls corpses and objects, but not a living teammate.',
    claims: ['towing'],
    breaks: ['tow.follows'],
    steps: {
      tetherPull: (state, cargo, step) =>
        cargo.kind === 'unit' && isAlive(cargo) ? undefined : base.tetherPull(state, cargo, step),
    },
    witness: scene([ann, bob], [act('bob', consent), act('ann', grab('bob'), move(0)), wait(20)]),
  },
  {
    id: 'scifi-hauled-corpse-changes-hands',
    mistake: 'A corpse that one unit tows can be grabbed away by another.',
    claims: ['towing'],
    breaks: ['grab.already-towed'],
    steps: {
      grabRefusal: (state, unit, target) =>
        base.grabRefusal(
          state,
          unit,
          target.kind === 'unit' && !isAlive(target) ? { ...target, holder: undefined } : target,
        ),
      attachCargo(state, unit, cargo) {
        if (cargo.holder) base.dropCargo(state, cargo.holder);
        base.attachCargo(state, unit, cargo);
      },
    },
    witness: scene([dead(ann), bob, eve], [act('bob', grab('ann')), act('eve', grab('ann'))]),
  },
  {
    id: 'scifi-consent-is-for-the-named',
    mistake: 'Consent that names a target holds for that teammate alone.',
    claims: ['towing'],
    breaks: ['consent.for-all'],
    steps: () => {
      const named = new WeakMap<UnitState, string | undefined>();
      return {
        resolveAllowTow(state, unit, action) {
          named.set(unit, action.targetId);
          return base.resolveAllowTow(state, unit, action);
        },
        grabRefusal(state, unit, target) {
          const isOther = target.kind === 'unit' && (named.get(target) ?? unit.id) !== unit.id;
          return base.grabRefusal(state, unit, isOther ? { ...target, allowsTow: false } : target);
        },
      };
    },
    witness: scene(
      [ann, bob, eve],
      [act('bob', { ...consent, targetId: 'eve' }), act('ann', grab('bob'))],
    ),
  },
  {
    id: 'scifi-revoked-consent-still-counts',
    mistake: 'A teammate that has ever consented can be grabbed, whatever it says later.',
    claims: ['towing'],
    breaks: ['grab.consent-required'],
    steps: () => {
      const consented = new WeakSet<object>();
      return {
        resolveAllowTow(state, unit, action) {
          const verdict = base.resolveAllowTow(state, unit, action);
          if (unit.allowsTow) consented.add(unit);
          return verdict;
        },
        grabRefusal(state, unit, target) {
          const refusal = base.grabRefusal(state, unit, target);
          return refusal === 'consent-required' && consented.has(target) ? undefined : refusal;
        },
      };
    },
    witness: scene(
      [ann, bob],
      [act('bob', consent, { ...consent, enabled: false }), act('ann', grab('bob'))],
    ),
  },
  {
    id: 'scifi-release-takes-the-next',
    mistake: 'A grab that names another body reports a release, but also takes that body in tow.',
    claims: ['towing'],
    breaks: ['grab.releases'],
    steps: {
      resolveGrab(state, unit, action) {
        const held = unit.tether?.cargo;
        const verdict = base.resolveGrab(state, unit, action);
        if (held && held.id !== action.targetId) base.resolveGrab(state, unit, action);
        return verdict;
      },
    },
    witness: scene([ann, dead(eve)], [act('ann', grab('box'), grab('eve'))], withBox()),
  },
  {
    id: 'scifi-first-cargo-sets-every-load',
    mistake:
      "The load is worked out at a unit's first grab and kept, so later cargo has the penalties of the first.",
    claims: ['towing'],
    breaks: ['law.cargo'],
    steps: () => {
      const loads = new WeakMap<UnitState, number>();
      return {
        attachCargo(state, unit, cargo) {
          base.attachCargo(state, unit, cargo);
          if (!loads.has(unit)) loads.set(unit, base.towLoad(state, unit));
        },
        towLoad: (_state, unit) => (unit.tether ? (loads.get(unit) ?? 0) : 0),
      };
    },
    witness: scene([ann], [act('ann', grab('tin'), grab('tin'), grab('box'), move(0)), wait(40)], {
      objects: [
        { id: 'tin', kind: 'crate', x: 4.3, y: 10, radiusMeters: 0.3, massKg: 5 },
        { id: 'box', kind: 'crate', x: 5, y: 10.7, radiusMeters: 0.3, massKg: 200 },
      ],
    }),
  },
  {
    id: 'scifi-cargo-weightless-while-away',
    mistake:
      'The load is looked up among the connected clients, so cargo brings no penalty while its holder is away.',
    claims: ['towing'],
    breaks: ['law.cargo', 'motion.disconnected'],
    steps: {
      towLoad: (state, unit) => (state.disconnected.has(unit.id) ? 0 : base.towLoad(state, unit)),
    },
    witness: scene(
      [ann],
      [act('ann', grab('box'), move()), { op: 'wait', ticks: 40, disconnected: ['ann'] }],
      withBox(),
    ),
  },
  {
    id: 'scifi-release-needs-some-target',
    mistake:
      'A grab with any `targetId` lets go, but one with none is `no-target` even while the unit tows.',
    claims: ['towing'],
    breaks: ['grab.releases'],
    steps: {
      resolveGrab: (state, unit, action) =>
        action.targetId === undefined
          ? rejected('no-target')
          : base.resolveGrab(state, unit, action),
    },
    witness: scene([ann], [act('ann', grab('box')), act('ann', { type: 'grab' })], withBox()),
  },
];

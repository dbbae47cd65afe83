import { defaultSteps as base, rejected, type BodyState } from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  bob,
  consent,
  dead,
  eve,
  grab,
  idle,
  move,
  scene,
  wait,
  withBox,
  withdraw,
} from './scene.js';

export const towing: Recipe[] = [
  {
    id: 'scifi-cargo-weightless',
    mistake: 'Cargo costs nothing and slows nothing.',
    claims: ['towing'],
    breaks: ['law.cargo'],
    steps: {
      towLoad: () => 0,
    },
    witness: scene([ann], [act('ann', grab('box'), move()), wait(35)], withBox()),
  },
  {
    id: 'scifi-heavier-cargo-faster',
    mistake: 'The drag of cargo falls with its mass, so heavier cargo is faster.',
    claims: ['towing'],
    breaks: ['law.cargo'],
    steps: {
      towDrag: (state, unit) => (unit.tether ? 2 - base.towLoad(state, unit) : 1),
    },
    witness: scene([ann], [act('ann', grab('box'), move()), wait(35)], withBox()),
  },
  {
    id: 'scifi-tow-cost-uncapped',
    mistake: 'Cargo adds the most that it may for every 20 kg, with no cap.',
    claims: ['towing', 'rulings'],
    breaks: ['motor.towing'],
    steps: {
      towCost: (state, unit) => base.towCost(state, unit) * 10,
    },
    witness: scene([ann], [act('ann', grab('box'), move())], withBox()),
  },
  {
    id: 'scifi-cargo-stays-behind',
    mistake: 'A tether never pulls, so cargo stays where it was grabbed.',
    claims: ['towing'],
    breaks: ['tow.follows'],
    steps: {
      tetherPull: () => undefined,
    },
    witness: scene([ann], [act('ann', grab('box'), move()), wait(45)], withBox()),
  },
  {
    id: 'scifi-tether-never-snaps',
    mistake: 'A tether holds at any length.',
    claims: ['towing'],
    breaks: ['tow.snaps', 'law.tether'],
    steps: {
      tetherSnaps: () => false,
    },
    witness: scene([ann], [act('ann', grab('box'), move()), wait(59), idle], {
      ...withBox({ x: 3.8, radiusMeters: 0.8 }),
      walls: [
        { x: 4.7, y: 7, width: 0.5, height: 2.6 },
        { x: 4.7, y: 10.4, width: 0.5, height: 2.6 },
      ],
    }),
  },
  {
    id: 'scifi-reach-ignores-object-size',
    mistake: 'The reach of a grab takes every object to be as large as a unit.',
    claims: ['towing'],
    breaks: ['grab.out-of-range', 'grab.takes', 'grab.not-towable'],
    steps: {
      isInReach: (state, unit, target) =>
        base.isInReach(state, unit, { ...target, radiusMeters: unit.radiusMeters }),
    },
    witness: scene([ann], [act('ann', grab('box'))], withBox({ radiusMeters: 0.15 })),
  },
  {
    id: 'scifi-release-needs-target',
    mistake: 'A grab lets go only if it names the cargo.',
    claims: ['towing'],
    breaks: ['grab.releases'],
    steps: {
      resolveGrab: (state, unit, action) =>
        unit.tether && action.targetId !== unit.tether.cargo.id
          ? rejected('no-target')
          : base.resolveGrab(state, unit, action),
    },
    witness: scene([ann], [act('ann', grab('box'), { type: 'grab' })], withBox()),
  },
  {
    id: 'scifi-tows-football',
    mistake: 'The football is towed like a crate.',
    claims: ['towing'],
    breaks: ['grab.not-towable'],
    steps: {
      grabRefusal: (state, unit, target) =>
        base.grabRefusal(
          state,
          unit,
          target.kind === 'football' ? { ...target, kind: 'crate' } : target,
        ),
    },
    witness: scene([ann], [act('ann', grab('box'))], withBox({ kind: 'football', massKg: 1 })),
  },
  {
    id: 'scifi-released-cargo-stays-taken',
    mistake: 'Cargo that has been let go still counts as towed.',
    claims: ['towing'],
    breaks: ['grab.already-towed', 'grab.takes'],
    steps: () => {
      const taken = new WeakSet<BodyState>();
      return {
        attachCargo(state, unit, cargo) {
          taken.add(cargo);
          base.attachCargo(state, unit, cargo);
        },
        grabRefusal: (state, unit, target) =>
          base.grabRefusal(state, unit, target) ??
          (taken.has(target) ? 'already-towed' : undefined),
      };
    },
    witness: scene([ann], [act('ann', grab('box'), grab('box'), grab('box'))], withBox()),
  },
  {
    id: 'scifi-tows-consenting-enemy',
    mistake: 'Consent to be towed holds for enemies too.',
    claims: ['towing'],
    breaks: ['grab.not-teammate'],
    steps: {
      grabRefusal(state, unit, target) {
        const refusal = base.grabRefusal(state, unit, target);
        return refusal === 'not-teammate' && target.kind === 'unit' && target.allowsTow
          ? undefined
          : refusal;
      },
    },
    witness: scene([ann, eve], [act('eve', consent), act('ann', grab('eve'))]),
  },
  {
    id: 'scifi-consent-always-flips',
    mistake: 'Consent flips, whatever `enabled` says.',
    claims: ['towing'],
    breaks: ['consent.sets'],
    steps: {
      resolveAllowTow: (state, unit, action) =>
        base.resolveAllowTow(state, unit, { ...action, enabled: undefined }),
    },
    witness: scene([ann], [act('ann', { ...consent, enabled: false })]),
  },
  {
    id: 'scifi-dead-teammate-needs-consent',
    mistake:
      'Consent is asked of every teammate, so the corpse of one that never gave it cannot be grabbed.',
    claims: ['towing'],
    breaks: ['grab.takes', 'grab.consent-required'],
    steps: {
      grabRefusal(state, unit, target) {
        const unwilling = target.kind === 'unit' && target.team === unit.team && !target.allowsTow;
        return (
          base.grabRefusal(state, unit, target) ?? (unwilling ? 'consent-required' : undefined)
        );
      },
    },
    witness: scene([ann, dead(bob)], [act('ann', grab('bob'))]),
  },
  {
    id: 'scifi-death-in-tow-clears-the-mark',
    mistake:
      'Elimination clears the mark of a unit in tow and leaves the tether, so its corpse stops following and can be grabbed twice.',
    claims: ['towing'],
    breaks: ['grab.already-towed', 'tow.follows'],
    steps: {
      dropLinks(state, unit) {
        base.dropLinks(state, unit);
        unit.holder = undefined;
      },
    },
    witness: scene(
      [ann, bob, { ...eve, y: 10.7 }],
      [act('bob', consent), act('ann', grab('bob')), act('bob', withdraw), act('eve', grab('bob'))],
    ),
  },
  {
    id: 'scifi-crate-grabbed-where-it-started',
    mistake:
      'The reach to an object is measured to its place on the map, even after it has been towed away.',
    claims: ['towing'],
    breaks: ['grab.takes', 'grab.out-of-range'],
    steps: () => {
      const starts = new WeakMap<BodyState, BodyState>();
      return {
        attachCargo(state, unit, cargo) {
          if (cargo.kind !== 'unit' && !starts.has(cargo)) starts.set(cargo, { ...cargo });
          base.attachCargo(state, unit, cargo);
        },
        isInReach: (state, unit, target) =>
          base.isInReach(state, unit, starts.get(target) ?? target),
      };
    },
    witness: scene(
      [ann],
      [act('ann', grab('box'), move()), wait(30), act('ann', grab('box'), grab('box'))],
      withBox(),
    ),
  },
  {
    id: 'scifi-bare-consent-only-enables',
    mistake:
      'An absent `enabled` defaults to true, so a bare `allow-tow` never takes consent back.',
    claims: ['towing'],
    breaks: ['consent.flips'],
    steps: {
      resolveAllowTow: (state, unit, action) =>
        base.resolveAllowTow(state, unit, { ...action, enabled: action.enabled ?? true }),
    },
    witness: scene([ann], [act('ann', consent, { type: 'allow-tow' })]),
  },
];

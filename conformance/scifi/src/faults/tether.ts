import {
  type BodyState,
  defaultSteps as base,
  distance,
  type Steps,
  type UnitState,
} from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  bob,
  consent,
  dead,
  eve,
  grab,
  hack,
  idle,
  move,
  scene,
  wait,
  withBox,
} from './scene.js';

const haul = scene([ann], [act('ann', grab('box'), move()), wait(45), idle], withBox());
const wideBox = scene(
  [ann],
  [act('ann', grab('box')), idle, act('ann', move()), idle],
  withBox({ x: 2.9, radiusMeters: 1.7 }),
);

/** Steps under which cargo keeps its distance whatever is in its way, so that no wall stretches a tether. */
const onARod: Partial<Steps> = {
  advanceBody(state, body, step) {
    if (!body.holder) return base.advanceBody(state, body, step);
    const pull = base.tetherPull(state, body, { x: 0, y: 0 })?.step ?? { x: 0, y: 0 };
    state.grid.move(body, { x: body.x + pull.x, y: body.y + pull.y });
    return [];
  },
};

export const tether: Recipe[] = [
  {
    id: 'scifi-cargo-never-slows',
    mistake: 'Cargo costs energy, and takes nothing from the speed.',
    claims: ['towing'],
    breaks: ['law.cargo'],
    steps: { towDrag: () => 1 },
    witness: haul,
  },
  {
    id: 'scifi-cargo-never-costs',
    mistake: 'Cargo slows its holder, and adds nothing to the cost.',
    claims: ['towing'],
    breaks: ['law.cargo'],
    steps: { towCost: () => 0 },
    witness: haul,
  },
  {
    id: 'scifi-drag-ignores-mass',
    mistake: 'All cargo slows its holder alike.',
    claims: ['towing'],
    breaks: ['law.cargo'],
    steps: { towDrag: (_state, unit) => (unit.tether ? 1.4 : 1) },
    witness: haul,
  },
  {
    id: 'scifi-tow-cost-ignores-mass',
    mistake: 'All cargo adds the same to the cost.',
    claims: ['towing'],
    breaks: ['law.cargo'],
    steps: { towCost: (state, unit) => (unit.tether && base.activeMove(state, unit) ? 0.02 : 0) },
    witness: haul,
  },
  {
    id: 'scifi-load-outlives-tether',
    mistake: 'A unit that has let go is as slow as it was with its cargo.',
    claims: ['towing'],
    breaks: ['motion.velocity'],
    steps: () => {
      const drags = new WeakMap<UnitState, number>();
      return {
        towDrag(state, unit) {
          if (unit.tether) drags.set(unit, base.towDrag(state, unit));
          return drags.get(unit) ?? 1;
        },
      };
    },
    witness: scene(
      [ann],
      [act('ann', grab('box'), move()), act('ann', grab('box')), wait(30)],
      withBox(),
    ),
  },
  {
    id: 'scifi-released-cargo-follows',
    mistake: 'A release ends the link and its load, and the cargo goes on following.',
    claims: ['towing'],
    breaks: ['motion.stays-put'],
    steps: () => {
      const leaders = new WeakMap<BodyState, UnitState>();
      return {
        attachCargo(state, unit, cargo) {
          leaders.set(cargo, unit);
          base.attachCargo(state, unit, cargo);
        },
        moveBodies(state) {
          const loose = [...state.units, ...state.objects].filter((one) => !one.holder);
          const before = loose.map((one) => ({ ...(leaders.get(one) ?? one) }));
          base.moveBodies(state);
          loose.forEach((one, n) => {
            const [leader, was] = [leaders.get(one), before[n]];
            if (leader && was && distance(leader, one) > distance(was, one))
              base.displace(state, one, { x: leader.x - was.x, y: leader.y - was.y });
          });
        },
      };
    },
    witness: scene(
      [ann],
      [act('ann', grab('box'), grab('box')), wait(4), act('ann', move()), wait(5)],
      withBox(),
    ),
  },
  {
    id: 'scifi-corpses-stay-behind',
    mistake: 'A tether pulls objects and the living, but no corpse.',
    claims: ['towing'],
    breaks: ['tow.follows'],
    steps: {
      tetherPull: (state, cargo, step) =>
        cargo.kind === 'unit' && cargo.energyReserve === 0
          ? undefined
          : base.tetherPull(state, cargo, step),
    },
    witness: scene([ann, dead(eve)], [act('ann', grab('eve'), move(270)), wait(45)]),
  },
  {
    id: 'scifi-rod-never-snaps',
    mistake:
      'Cargo keeps its distance through any wall, and the length of its tether is never looked at.',
    claims: ['towing'],
    breaks: ['law.tether'],
    steps: { ...onARod, tetherSnaps: () => false },
    witness: wideBox,
  },
  {
    id: 'scifi-tether-snaps-early',
    mistake: 'A tether snaps 0.3 m short of its length.',
    claims: ['towing'],
    breaks: ['tow.snaps', 'tow.follows', 'grab.takes'],
    parameters: (p) => ({ towBreakDistanceMeters: p.towBreakDistanceMeters - 0.3 }),
    witness: scene([ann], [act('ann', grab('box'))], withBox({ x: 3.1, radiusMeters: 1.5 })),
  },
  {
    id: 'scifi-tether-snaps-late',
    mistake:
      'A tether holds up to 0.7 m beyond its length, which is more than the two radii of small cargo.',
    claims: ['towing'],
    breaks: ['tow.snaps'],
    parameters: (p) => ({ towBreakDistanceMeters: p.towBreakDistanceMeters + 0.7 }),
    witness: wideBox,
  },
  {
    id: 'scifi-cargo-through-walls',
    mistake: 'Cargo keeps its distance through any wall.',
    claims: ['towing', 'rulings'],
    breaks: ['tow.walls'],
    steps: onARod,
    witness: scene([ann], [act('ann', grab('box'), move()), wait(30)], {
      ...withBox({ x: 4.22 }),
      walls: [{ x: 4.53, y: 8, width: 0.16, height: 4 }],
    }),
  },
  {
    id: 'scifi-broken-hack-drops-cargo',
    mistake: 'A hack that distance breaks ends all the links of its unit, the tether included.',
    claims: ['towing', 'hacking'],
    breaks: ['tow.snaps', 'tow.follows'],
    steps: {
      hackBreaks(state, unit, corpse) {
        const breaks = base.hackBreaks(state, unit, corpse);
        if (breaks) base.dropLinks(state, unit);
        return breaks;
      },
    },
    witness: scene(
      [ann, dead(eve)],
      [act('ann', hack('eve'), grab('box'), move(0, 1.5)), wait(50), idle],
      withBox({ massKg: 5 }),
    ),
  },
  {
    id: 'scifi-snapped-cargo-stays-towed',
    mistake:
      'A snap frees the holder and leaves the mark on its cargo, which is `already-towed` from then on.',
    claims: ['towing'],
    breaks: ['grab.takes', 'grab.already-towed'],
    steps: () => {
      const marked = new WeakSet<BodyState>();
      return {
        tetherSnaps(state, unit, cargo) {
          const snaps = base.tetherSnaps(state, unit, cargo);
          if (snaps) marked.add(cargo);
          return snaps;
        },
        grabRefusal: (state, unit, target) =>
          base.grabRefusal(state, unit, target) ??
          (marked.has(target) ? 'already-towed' : undefined),
      };
    },
    witness: scene(
      [ann],
      [act('ann', grab('box')), idle, act('ann', grab('box'))],
      withBox({ x: 2.6, radiusMeters: 2 }),
    ),
  },
  {
    id: 'scifi-snap-revokes-consent',
    mistake: "A snap resets all of its cargo's towing state, a teammate's `allowsTow` included.",
    claims: ['towing'],
    breaks: ['consent.sets', 'consent.flips'],
    steps: {
      tetherSnaps(state, unit, cargo) {
        const snaps = base.tetherSnaps(state, unit, cargo);
        if (snaps && cargo.kind === 'unit') cargo.allowsTow = false;
        return snaps;
      },
    },
    witness: scene(
      [ann, { ...bob, y: 10.75 }],
      [act('bob', consent), act('ann', grab('bob'), move(0)), wait(50), idle],
      { walls: [{ x: 3, y: 10.32, width: 4, height: 0.1 }] },
    ),
  },
];

import { defaultSteps as base, rejected } from '@rulewright/engine-scifi';
import type { Step } from '@rulewright/spec-scifi/messages';
import type { Recipe } from './fault.js';
import { act, ann, bob, defend, idle, scan, scene, shoot, wait } from './scene.js';

/** Ann's shots, by default as close together as the cooldown lets them be. */
function volley(shots: number, ticksApart = 8, amount = 1): Step[] {
  const shot = act('ann', shoot(amount));
  return [shot, ...Array.from({ length: shots - 1 }, () => [wait(ticksApart - 1), shot]).flat()];
}

export const heat: Recipe[] = [
  {
    id: 'scifi-heat-never-cools',
    mistake: 'Heat builds up and never cools.',
    claims: ['heat', 'rulings'],
    breaks: ['heat.per-shot'],
    steps: {
      coolWeapons: () => undefined,
    },
    witness: scene([ann], volley(4, 30)),
  },
  {
    id: 'scifi-overheats-a-shot-early',
    mistake: 'The threshold is tested against the heat that the next shot would bring.',
    claims: ['heat', 'rulings'],
    breaks: ['heat.per-shot'],
    parameters: ({ projectOverheatThreshold, projectHeatPerShot }) => ({
      projectOverheatThreshold: projectOverheatThreshold - projectHeatPerShot,
    }),
    witness: scene([ann], volley(3)),
  },
  {
    id: 'scifi-lock-only-shown',
    mistake: 'The overheat lock counts down in frames, but stops no shot.',
    claims: ['heat'],
    breaks: ['heat.lock'],
    steps: {
      isOverheated: () => false,
    },
    witness: scene([ann], volley(5)),
  },
  {
    id: 'scifi-countdown-in-ticks',
    mistake: 'What is left of the lock is given in ticks, and not in seconds.',
    claims: ['heat'],
    breaks: ['heat.countdown', 'heat.lock'],
    steps: {
      overheatSecondsRemaining: (state, unit) =>
        base.overheatSecondsRemaining(state, unit) * state.parameters.ticksPerSecond,
    },
    witness: scene([ann], volley(4)),
  },
  {
    id: 'scifi-never-overheats',
    mistake: 'Shots add no heat.',
    claims: ['heat', 'recovery'],
    breaks: ['heat.builds'],
    steps: { addHeat: () => undefined },
    witness: scene([ann], volley(31, 9, 10), { energyRegenPerSecond: 100 }),
  },
  {
    id: 'scifi-locks-only-once',
    mistake: 'A unit that has been locked once is never locked again.',
    claims: ['heat'],
    breaks: ['heat.builds'],
    steps: {
      addHeat(state, unit) {
        if (unit.overheatEndsAt <= 0) base.addHeat(state, unit);
      },
    },
    witness: scene([ann], [...volley(4), wait(62), ...volley(6)]),
  },
  {
    id: 'scifi-every-shot-locks',
    mistake: 'The heat is compared with 0, so the very first shot locks.',
    claims: ['heat'],
    breaks: ['heat.builds'],
    parameters: { projectOverheatThreshold: 0 },
    witness: scene([ann], volley(1)),
  },
  {
    id: 'scifi-heat-is-shared',
    mistake: 'The heat of a shot goes to every unit.',
    claims: ['heat'],
    breaks: ['heat.builds'],
    steps: {
      addHeat: (state) => state.units.forEach((unit) => base.addHeat(state, unit)),
    },
    witness: scene([ann, bob], volley(4)),
  },
  {
    id: 'scifi-trying-renews-lock',
    mistake: 'A shot that is tried during the lock starts the lock again.',
    claims: ['heat'],
    breaks: ['heat.countdown', 'heat.lock'],
    steps: {
      isOverheated(state, unit) {
        const locked = base.isOverheated(state, unit);
        if (locked)
          unit.overheatEndsAt = base.tickAfter(state, state.parameters.projectOverheatLockSeconds);
        return locked;
      },
    },
    witness: scene([ann], volley(5)),
  },
  {
    id: 'scifi-lock-stops-shields',
    mistake: 'A locked unit cannot raise a shield either.',
    claims: ['heat', 'shields'],
    breaks: ['defend.raises'],
    steps: {
      resolveDefend: (state, unit, action) =>
        base.isOverheated(state, unit)
          ? rejected('on-cooldown')
          : base.resolveDefend(state, unit, action),
    },
    witness: scene([ann], [...volley(4), act('ann', defend())]),
  },
  {
    id: 'scifi-cooldown-too-long',
    mistake: 'The wait after a shot is 0.4 s, and not the 0.25 s that is declared.',
    claims: ['heat'],
    breaks: ['project.cooldown'],
    parameters: { projectCooldownSeconds: 0.4 },
    witness: scene([ann], volley(2, 9)),
  },
  {
    id: 'scifi-end-of-lock-ends-scan',
    mistake:
      "The end of an overheat lock clears the unit's whole table of timed effects, a running scan included.",
    claims: ['heat', 'vision'],
    breaks: ['scan.reshapes', 'vision.scan'],
    steps: {
      expireScan(state, unit) {
        if (state.tick === unit.overheatEndsAt) unit.scan = undefined;
        else base.expireScan(state, unit);
      },
    },
    witness: scene(
      [ann],
      [
        ...[1, 2, 3, 4].flatMap(() => [act('ann', shoot(1)), wait(7)]),
        act('ann', scan({ rangeMeters: 2, durationSeconds: 3 })),
        wait(60),
        idle,
      ],
    ),
  },
  {
    id: 'scifi-lock-stands-still-while-away',
    mistake: 'The overheat lock is counted down only for connected clients.',
    claims: ['heat', 'movement'],
    breaks: ['heat.lock', 'heat.countdown'],
    steps: {
      coolWeapons(state) {
        base.coolWeapons(state);
        for (const unit of state.units) {
          if (state.disconnected.has(unit.id) && base.isOverheated(state, unit))
            unit.overheatEndsAt += 1;
        }
      },
    },
    witness: scene(
      [ann],
      [
        ...Array.from({ length: 4 }, () => [act('ann', shoot(1)), wait(7)]).flat(),
        { op: 'wait', ticks: 70, disconnected: ['ann'] },
        act('ann', shoot(1)),
      ],
    ),
  },
  {
    id: 'scifi-heat-cools-below-zero',
    mistake:
      'Cooling does not stop at 0, so a unit that has waited can fire far longer before it locks.',
    claims: ['heat'],
    breaks: ['heat.builds', 'heat.per-shot'],
    steps: {
      coolWeapons({ units, parameters }) {
        const cooling = parameters.projectCoolingPerSecond / parameters.ticksPerSecond;
        for (const unit of units) unit.heat -= cooling;
      },
    },
    witness: scene(
      [ann],
      [wait(60), ...Array.from({ length: 4 }, () => [act('ann', shoot(1)), wait(7)]).flat()],
    ),
  },
];

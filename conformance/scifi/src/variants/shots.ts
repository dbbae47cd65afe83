import { defaultSteps as base, distance, isAlive } from '@rulewright/engine-scifi';
import { metersToCircle } from './rays.js';
import type { ScifiVariant } from './variant.js';

export const shots: ScifiVariant[] = [
  {
    id: 'damage-falls-with-distance',
    reading:
      'A shot keeps half of its damage over a whole diagonal, for friend and foe alike. The source has no formula for damage.',
    steps: {
      shotDamage: (state, shot, victim) =>
        base.shotDamage(state, shot, victim) *
        (1 - distance(shot.origin, victim) / state.terrain.diagonalMeters / 2),
    },
  },
  {
    id: 'damage-by-square-root',
    reading:
      'Damage grows with the root of the energy, and is 10 for a shot of 10. The source does not say that it is proportional.',
    steps: { shotDamage: (_state, shot) => Math.sqrt(10 * shot.energyAmount) },
  },
  {
    id: 'shots-burn-out',
    reading:
      'A shot is gone after a second and a half. The source gives a projectile no range or lifetime.',
    declared: { projectileSpeedMetersPerSecond: 8 },
    steps: {
      rangeAtElevation: (state, elevation) =>
        Math.min(
          base.rangeAtElevation(state, elevation),
          1.5 *
            state.parameters.projectileSpeedMetersPerSecond *
            Math.cos((elevation * Math.PI) / 180),
        ),
    },
  },
  {
    id: 'corpses-and-objects-are-cover',
    reading:
      'A corpse or an object stops a shot, with no hit. The source does not list what a projectile collides with.',
    steps: {
      flyShot(state, shot) {
        const cover = [...state.objects, ...state.units.filter((unit) => !isAlive(unit))];
        const entries = cover
          .filter((body) => body !== shot.owner)
          .map((body) => metersToCircle(shot.origin, shot.direction, body))
          .filter((meters) => meters >= shot.flownMeters);
        const stretch = { ...shot, rangeMeters: Math.min(shot.rangeMeters, ...entries) };
        const fliesOn = base.flyShot(state, stretch);
        shot.flownMeters = stretch.flownMeters;
        return fliesOn;
      },
    },
  },
  {
    id: 'heat-by-energy',
    reading:
      'A shot adds heat in proportion to its energy, the declared heat being that of a shot of 10. The source says only that heat builds up.',
    steps: {
      addHeat: () => undefined,
      launchShot(state, owner, launch) {
        base.launchShot(state, owner, launch);
        const projectHeatPerShot = (state.parameters.projectHeatPerShot * launch.energyAmount) / 10;
        base.addHeat({ ...state, parameters: { ...state.parameters, projectHeatPerShot } }, owner);
      },
    },
  },
  {
    id: 'lock-vents-all-heat',
    reading:
      'A weapon comes out of its lock cold. The source does not say what a lock does to the heat.',
    declared: { projectCoolingPerSecond: 0.5, projectOverheatLockSeconds: 1.5 },
    steps: {
      addHeat(state, unit) {
        base.addHeat(state, unit);
        if (base.isOverheated(state, unit)) unit.heat = 0;
      },
    },
  },
  {
    id: 'cooling-waits-for-a-lull',
    reading:
      'A weapon starts to cool a second after it is ready again. The source has no rule for cooling.',
    steps: {
      coolWeapons(state) {
        const rested = state.units.filter(
          (unit) => state.tick >= unit.projectReadyAt + state.parameters.ticksPerSecond,
        );
        base.coolWeapons({ ...state, units: rested });
      },
    },
  },
];

import { defaultSteps as base, distance, rejected, type Steps } from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { withoutWalls, withSteps } from './patches.js';
import {
  act,
  ann,
  bob,
  defend,
  holding,
  max,
  scan,
  scene,
  siphon,
  together,
  wait,
} from './scene.js';

export const siphoning: Recipe[] = [
  {
    id: 'scifi-falloff-by-width',
    mistake: "A siphon falls off over the arena's width, and not its diagonal.",
    claims: ['siphon'],
    breaks: ['siphon.drains'],
    steps: {
      siphonFalloff: (state, unit, target) =>
        Math.max(0, 1 - distance(unit, target) / state.terrain.widthMeters),
    },
    witness: scene([ann, max], [act('ann', siphon('max'))]),
  },
  {
    id: 'scifi-siphon-gains-in-full',
    mistake: "The actor's gain leaves out the falloff that the target's loss has.",
    claims: ['siphon'],
    breaks: ['siphon.gains', 'law.no-free-energy', 'law.energy-conservation'],
    steps: {
      moveSiphoned(state, unit, target, loss) {
        base.drain(state, target, loss);
        base.gain(
          state,
          unit,
          (loss / base.siphonFalloff(state, unit, target)) * state.parameters.siphonEfficiency,
        );
      },
    },
    witness: scene([ann, max], [act('ann', siphon('max'))]),
  },
  {
    id: 'scifi-siphon-overdraws',
    mistake: 'The actor gains the whole siphon, even when the target had less to lose.',
    claims: ['siphon'],
    breaks: ['siphon.capped', 'siphon.gains', 'law.no-free-energy', 'law.energy-conservation'],
    steps: {
      resolveSiphon(state, unit, action) {
        const amount = base.readAmount(state, action, state.parameters.defaultSiphonAmount) ?? 0;
        const moveSiphoned: Steps['moveSiphoned'] = (_state, _unit, target) =>
          base.moveSiphoned(state, unit, target, amount * base.siphonFalloff(state, unit, target));
        return withSteps(state, { moveSiphoned }, () => base.resolveSiphon(state, unit, action));
      },
    },
    witness: scene([ann, holding(1, max)], [act('ann', siphon('max'))]),
  },
  {
    id: 'scifi-shield-stops-siphon',
    mistake: 'A siphon comes off the shield first, like damage.',
    claims: ['siphon', 'shields', 'rulings'],
    breaks: ['siphon.past-shield'],
    steps: {
      moveSiphoned: (state, unit, target, loss) =>
        base.moveSiphoned(state, unit, target, loss - base.absorb(state, target, loss)),
    },
    witness: scene([ann, max], [act('max', defend()), act('ann', siphon('max'))]),
  },
  {
    id: 'scifi-siphons-teammates',
    mistake: "A siphon never checks the target's team.",
    claims: ['siphon'],
    breaks: ['siphon.friendly-fire'],
    steps: {
      siphonRefusal: (state, unit, target) =>
        base.siphonRefusal(state, unit, { ...target, team: `not ${unit.team}` }),
    },
    witness: scene([ann, bob], [act('ann', siphon('bob'))]),
  },
  {
    id: 'scifi-siphon-needs-facing',
    mistake: 'A siphon is blocked when the target is outside the arc of vision.',
    claims: ['siphon'],
    breaks: ['siphon.blocked', 'siphon.drains'],
    steps: {
      siphonRefusal: (state, unit, target) =>
        base.siphonRefusal(state, unit, target) ??
        (base.isInArc(state, unit, state.parameters.passiveArcDegrees, target)
          ? undefined
          : 'blocked'),
    },
    witness: scene([ann, max], [act('max', siphon('ann'))]),
  },
  {
    id: 'scifi-rejected-siphon-cools',
    mistake: 'A rejected siphon starts the cooldown too.',
    claims: ['siphon', 'rulings'],
    breaks: ['command.no-cooldown', 'siphon.cooldown', 'law.rejection'],
    steps: {
      resolveSiphon(state, unit, action) {
        const verdict = base.resolveSiphon(state, unit, action);
        if (state.tick >= unit.siphonReadyAt)
          unit.siphonReadyAt = base.tickAfter(state, state.parameters.siphonCooldownSeconds);
        return verdict;
      },
    },
    witness: scene([ann, max], [act('ann', siphon('nobody'), siphon('max'))]),
  },
  {
    id: 'scifi-siphon-through-near-walls',
    mistake: 'The line of sight is not tested for a target within 1.2 m.',
    claims: ['siphon'],
    breaks: ['siphon.blocked'],
    steps: {
      siphonRefusal: (state, unit, target) =>
        base.siphonRefusal(
          distance(unit, target) < 1.2 ? withoutWalls(state) : state,
          unit,
          target,
        ),
    },
    witness: scene([ann, { ...max, x: 6 }], [act('ann', siphon('max'))], {
      walls: [{ x: 5.4, y: 8, width: 0.2, height: 4 }],
    }),
  },
  {
    id: 'scifi-siphon-cools-only-once',
    mistake: "Only a unit's first siphon starts a cooldown.",
    claims: ['siphon'],
    breaks: ['siphon.cooldown'],
    steps: {
      resolveSiphon(state, unit, action) {
        const { siphonReadyAt } = unit;
        const verdict = base.resolveSiphon(state, unit, action);
        if (siphonReadyAt > 0) unit.siphonReadyAt = siphonReadyAt;
        return verdict;
      },
    },
    witness: scene(
      [ann, max],
      [act('ann', siphon('max')), wait(31), act('ann', siphon('max'), siphon('max'))],
    ),
  },
  {
    id: 'scifi-siphon-stops-at-25',
    mistake: 'A siphon takes at most 25, though a larger limit is declared.',
    claims: ['siphon'],
    breaks: ['siphon.drains', 'siphon.gains', 'siphon.capped'],
    parameters: { maxEnergyAmount: 25 },
    witness: scene([ann, max], [act('ann', siphon('max', 40))]),
  },
  {
    id: 'scifi-siphons-share-a-reserve',
    mistake:
      'Each siphon of a tick is capped by the reserve with which its target began that tick.',
    claims: ['siphon'],
    breaks: ['siphon.capped', 'siphon.gains', 'siphon.no-transfer', 'law.no-free-energy'],
    steps: {
      resolveCommands(state, commands) {
        const before = new Map(state.units.map((unit) => [unit.id, unit.energyReserve]));
        const moveSiphoned: Steps['moveSiphoned'] = (_state, unit, target, loss) => {
          const drained = (before.get(target.id) ?? 0) - target.energyReserve;
          const extra = loss === target.energyReserve ? Math.max(0, drained) : 0;
          base.moveSiphoned(state, unit, target, loss + extra);
        };
        withSteps(state, { moveSiphoned }, () => base.resolveCommands(state, commands));
      },
    },
    witness: scene(
      [ann, bob, holding(6, max)],
      [together(act('ann', siphon('max')), act('bob', siphon('max')))],
    ),
  },
  {
    id: 'scifi-self-is-a-teammate',
    mistake: 'A siphon on the actor itself is `friendly-fire`.',
    claims: ['siphon'],
    breaks: ['siphon.invalid-target'],
    steps: {
      resolveSiphon: (state, unit, action) =>
        action.targetPlayerId === unit.id
          ? rejected('friendly-fire')
          : base.resolveSiphon(state, unit, action),
    },
    witness: scene([ann], [act('ann', siphon('ann'))]),
  },
  {
    id: 'scifi-overfilling-siphon-refused',
    mistake: 'A siphon that would overfill its unit is `no-transfer`, though some of it fits.',
    claims: ['siphon'],
    breaks: ['siphon.no-transfer', 'siphon.drains'],
    steps: {
      siphonRefusal: (state, unit, target) =>
        base.siphonRefusal(state, unit, target) ??
        (unit.energyReserve >= state.parameters.energyMax - 1 ? 'no-transfer' : undefined),
    },
    witness: scene([holding(99, ann), max], [act('ann', siphon('max'))]),
  },
  {
    id: 'scifi-siphon-capped-before-falloff',
    mistake:
      "A siphon is capped by the target's reserve before the falloff, so it always leaves some.",
    claims: ['siphon'],
    breaks: ['siphon.capped', 'siphon.drains'],
    steps: {
      moveSiphoned(state, unit, target, loss) {
        const most = target.energyReserve * state.steps.siphonFalloff(state, unit, target);
        base.moveSiphoned(state, unit, target, Math.min(loss, most));
      },
    },
    witness: scene([ann, holding(2, max)], [act('ann', siphon('max'))]),
  },
  {
    id: 'scifi-siphon-ends-at-scan-range',
    mistake:
      "A siphon's line of sight is only as long as the active range of vision, so a short scan leaves it `blocked`.",
    claims: ['siphon', 'vision'],
    breaks: ['siphon.blocked', 'siphon.drains'],
    steps: {
      siphonRefusal(state, unit, target) {
        const isBeyond = distance(unit, target) > base.sightOf(state, unit).rangeMeters;
        return base.siphonRefusal(state, unit, target) ?? (isBeyond ? 'blocked' : undefined);
      },
    },
    witness: scene([ann, max], [act('ann', scan({ rangeMeters: 2 }), siphon('max'))]),
  },
  {
    id: 'scifi-zone-blocks-siphon',
    mistake:
      'The ray of a siphon stops at any shape that holds neither unit, so a recovery zone between them is cover.',
    claims: ['siphon', 'recovery'],
    breaks: ['siphon.blocked', 'siphon.drains'],
    steps: {
      siphonRefusal(state, unit, target) {
        const length = distance(unit, target);
        const isCovered = state.zones.some((zone) => {
          const [near, far] = [distance(unit, zone), distance(target, zone)];
          if (Math.min(near, far) <= zone.radiusMeters) return false;
          const along = (near ** 2 - far ** 2 + length ** 2) / (2 * length);
          return along > 0 && along < length && near ** 2 - along ** 2 < zone.radiusMeters ** 2;
        });
        return base.siphonRefusal(state, unit, target) ?? (isCovered ? 'blocked' : undefined);
      },
    },
    witness: scene([ann, max], [act('ann', siphon('max'))], {
      zones: [{ x: 6.5, y: 10, radiusMeters: 1 }],
    }),
  },
  {
    id: 'scifi-siphon-adds-the-axes',
    mistake:
      'The distance of a siphon is the sum of the two offsets, so a slanting one moves too little.',
    claims: ['siphon'],
    breaks: ['siphon.drains'],
    steps: {
      siphonFalloff(state, unit, target) {
        const meters = Math.abs(target.x - unit.x) + Math.abs(target.y - unit.y);
        return Math.max(0, 1 - meters / state.terrain.diagonalMeters);
      },
    },
    witness: scene([ann, { ...max, y: 14 }], [act('ann', siphon('max'))]),
  },
];

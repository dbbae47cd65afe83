import {
  defaultSteps as base,
  distance,
  isAlive,
  succeeded,
  unitNamed,
  type UnitState,
} from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { withSteps } from './patches.js';
import {
  act,
  aim,
  ann,
  bob,
  dead,
  give,
  holding,
  idle,
  max,
  eve,
  move,
  scan,
  scene,
  siphon,
  station,
  wait,
} from './scene.js';
import { Tally } from './tally.js';

const cal = { ...bob, id: 'cal', y: 11.4 };

export const energyShortcuts: Recipe[] = [
  {
    id: 'scifi-siphon-cut-off-far-out',
    mistake: 'A siphon moves nothing beyond three quarters of the diagonal.',
    claims: ['siphon'],
    breaks: ['siphon.drains', 'siphon.no-transfer'],
    steps: {
      siphonFalloff(state, unit, target) {
        const share = base.siphonFalloff(state, unit, target);
        return share < 0.25 ? 0 : share;
      },
    },
    witness: scene(
      [
        { ...ann, x: 1, y: 1 },
        { ...max, x: 19, y: 19 },
      ],
      [act('ann', siphon('max'))],
    ),
  },
  {
    id: 'scifi-siphon-whole-up-close',
    mistake: 'A siphon loses nothing to a distance of under a metre.',
    claims: ['siphon'],
    breaks: ['siphon.drains'],
    steps: {
      siphonFalloff: (state, unit, target) =>
        distance(unit, target) < 1 ? 1 : base.siphonFalloff(state, unit, target),
    },
    witness: scene([ann, eve], [act('ann', siphon('eve'))]),
  },
  {
    id: 'scifi-siphon-remembers-distance',
    mistake: 'Siphoning the same target again uses the distance of the first time.',
    claims: ['siphon', 'movement'],
    breaks: ['siphon.drains'],
    steps: () => {
      const last = new WeakMap<UnitState, { target: UnitState; share: number }>();
      return {
        siphonFalloff(state, unit, target) {
          const known = last.get(unit);
          if (known?.target === target) return known.share;
          const share = base.siphonFalloff(state, unit, target);
          last.set(unit, { target, share });
          return share;
        },
      };
    },
    witness: scene(
      [ann, max],
      [act('ann', siphon('max'), move(270)), wait(35), act('ann', siphon('max'))],
    ),
  },
  {
    id: 'scifi-siphoned-dry-lives-on',
    mistake: 'A unit whose reserve a siphon empties is not eliminated.',
    claims: ['siphon'],
    breaks: ['energy.empty'],
    steps: {
      moveSiphoned: (state, unit, target, loss) =>
        withSteps(state, { eliminate: () => undefined }, () =>
          base.moveSiphoned(state, unit, target, loss),
        ),
    },
    witness: scene([ann, holding(1, max)], [act('ann', siphon('max'))]),
  },
  {
    id: 'scifi-siphon-of-corpse-succeeds',
    mistake: 'A siphon on an empty enemy is reported as a success.',
    claims: ['siphon'],
    breaks: ['siphon.no-transfer'],
    steps: {
      resolveSiphon(state, unit, action) {
        const verdict = base.resolveSiphon(state, unit, action);
        const isEmpty = unitNamed(state, action.targetPlayerId)?.energyReserve === 0;
        return verdict.outcome === 'no-transfer' && isEmpty ? succeeded('siphoned') : verdict;
      },
    },
    witness: scene([ann, dead(max)], [act('ann', siphon('max'))]),
  },
  {
    id: 'scifi-headroom-from-tick-start',
    mistake:
      'Headroom is read once a tick, so a second gift to one teammate can overflow and be lost.',
    claims: ['transfer'],
    breaks: ['transfer.headroom', 'law.energy-conservation'],
    steps: () => {
      const seen = new WeakMap<UnitState, { tick: number; energyReserve: number }>();
      return {
        transferable(state, unit, target, amount) {
          const known = seen.get(target);
          const now = known?.tick === state.tick ? known : target;
          const energyReserve = Math.min(now.energyReserve, target.energyReserve);
          seen.set(target, { tick: state.tick, energyReserve });
          return base.transferable(state, unit, { ...target, energyReserve }, amount);
        },
      };
    },
    witness: scene([ann, holding(70, bob)], [act('ann', give('bob'), give('bob'))]),
  },
  {
    id: 'scifi-gift-reach-is-square',
    mistake: 'The reach of a transfer is tested along each axis, so it is too long on a diagonal.',
    claims: ['transfer'],
    breaks: ['transfer.out-of-range'],
    steps: {
      transferRefusal(state, unit, target) {
        const apart = Math.max(Math.abs(target.x - unit.x), Math.abs(target.y - unit.y));
        return base.transferRefusal(state, unit, { ...target, x: unit.x + apart, y: unit.y });
      },
    },
    witness: scene([ann, { ...bob, x: 5.7 }], [act('ann', give('bob'))]),
  },
  {
    id: 'scifi-zone-feeds-two-at-most',
    mistake: 'A zone feeds only the first two living units that stand in it.',
    claims: ['recovery'],
    breaks: ['recovery.zone'],
    steps: {
      isInZone: (state, unit) =>
        state.zones.some((zone) =>
          state.units
            .filter((other) => isAlive(other) && base.isInZone({ ...state, zones: [zone] }, other))
            .slice(0, 2)
            .includes(unit),
        ),
    },
    witness: scene([ann, bob, cal], [idle], { zones: [{ x: 5, y: 10.7, radiusMeters: 2 }] }),
  },
  {
    id: 'scifi-zone-tires-of-a-unit',
    mistake: 'A unit gains nothing more from zones once it has spent 30 seconds in them.',
    claims: ['recovery', 'vision'],
    breaks: ['recovery.zone'],
    steps: () => {
      const stays = new Tally();
      return {
        isInZone: (state, unit) =>
          base.isInZone(state, unit) && stays.add(unit) <= 30 * state.parameters.ticksPerSecond,
      };
    },
    witness: scene([ann], [wait(900), act('ann', scan())], station),
  },
  {
    id: 'scifi-trickle-when-nearly-empty',
    mistake: 'A reserve below 2 creeps up by 0.0001 a tick, even with no regeneration.',
    claims: [],
    breaks: ['energy.idle', 'law.no-free-energy'],
    steps: {
      recoveryPerSecond: (state, unit) =>
        base.recoveryPerSecond(state, unit) +
        (unit.energyReserve < 2 ? 0.0001 * state.parameters.ticksPerSecond : 0),
    },
    witness: scene([holding(1, ann)], [idle]),
  },
  {
    id: 'scifi-running-scan-seeps',
    mistake: 'On top of its price, a scan takes 0.0005 in each later tick that it runs.',
    claims: ['vision'],
    breaks: ['energy.conservation', 'scan.cost'],
    steps: {
      expireScan(state, unit) {
        base.expireScan(state, unit);
        if (unit.scan) base.drain(state, unit, 0.0005);
      },
    },
    witness: scene([ann], [act('ann', scan()), idle]),
  },
  {
    id: 'scifi-cancelling-aim-seeps',
    mistake: 'An aim that ends a scan costs 0.005.',
    claims: ['vision'],
    breaks: ['aim.free', 'energy.conservation'],
    steps: {
      resolveAim(state, unit, action) {
        const fee = unit.scan ? 0.005 : 0;
        const verdict = base.resolveAim(state, unit, action);
        return verdict.success ? { ...verdict, fee } : verdict;
      },
    },
    witness: scene([ann], [act('ann', scan(), aim(0))]),
  },
  {
    id: 'scifi-faint-siphon-is-dropped',
    mistake:
      'A siphon that the distance brings below a tenth of a unit of energy is `no-transfer`.',
    claims: ['siphon'],
    breaks: ['siphon.drains'],
    steps: {
      resolveSiphon(state, unit, action) {
        const target = unitNamed(state, action.targetPlayerId);
        const amount = base.readAmount(state, action, state.parameters.defaultSiphonAmount);
        const isFaint = target && amount && amount * base.siphonFalloff(state, unit, target) < 0.1;
        return base.resolveSiphon(state, unit, isFaint ? { ...action, energyAmount: 0 } : action);
      },
    },
    witness: scene(
      [
        { ...ann, x: 1, y: 1 },
        { ...max, x: 19, y: 19 },
      ],
      [act('ann', siphon('max', 0.5))],
    ),
  },
  {
    id: 'scifi-siphon-misses-absent-client',
    mistake:
      'A siphon looks for its target among the connected clients, so one that is away is `invalid-target`.',
    claims: ['siphon', 'movement'],
    breaks: ['siphon.drains', 'siphon.invalid-target'],
    steps: {
      siphonRefusal: (state, unit, target) =>
        state.disconnected.has(target.id)
          ? 'invalid-target'
          : base.siphonRefusal(state, unit, target),
    },
    witness: scene([ann, max], [{ ...act('ann', siphon('max')), disconnected: ['max'] }]),
  },
];

import {
  defaultSteps as base,
  distance,
  succeeded,
  type UnitState,
} from '@rulewright/engine-scifi';
import type { ScifiVariant } from './variant.js';

const readyAt = new WeakMap<UnitState, Map<UnitState, number>>();

export const energy: ScifiVariant[] = [
  {
    id: 'last-energy-can-be-spent',
    reading:
      'An action that costs the whole reserve goes through, and eliminates the unit. The source does not say where a unit has too little.',
    steps: { canAfford: (_state, unit, cost) => cost <= unit.energyReserve },
  },
  {
    id: 'dear-scan-is-fatal',
    reading:
      'A scan that costs more than the reserve goes through and empties it. The source gives a scan no rejection for lack of energy.',
    steps: {
      resolveScan: (state, unit, action) =>
        base.resolveScan(
          { ...state, steps: { ...state.steps, canAfford: () => true } },
          unit,
          action,
        ),
    },
  },
  {
    id: 'touching-a-zone-counts',
    reading:
      'A unit recovers while any part of it is in a zone. The source does not define standing in one.',
    steps: {
      isInZone: (state, unit) =>
        state.zones.some((zone) => distance(zone, unit) < zone.radiusMeters + unit.radiusMeters),
    },
  },
  {
    id: 'better-recovery-rate-applies',
    reading:
      'In a zone, a unit gains at the higher of the two rates. The source describes zones only without regeneration.',
    steps: {
      recoveryPerSecond: (state, unit) =>
        Math.max(
          state.energyRegenPerSecond,
          base.isInZone(state, unit) ? state.parameters.recoveryStationEnergyPerSecond : 0,
        ),
    },
  },
  {
    id: 'siphon-cooldown-per-target',
    reading:
      'A unit waits only before it siphons the same target again. The source names the rejection, and not what it is kept for.',
    declared: { siphonCooldownSeconds: 2 },
    steps: {
      siphonRefusal: (state, unit, target) =>
        base.siphonRefusal(
          state,
          { ...unit, siphonReadyAt: readyAt.get(unit)?.get(target) ?? 0 },
          target,
        ),
      moveSiphoned(state, unit, target, loss) {
        base.moveSiphoned(state, unit, target, loss);
        const timers = readyAt.get(unit) ?? new Map<UnitState, number>();
        readyAt.set(
          unit,
          timers.set(target, base.tickAfter(state, state.parameters.siphonCooldownSeconds)),
        );
      },
    },
  },
  {
    id: 'fruitless-siphon-cools',
    reading:
      'A siphon that resolves to nothing starts the cooldown too. The source does not say which attempts start it.',
    steps: {
      resolveSiphon(state, unit, action) {
        const verdict = base.resolveSiphon(state, unit, action);
        if (verdict.outcome === 'no-transfer') {
          unit.siphonReadyAt = base.tickAfter(state, state.parameters.siphonCooldownSeconds);
        }
        return verdict;
      },
    },
  },
  {
    id: 'gift-to-the-full-succeeds',
    reading:
      'A transfer to a full teammate succeeds and moves nothing. The source makes headroom a cap, and does not explain its last rejection.',
    steps: {
      resolveTransfer(state, unit, action) {
        const verdict = base.resolveTransfer(state, unit, action);
        return verdict.outcome === 'no-energy' && action.energyAmount !== 0
          ? succeeded('transferred', { fee: state.parameters.transferFee })
          : verdict;
      },
    },
  },
  {
    id: 'fees-are-reported-costs',
    reading:
      'Small actions have prices, and every success reports its own, even one of 0. The table of costs is lost.',
    declared: { siphonFee: 0.5, grabFee: 1, signalFee: 0.2, transferFee: 0.25, hackFee: 2 },
    steps: {
      reportAction(state, unit, action, verdict) {
        const cost = (verdict.cost ?? 0) + (verdict.fee ?? 0);
        base.reportAction(state, unit, action, verdict.success ? { ...verdict, cost } : verdict);
      },
    },
  },
];

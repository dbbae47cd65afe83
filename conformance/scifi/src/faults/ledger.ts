import {
  defaultSteps as base,
  isAlive,
  type Steps,
  type UnitState,
} from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { withSteps } from './patches.js';
import {
  act,
  aim,
  ann,
  bob,
  eve,
  holding,
  idle,
  max,
  move,
  scene,
  shoot,
  signal,
  siphon,
  station,
  wait,
  withdraw,
} from './scene.js';

function leaking(perTick: number): Partial<Steps> {
  return {
    recoverEnergy(state) {
      base.recoverEnergy(state);
      for (const unit of state.units) base.drain(state, unit, perTick);
    },
  };
}

export const ledger: Recipe[] = [
  {
    id: 'scifi-slow-leak',
    mistake: 'Every living unit loses 0.001 energy a tick.',
    claims: [],
    breaks: ['energy.conservation', 'energy.idle', 'energy.drift', 'law.energy-conservation'],
    steps: leaking(0.001),
    witness: scene([ann], [idle]),
  },
  {
    id: 'scifi-very-slow-leak',
    mistake: 'Every living unit loses 0.00000001 energy a tick.',
    claims: [],
    breaks: ['energy.idle', 'law.energy-conservation'],
    steps: leaking(1e-8),
    witness: scene([ann], [wait(120)]),
  },
  {
    id: 'scifi-reported-costs-only',
    mistake: 'Costs are reported in full, but only nine tenths of each leave the reserve.',
    claims: ['projectiles', 'debug'],
    breaks: ['energy.price', 'energy.conservation', 'law.energy-conservation'],
    steps: {
      chargeAction: (state, unit, action, verdict) =>
        base.chargeAction(state, unit, action, { ...verdict, cost: (verdict.cost ?? 0) * 0.9 }),
    },
    witness: scene([ann], [act('ann', shoot())], { actionDebug: true }),
  },
  {
    id: 'scifi-negative-shot-pays',
    mistake:
      'A negative amount is subtracted like any other, so that such a shot fills the reserve.',
    claims: ['projectiles'],
    breaks: ['command.out-of-range', 'law.no-free-energy', 'energy.conservation'],
    steps: {
      readAmount: (state, action, fallback) =>
        action.type === 'project'
          ? (action.energyAmount ?? fallback)
          : base.readAmount(state, action, fallback),
      chargeAction(state, unit, action, verdict) {
        const { cost = 0 } = verdict;
        if (cost < 0) base.gain(state, unit, -cost);
        else base.chargeAction(state, unit, action, verdict);
      },
    },
    witness: scene([ann], [act('ann', shoot(-10))]),
  },
  {
    id: 'scifi-reserve-below-zero',
    mistake: 'Damage beyond the reserve leaves it negative.',
    claims: ['projectiles'],
    breaks: ['energy.empty'],
    steps: {
      damage(state, unit, amount) {
        const left = unit.energyReserve + unit.shield - amount;
        base.damage(state, unit, amount);
        if (left < 0) unit.energyReserve = left;
      },
    },
    witness: scene([ann, holding(5, eve)], [act('ann', shoot()), idle]),
  },
  {
    id: 'scifi-eliminated-below-one',
    mistake: 'A reserve counts as empty once its whole part is 0.',
    claims: ['projectiles'],
    breaks: ['energy.empty', 'energy.conservation', 'energy.price'],
    steps: {
      drain(state, unit, amount) {
        base.drain(state, unit, amount);
        if (amount > 0 && isAlive(unit) && unit.energyReserve < 1) base.eliminate(state, unit);
      },
    },
    witness: scene([holding(10.5, ann)], [act('ann', shoot())]),
  },
  {
    id: 'scifi-undeclared-fee',
    mistake: 'A signal costs 0.01 more than the fee that is declared.',
    claims: ['signals'],
    breaks: ['energy.conservation'],
    parameters: ({ signalFee }) => ({ signalFee: signalFee + 0.01 }),
    witness: scene([ann], [act('ann', signal)]),
  },
  {
    id: 'scifi-aim-costs',
    mistake: 'Turning the upper body is charged like one tick of the motor.',
    claims: [],
    breaks: ['aim.free', 'energy.conservation'],
    steps: {
      resolveAim(state, unit, action) {
        const verdict = base.resolveAim(state, unit, action);
        return verdict.success ? { ...verdict, fee: state.parameters.motorEnergyCost } : verdict;
      },
    },
    witness: scene([ann], [act('ann', aim(0))]),
  },
  {
    id: 'scifi-withdrawal-bequeaths',
    mistake: 'The reserve of a unit that withdraws goes to a teammate.',
    claims: [],
    breaks: ['withdraw.eliminates', 'energy.conservation'],
    steps: {
      resolveWithdraw(state, unit, action) {
        const heir = state.units.find(
          (other) => other !== unit && other.team === unit.team && isAlive(other),
        );
        if (heir) base.gain(state, heir, unit.energyReserve);
        return base.resolveWithdraw(state, unit, action);
      },
    },
    witness: scene([ann, bob], [act('ann', withdraw)]),
  },
  {
    id: 'scifi-withdrawal-has-a-price',
    mistake: 'A unit that withdraws keeps its reserve, less 1.',
    claims: [],
    breaks: ['withdraw.eliminates'],
    steps: {
      resolveWithdraw(state, unit, action) {
        const left = Math.max(0, unit.energyReserve - 1);
        const verdict = base.resolveWithdraw(state, unit, action);
        unit.energyReserve = left;
        return verdict;
      },
    },
    witness: scene([ann], [act('ann', withdraw)]),
  },
  {
    id: 'scifi-last-drop-refused',
    mistake: 'A shot is `out-of-energy` unless it leaves at least 0.1.',
    claims: ['projectiles', 'debug'],
    breaks: ['project.out-of-energy'],
    steps: { canAfford: (state, unit, cost) => base.canAfford(state, unit, cost + 0.1) },
    witness: scene([ann, holding(10.05, bob)], [act('ann', shoot()), act('bob', shoot())]),
  },
  {
    id: 'scifi-motor-never-eliminates',
    mistake: 'A unit whose motor empties its reserve lives on.',
    claims: ['movement'],
    breaks: ['energy.empty'],
    steps: {
      moveBodies: (state) =>
        withSteps(state, { eliminate: () => undefined }, () => base.moveBodies(state)),
    },
    witness: scene([holding(0.05, ann)], [act('ann', move())]),
  },
  {
    id: 'scifi-full-unit-leaves-recovery',
    mistake:
      'A full unit is taken off the list of those that recover until its next command, so it does not regain what a siphon takes.',
    claims: ['recovery', 'siphon'],
    breaks: ['recovery.zone', 'recovery.passive'],
    steps: () => {
      const unlisted = new WeakSet<UnitState>();
      return {
        resolveCommand(state, unit, actions) {
          unlisted.delete(unit);
          base.resolveCommand(state, unit, actions);
        },
        recoveryPerSecond(state, unit) {
          if (unit.energyReserve >= state.parameters.energyMax) unlisted.add(unit);
          return unlisted.has(unit) ? 0 : base.recoveryPerSecond(state, unit);
        },
      };
    },
    witness: scene([holding(100, ann), max], [idle, act('max', siphon('ann')), wait(5)], station),
  },
];

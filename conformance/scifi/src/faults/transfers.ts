import { defaultSteps as base, unitNamed, type UnitState } from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { act, ann, bob, dead, defend, eve, give, holding, scene } from './scene.js';

export const transfers: Recipe[] = [
  {
    id: 'scifi-negative-transfer-steals',
    mistake: 'A negative transfer takes energy from the teammate and gives it to the actor.',
    claims: ['transfer'],
    breaks: ['command.out-of-range'],
    steps: {
      resolveTransfer(state, unit, action) {
        const { energyAmount = 0 } = action;
        const target = unitNamed(state, action.targetId);
        if (energyAmount >= 0 || !target || base.transferRefusal(state, unit, target))
          return base.resolveTransfer(state, unit, action);
        return base.resolveTransfer(state, target, {
          ...action,
          targetId: unit.id,
          energyAmount: -energyAmount,
        });
      },
    },
    witness: scene([ann, bob], [act('ann', give('bob', -10))]),
  },
  {
    id: 'scifi-transfer-spills',
    mistake: 'The donor pays for what the teammate has no room for.',
    claims: ['transfer'],
    breaks: ['transfer.headroom', 'transfer.no-energy', 'law.energy-conservation'],
    steps: {
      transferable: (_state, unit, _target, amount) => Math.min(amount, unit.energyReserve),
    },
    witness: scene([ann, holding(95, bob)], [act('ann', give('bob'))]),
  },
  {
    id: 'scifi-transfer-overdraws',
    mistake: 'The teammate gets the whole amount, even when the donor has less.',
    claims: ['transfer'],
    breaks: ['transfer.reserve', 'law.no-free-energy', 'law.energy-conservation'],
    steps: {
      transferable: (state, _unit, target, amount) =>
        Math.min(amount, state.parameters.energyMax - target.energyReserve),
    },
    witness: scene([holding(5, ann), bob], [act('ann', give('bob'))]),
  },
  {
    id: 'scifi-transfer-to-enemy',
    mistake: "A transfer never checks the target's team.",
    claims: ['transfer'],
    breaks: ['transfer.not-teammate'],
    steps: {
      transferRefusal: (state, unit, target) =>
        base.transferRefusal(state, unit, { ...target, team: unit.team }),
    },
    witness: scene([ann, eve], [act('ann', give('eve'))]),
  },
  {
    id: 'scifi-transfer-revives',
    mistake: 'A transfer brings a dead teammate back.',
    claims: ['transfer'],
    breaks: ['transfer.target-not-alive', 'energy.final'],
    steps: {
      transferRefusal: (state, unit, target) =>
        base.transferRefusal(
          state,
          unit,
          target.withdrawn ? target : { ...target, eliminatedAt: undefined },
        ),
      gain(state, unit, amount) {
        unit.eliminatedAt = undefined;
        base.gain(state, unit, amount);
      },
    },
    witness: scene([ann, dead(bob)], [act('ann', give('bob'))]),
  },
  {
    id: 'scifi-transfer-reach-long',
    mistake: 'A transfer reaches 0.25 m between edges.',
    claims: ['transfer'],
    breaks: ['transfer.out-of-range'],
    parameters: () => ({ reachMeters: 0.25 }),
    witness: scene([ann, { ...bob, y: 10.83 }], [act('ann', give('bob'))]),
  },
  {
    id: 'scifi-nearly-full-is-full',
    mistake: 'A teammate with room for less than 1 counts as full.',
    claims: ['transfer'],
    breaks: ['transfer.reserve', 'transfer.no-energy', 'transfer.headroom'],
    steps: {
      transferable: (state, unit, target, amount) =>
        state.parameters.energyMax - target.energyReserve < 1
          ? 0
          : base.transferable(state, unit, target, amount),
    },
    witness: scene([ann, holding(99.5, bob)], [act('ann', give('bob'))]),
  },
  {
    id: 'scifi-shield-takes-up-headroom',
    mistake:
      "A teammate's shield counts as energy that it holds, and so lessens its room for a transfer.",
    claims: ['transfer', 'shields'],
    breaks: ['transfer.moves', 'transfer.headroom'],
    steps: {
      transferable: (state, unit, target, amount) =>
        base.transferable(
          state,
          unit,
          { ...target, energyReserve: target.energyReserve + target.shield },
          amount,
        ),
    },
    witness: scene([ann, holding(90, bob)], [act('bob', defend(10)), act('ann', give('bob'))]),
  },
  {
    id: 'scifi-shield-keeps-empty-donor-alive',
    mistake:
      'Elimination waits for both reserve and shield to be gone, so a shielded unit survives giving all that it has.',
    claims: ['transfer', 'shields'],
    breaks: ['energy.empty', 'transfer.reserve'],
    steps: {
      drain(state, unit, amount) {
        if (unit.shield > 0) unit.energyReserve = Math.max(0, unit.energyReserve - amount);
        else base.drain(state, unit, amount);
      },
    },
    witness: scene([holding(20, ann), bob], [act('ann', defend(), give('bob'))]),
  },
  {
    id: 'scifi-gifts-capped-by-opening-reserve',
    mistake:
      "The donor's reserve is read once for a command, so a second transfer can give more than is left.",
    claims: ['transfer'],
    breaks: ['transfer.reserve', 'law.no-free-energy'],
    steps: () => {
      const opening = new WeakMap<UnitState, number>();
      return {
        resolveCommand(state, unit, actions) {
          opening.set(unit, unit.energyReserve);
          base.resolveCommand(state, unit, actions);
        },
        transferable: (state, unit, target, amount) =>
          base.transferable(
            state,
            { ...unit, energyReserve: opening.get(unit) ?? 0 },
            target,
            amount,
          ),
      };
    },
    witness: scene([holding(30, ann), bob], [act('ann', give('bob'), give('bob'))]),
  },
];

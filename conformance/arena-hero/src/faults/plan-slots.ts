import { defaultSteps as base, type Steps } from '@rulewright/engine-arena-hero';
import type { Recipe } from './fault.js';
import { withSteps } from './rewiring.js';
import { move, nth, pickUp, red, repair, scene, sceneTick } from './scene.js';

const claims = ['0.1', 'plans', 'beacon'] as const;
const tick = sceneTick;
const grab = { tick, core_action: pickUp };
const rest = { tick, core_action: { type: 'WAIT' } };
const onBeacon = red.core([0, 0]);

/** Mistakes about which of a player's plans counts. */
export const planSlots: Recipe[] = [
  {
    id: 'first-plan-stands',
    mistake: 'A slot keeps the first plan that it accepts.',
    claims,
    breaks: ['plans.last-stands'],
    steps: {
      storePlan: (_state, player, source, { orders }) => void (player.slots[source] ??= orders),
    },
    witness: scene(onBeacon, red.sends(grab), red.sends(rest)),
  },
  {
    id: 'plans-pile-up-in-slot',
    mistake: 'A new plan is laid over the old one, which still fills its gaps.',
    claims,
    breaks: ['plans.last-stands'],
    steps: {
      storePlan: (state, player, source, { orders }) =>
        void (player.slots[source] = base.mergeSlots(state, player.slots[source], orders)),
    },
    witness: scene(onBeacon, red.sends(grab), red.sends({ tick })),
  },
  {
    id: 'empty-plan-replaces-nothing',
    mistake: 'A plan with no actions is accepted, but not stored.',
    claims,
    breaks: ['plans.last-stands'],
    steps: {
      storePlan(state, player, source, verdict) {
        if (verdict.orders?.core || verdict.orders?.units.size)
          base.storePlan(state, player, source, verdict);
      },
    },
    witness: scene(onBeacon, red.sends(grab), red.sends({ tick })),
  },
  {
    id: 'rejection-clears-slot',
    mistake: 'A rejected plan wipes out the one before it.',
    claims,
    breaks: ['plans.all-or-nothing'],
    steps: {
      storePlan: (_state, player, source, { orders }) => void (player.slots[source] = orders),
    },
    witness: scene(onBeacon, red.sends(grab), red.sends([])),
  },
  {
    id: 'rejected-plan-partly-runs',
    mistake: 'The sound actions of a rejected plan are carried out.',
    claims,
    breaks: ['plans.all-or-nothing'],
    steps: {
      judgePlan(state, player, body) {
        const salvage: Steps['checkPlan'] = (_state, _player, plan) => {
          const details = base.checkPlan(state, player, plan);
          for (const { unit_id } of details) plan.units.delete(unit_id ?? '');
          return details.filter(({ unit_id }) => unit_id === undefined);
        };
        const { orders } = base.judgePlan(withSteps(state, { checkPlan: salvage }), player, body);
        return { ...base.judgePlan(state, player, body), orders };
      },
    },
    witness: scene(onBeacon, red.sends({ ...grab, unit_actions: { [nth(9)]: { type: 'WAIT' } } })),
  },
  {
    id: 'one-slot-for-both-sources',
    mistake: 'The last plan stands, whichever source it came from.',
    claims,
    breaks: ['plans.manual-first', 'plans.last-stands'],
    steps: {
      storePlan: (state, player, _source, verdict) =>
        base.storePlan(state, player, 'AGENT', verdict),
    },
    witness: scene(onBeacon, red.sends(grab, 'MANUAL'), red.sends(rest)),
  },
  {
    id: 'agent-overrides-manual',
    mistake: 'The Agent action wins over the Manual one.',
    claims,
    breaks: ['plans.manual-first'],
    steps: { mergeSlots: (state, agent, manual) => base.mergeSlots(state, manual, agent) },
    witness: scene(onBeacon, red.sends(grab), red.sends(rest, 'MANUAL')),
  },
  {
    id: 'manual-plan-hides-agent-plan',
    mistake: 'Any Manual plan sets aside the whole Agent plan.',
    claims,
    breaks: ['plans.manual-first'],
    steps: {
      mergeSlots: (state, agent, manual) => base.mergeSlots(state, undefined, manual ?? agent),
    },
    witness: scene(onBeacon, red.sends(grab), red.sends({ tick }, 'MANUAL')),
  },
  {
    id: 'manual-wait-is-no-action',
    mistake: "A Unit's Manual `WAIT` lets its Agent action through.",
    claims: ['0.14', 'plans', 'movement'],
    breaks: ['plans.manual-first'],
    steps: {
      mergeSlots: (state, agent, manual) =>
        base.mergeSlots(
          state,
          agent,
          manual && {
            ...manual,
            units: new Map([...manual.units].filter(([, { type }]) => type !== 'WAIT')),
          },
        ),
    },
    witness: scene(
      red.worker([1, 1], move('RIGHT')),
      red.sends({ tick, unit_actions: { [nth(1)]: { type: 'WAIT' } } }, 'MANUAL'),
    ),
  },
  {
    id: 'absent-manual-core-action-wins',
    mistake: "A Manual plan with no `core_action` overwrites the Agent's with nothing.",
    claims: ['0.14', 'plans', 'economy'],
    breaks: ['plans.manual-first'],
    steps: {
      mergeSlots: (state, agent, manual) => ({
        ...base.mergeSlots(state, agent, manual),
        core: (manual ?? agent)?.core,
      }),
    },
    witness: scene(
      red.core([1, 1], repair, { shield: 4 }),
      red.funds(1),
      red.sends({ tick: sceneTick }, 'MANUAL'),
    ),
  },
];

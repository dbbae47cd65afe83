import { defaultSteps as base, type Steps } from '@rulewright/engine-arena-hero';
import type { Input } from '@rulewright/spec-arena-hero/messages';
import type { Recipe } from './fault.js';
import { blue, harvest, heal, nth, red, scene, sceneTick, shoot, type Part } from './scene.js';

const claims = ['0.1', 'plans'] as const;
const tick = sceneTick;
const wait = { type: 'WAIT' };

function sent(plan: unknown, ...parts: Part[]): Input {
  return scene(...parts, red.sends(plan));
}

/** A plan with one action, for the first object of the scene. */
function ordered(unit: Part, action: unknown): Input {
  return sent({ tick, unit_actions: { [nth(1)]: action } }, unit);
}

/** Lets through the Unit actions that have one kind of flaw. */
function overlook(flaw: RegExp): Partial<Steps> {
  return {
    checkUnitAction(...args) {
      const reason = base.checkUnitAction(...args);
      return flaw.test(reason ?? '') ? undefined : reason;
    },
  };
}

/** Tidies a JSON object field by field, as a lenient parser would. Other values pass as they are. */
function tidy(body: unknown, edit: (fields: [string, unknown][]) => [string, unknown][]): unknown {
  if (typeof body !== 'object' || body === null || Array.isArray(body)) return body;
  return Object.fromEntries(edit(Object.entries(body)));
}

/** Mistakes about which plans are accepted, and what a receipt says. */
export const validation: Recipe[] = [
  {
    id: 'future-tick-accepted',
    mistake: 'Only a plan for a past Tick is a mismatch.',
    claims,
    breaks: ['plans.tick'],
    steps: {
      isWrongTick: (state, named) => base.isWrongTick(state, named) && (named ?? 0) < state.tick,
    },
    witness: sent({ tick: tick + 1 }),
  },
  {
    id: 'absent-tick-means-now',
    mistake: 'A plan without a Tick is taken to be for this one.',
    claims,
    breaks: ['plans.tick'],
    steps: {
      checkPlan: (state, player, plan) =>
        base.checkPlan(state, player, { ...plan, tick: plan.tick ?? state.tick }),
    },
    witness: sent({}),
  },
  {
    id: 'unknown-plan-field-ignored',
    mistake: 'The parser skips the fields of a plan that it does not know.',
    claims,
    breaks: ['plans.well-formed'],
    steps: {
      readPlan: (state, body) =>
        base.readPlan(
          state,
          tidy(body, (fields) =>
            fields.filter(([name]) => ['tick', 'unit_actions', 'core_action'].includes(name)),
          ),
        ),
    },
    witness: sent({ tick, note: 'go' }),
  },
  {
    id: 'tick-as-text-accepted',
    mistake: 'A Tick that is sent as a string is converted.',
    claims,
    breaks: ['plans.well-formed'],
    steps: {
      readPlan: (state, body) =>
        base.readPlan(
          state,
          tidy(body, (fields) =>
            fields.map(([name, value]) => [
              name,
              name === 'tick' && typeof value === 'string' ? Number(value) : value,
            ]),
          ),
        ),
    },
    witness: sent({ tick: String(tick) }),
  },
  {
    id: 'upper-case-key-accepted',
    mistake: 'The keys of `unit_actions` are parsed as UUIDs in any case.',
    claims,
    breaks: ['plans.well-formed'],
    steps: {
      readPlan(state, body) {
        const lower = (value: unknown): unknown =>
          tidy(value, (fields) => fields.map(([id, action]) => [id.toLowerCase(), action]));
        return base.readPlan(
          state,
          tidy(body, (fields) =>
            fields.map(([name, value]) => [name, name === 'unit_actions' ? lower(value) : value]),
          ),
        );
      },
    },
    witness: sent({ tick, unit_actions: { [nth(10).toUpperCase()]: wait } }),
  },
  {
    id: 'action-type-in-any-case',
    mistake: 'The `type` of an action is matched without regard to case.',
    claims,
    breaks: ['plans.action-type'],
    steps: {
      readAction: (state, body, kind) =>
        base.readAction(
          state,
          tidy(body, (fields) =>
            fields.map(([name, value]) => [
              name,
              name === 'type' && typeof value === 'string' ? value.toUpperCase() : value,
            ]),
          ),
          kind,
        ),
    },
    witness: sent({ tick, core_action: { type: 'wait' } }),
  },
  {
    id: 'heal-accepted-too-early',
    mistake: '`HEAL` is an action, as it is in later editions.',
    claims,
    breaks: ['plans.action-type'],
    parameters: { healing: true },
    witness: sent({ tick, core_action: heal }),
  },
  {
    id: 'empty-stray-field-ignored',
    mistake: 'A field of another action is overlooked if it is `null` or empty.',
    claims,
    breaks: ['plans.extra-fields'],
    steps: {
      readAction: (state, body, kind) =>
        base.readAction(
          state,
          tidy(body, (fields) => fields.filter(([, value]) => value !== null && value !== '')),
          kind,
        ),
    },
    witness: sent({ tick, core_action: { type: 'WAIT', direction: null } }),
  },
  {
    id: 'enemy-unit-takes-orders',
    mistake: 'A plan may name any living Unit, whoever owns it.',
    claims,
    breaks: ['plans.own-units'],
    steps: {
      checkUnitAction: (state, player, id, action) =>
        base.checkUnitAction(state, state.entities.get(id)?.owner ?? player, id, action),
    },
    witness: ordered(blue.worker([1, 1]), wait),
  },
  {
    id: 'core-id-passes-as-unit',
    mistake: "The id of the player's Core is accepted as a key of `unit_actions`.",
    claims,
    breaks: ['plans.own-units'],
    steps: {
      checkUnitAction: (state, player, id, action) =>
        id === player.core?.id ? undefined : base.checkUnitAction(state, player, id, action),
    },
    witness: ordered(red.core([1, 1]), wait),
  },
  {
    id: 'any-unit-may-harvest',
    mistake: 'Nobody checks that a Unit told to harvest is a Worker.',
    claims: [...claims, 'economy'],
    breaks: ['plans.unit-role'],
    steps: overlook(/_CANNOT_HARVEST$/),
    witness: ordered(red.ranger([1, 1]), harvest),
  },
  {
    id: 'nil-target-accepted',
    mistake: 'The nil UUID is read as no target at all.',
    claims: ['0.14', 'plans', 'combat'],
    breaks: ['plans.required-fields'],
    steps: {
      checkUnitAction: (state, player, id, action) =>
        base.checkUnitAction(state, player, id, { ...action, target_id: undefined }),
    },
    witness: ordered(red.ranger([1, 1]), shoot([2, 1], '00000000-0000-0000-0000-000000000000')),
  },
  {
    id: 'cell-shots-too-early',
    mistake: 'A shot may leave out `target_id`, as it may in later editions.',
    claims: [...claims, 'combat'],
    breaks: ['plans.required-fields'],
    parameters: { cellShots: true },
    witness: ordered(red.ranger([1, 1]), shoot([2, 1])),
  },
  {
    id: 'unknown-target-rejected',
    mistake: 'A shot at an id that does not exist is rejected, which tells who is alive.',
    claims: [...claims, 'combat'],
    breaks: ['plans.schema-only', 'plans.receipts'],
    steps: {
      checkUnitAction: (state, player, id, action) =>
        base.checkUnitAction(state, player, id, action) ??
        (action.target_id === undefined || state.entities.has(action.target_id)
          ? undefined
          : 'TARGET_ID_REQUIRED'),
    },
    witness: ordered(red.ranger([1, 1]), shoot([2, 1], nth(9))),
  },
  {
    id: 'first-flaw-only',
    mistake: 'Validation stops at the first flaw.',
    claims,
    breaks: ['plans.details'],
    steps: { checkPlan: (...args) => base.checkPlan(...args).slice(0, 1) },
    witness: sent({ tick, unit_actions: { [nth(8)]: wait, [nth(9)]: wait } }),
  },
  {
    id: 'flaws-in-key-order',
    mistake: 'Flawed Units are listed in the order of the request.',
    claims,
    breaks: ['plans.details'],
    steps: {
      checkPlan(state, player, plan) {
        const keys = [...plan.units.keys()];
        return base
          .checkPlan(state, player, plan)
          .sort((a, b) =>
            a.unit_id && b.unit_id ? keys.indexOf(a.unit_id) - keys.indexOf(b.unit_id) : 0,
          );
      },
    },
    witness: sent({ tick, unit_actions: { [nth(9)]: wait, [nth(8)]: wait } }),
  },
  {
    id: 'receipts-grouped-by-player',
    mistake: 'Receipts come player by player, not in order of arrival.',
    claims,
    breaks: ['plans.receipts', 'plans.well-formed', 'plans.tick', 'plans.details'],
    steps: {
      lockPlans(state) {
        const plans = state.players.flatMap(({ id }) =>
          state.input.plans.filter(({ player_id }) => player_id === id),
        );
        base.lockPlans({ ...state, input: { ...state.input, plans } });
      },
    },
    witness: scene(blue.sends({ tick }), red.sends([])),
  },
];

import { defaultSteps as base, emit, occupantsAt } from '@rulewright/engine-arena-hero';
import type { Recipe } from './fault.js';
import { asRequested, editEvent } from './rewiring.js';
import { blue, frail, green, move, nth, obstacles, red, scene, shoot, sweep } from './scene.js';

const claims = ['0.1', 'combat', 'events'] as const;
const left = red.vanguard([1, 1], sweep('RIGHT'));
const right = red.vanguard([3, 1], sweep('LEFT'));
const rival = green.vanguard([3, 1], sweep('LEFT'));
const victim = blue.core([2, 1], frail);
const wildShot = scene(red.ranger([1, 1], shoot([2, 1], nth(9))));

/** Mistakes in what players are told about attacks and kills. */
export const combatEvents: Recipe[] = [
  {
    id: 'last-hit-credit',
    mistake: 'Only the player whose attack is handled last is credited with a kill.',
    claims,
    breaks: ['combat.shared-destruction', 'events.participation'],
    steps: {
      creditKill: (state, wound) =>
        base.creditKill(state, { ...wound, byPlayer: new Map([...wound.byPlayer].slice(-1)) }),
    },
    witness: scene(left, rival, victim),
  },
  {
    id: 'top-damage-credit',
    mistake: 'A player who dealt less damage than another gets no credit.',
    claims,
    breaks: ['combat.shared-destruction', 'events.participation'],
    steps: {
      creditKill(state, wound) {
        const most = Math.max(...wound.byPlayer.values());
        base.creditKill(state, {
          ...wound,
          byPlayer: new Map([...wound.byPlayer].filter(([, share]) => share === most)),
        });
      },
    },
    witness: scene(left, left, rival, victim),
  },
  {
    id: 'credit-for-each-attacker',
    mistake: 'Participation is sent for each attacking Unit, not for each player.',
    claims,
    breaks: ['events.participation'],
    steps: {
      creditKill(state, wound) {
        for (const [player, share] of wound.byPlayer)
          for (let n = 0; n < share; n++)
            base.creditKill(state, { ...wound, byPlayer: new Map([[player, 1]]) });
      },
    },
    witness: scene(left, right, victim),
  },
  {
    id: 'credit-for-whole-fleet',
    mistake: 'Whoever kills a Core is also credited with each Unit that goes with it.',
    claims,
    breaks: ['events.participation'],
    steps: {
      creditKill(state, wound) {
        const fleet =
          wound.target.kind === 'CORE'
            ? [...wound.target.owner.units].filter(({ hp }) => hp > 0)
            : [];
        for (const target of [wound.target, ...fleet]) base.creditKill(state, { ...wound, target });
      },
    },
    witness: scene(left, victim, blue.worker([5, 5])),
  },
  {
    id: 'miss-reason-leaks',
    mistake: 'A miss says whether its target still exists.',
    claims,
    breaks: ['events.shot-missed'],
    steps: editEvent('SHOT_MISSED', (event, state) =>
      state.entities.has(event.target_id ?? '') ? event : { ...event, reason_code: 'TARGET_GONE' },
    ),
    witness: wildShot,
  },
  {
    id: 'miss-reason-leaks-blocker',
    mistake: 'A shot that is stopped on its way has a reason of its own.',
    claims,
    breaks: ['events.shot-missed'],
    steps: editEvent('SHOT_MISSED', (event, state) => {
      const ranger = state.entities.get(event.actor_id ?? '');
      if (ranger?.kind !== 'UNIT' || event.position === undefined) return event;
      const stopped =
        base.isInRange(state, ranger.position, event.position) &&
        base.isShotBlocked(state, ranger, event.position);
      return stopped ? { ...event, reason_code: 'LINE_BLOCKED' } : event;
    }),
    witness: scene(red.ranger([1, 1], shoot([3, 1], nth(9))), obstacles([2, 1])),
  },
  {
    id: 'miss-leaks-position',
    mistake: 'A miss gives the cell where its target really is.',
    claims,
    breaks: ['events.shot-missed'],
    steps: editEvent('SHOT_MISSED', (event, state) => ({
      ...event,
      position: state.entities.get(event.target_id ?? '')?.position ?? event.position,
    })),
    witness: scene(red.ranger([1, 1], shoot([2, 1], nth(2)))),
  },
  {
    id: 'miss-omits-unknown-target',
    mistake: 'A miss names its target only if that object exists.',
    claims,
    breaks: ['events.shot-missed'],
    steps: editEvent('SHOT_MISSED', ({ target_id, ...event }, state) =>
      state.entities.has(target_id ?? '') ? { ...event, target_id } : event,
    ),
    witness: wildShot,
  },
  {
    id: 'hit-without-damage',
    mistake: '`SHOT_HIT` has no values.',
    claims,
    breaks: ['events.shot-hit'],
    steps: editEvent('SHOT_HIT', (event) => ({ ...event, values: undefined })),
    witness: scene(red.ranger([1, 1], shoot([2, 1], nth(2))), blue.core([2, 1])),
  },
  {
    id: 'empty-sweep-is-silent',
    mistake: 'A sweep that hits nothing is not reported.',
    claims,
    breaks: ['events.sweep-resolved'],
    steps: editEvent('SWEEP_RESOLVED', (event) =>
      event.values?.targets_hit === 0 ? undefined : event,
    ),
    witness: scene(left),
  },
  {
    id: 'sweep-counts-friends',
    mistake: '`targets_hit` counts everything on the cell, though friends are not hurt.',
    claims,
    breaks: ['events.sweep-resolved'],
    steps: editEvent('SWEEP_RESOLVED', (event, state) => ({
      ...event,
      values: { targets_hit: occupantsAt(state, event.position ?? [0, 0]).length },
    })),
    witness: scene(left, red.core([2, 1])),
  },
  {
    id: 'attacker-events-sent-to-victim',
    mistake: "The victim gets a copy of the attacker's `SWEEP_RESOLVED` or `SHOT_HIT`.",
    claims,
    breaks: ['events.private'],
    steps: {
      attack(state, unit) {
        const hits = base.attack(state, unit);
        const event = unit.owner.events.at(-1);
        if (hits[0] !== undefined && event !== undefined) emit(state, hits[0].target.owner, event);
        return hits;
      },
    },
    witness: scene(left, blue.core([2, 1])),
  },
  {
    id: 'damage-event-for-each-hit',
    mistake: 'A Unit gets one `UNIT_DAMAGED` for each hit, not one for the total.',
    claims,
    breaks: ['events.unit-damaged'],
    steps: {
      damageUnit(state, unit, total) {
        for (let n = 0; n < total; n++) base.damageUnit(state, unit, 1);
      },
    },
    witness: scene(left, right, blue.vanguard([2, 1])),
  },
  {
    id: 'negative-hp-reported',
    mistake: 'After overkill, `UNIT_DAMAGED` gives an HP below 0.',
    claims,
    breaks: ['events.unit-damaged'],
    steps: editEvent('UNIT_DAMAGED', (event, state) => {
      const hp = (asRequested(state, event.target_id)?.hp ?? 0) - Number(event.values?.damage);
      return { ...event, values: { ...event.values, hp } };
    }),
    witness: scene(left, right, blue.worker([2, 1], { hp: 1 })),
  },
  {
    id: 'zero-damage-parts-left-out',
    mistake: 'The serialiser drops a `shield_damage` or `hp_damage` of 0.',
    claims,
    breaks: ['events.core-damaged'],
    steps: editEvent('CORE_DAMAGED', (event) => ({
      ...event,
      values: Object.fromEntries(
        Object.entries(event.values ?? {}).filter(([, value]) => value !== 0),
      ),
    })),
    witness: scene(left, blue.core([2, 1])),
  },
  {
    id: 'destroyed-by-leaks-ids',
    mistake: '`destroyed_by` lists player ids in place of usernames.',
    claims,
    breaks: ['events.core-destroyed'],
    steps: {
      destroyCore: (state, core, cause, attackers) =>
        base.destroyCore(
          state,
          core,
          cause,
          attackers.map((each) => ({ ...each, username: each.id })),
        ),
    },
    witness: scene(left, victim),
  },
  {
    id: 'destroyed-by-names-one',
    mistake: '`destroyed_by` names only the last of the attackers.',
    claims,
    breaks: ['events.core-destroyed', 'combat.shared-destruction'],
    steps: {
      destroyCore: (state, core, cause, attackers) =>
        base.destroyCore(state, core, cause, attackers.slice(-1)),
    },
    witness: scene(left, rival, victim),
  },
  {
    id: 'dead-attacker-gets-no-credit',
    mistake: 'Credit goes only to players whose own Core is still standing.',
    claims,
    breaks: ['events.participation', 'combat.shared-destruction'],
    steps: editEvent('DESTRUCTION_PARTICIPATION', (event, _state, player) =>
      player.core?.hp === 0 ? undefined : event,
    ),
    witness: scene(left, victim, blue.vanguard([1, 3], sweep('RIGHT')), red.core([2, 3], frail)),
  },
  {
    id: 'damage-reported-on-old-cell',
    mistake: '`UNIT_DAMAGED` gives the cell on which the Unit stood before it moved.',
    claims: ['0.14', 'combat', 'movement', 'events'],
    breaks: ['events.unit-damaged'],
    steps: editEvent('UNIT_DAMAGED', (event, state) => {
      const unit = asRequested(state, event.target_id);
      return unit ? { ...event, position: [...unit.position] } : event;
    }),
    witness: scene(red.vanguard([1, 1], sweep('RIGHT')), blue.worker([3, 1], move('LEFT'))),
  },
];

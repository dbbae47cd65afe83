import { defaultSteps as base, report } from '@rulewright/engine-arena-hero';
import type { EventType } from '@rulewright/spec-arena-hero/messages';
import type { Recipe } from './fault.js';
import { blue, frail, nth, red, scene, shoot, sweep } from './scene.js';

const claims = ['0.1', 'combat', 'events'] as const;
const sweeper = red.vanguard([1, 1], sweep('RIGHT'));

/** Mistakes in what all events have in common. */
export const eventEnvelopes: Recipe[] = [
  {
    id: 'unit-destroyed-event',
    mistake: 'A dead Unit gets a `UNIT_DESTROYED`, which the game does not have.',
    claims,
    breaks: ['events.closed-list'],
    steps: {
      destroyUnit(state, unit) {
        report(state, unit, 'UNIT_DESTROYED' as EventType);
        base.destroyUnit(state, unit);
      },
    },
    witness: scene(sweeper, blue.worker([2, 1], { hp: 1 })),
  },
  {
    id: 'events-carry-next-tick',
    mistake: 'Events are stamped after the Tick has been advanced.',
    claims,
    breaks: ['events.tick'],
    steps: {
      writeEvents: (state, player) => base.writeEvents({ ...state, tick: state.tick + 1 }, player),
    },
    witness: scene(sweeper),
  },
  {
    id: 'event-id-from-type',
    mistake: 'An event id depends only on Tick, player and type, so two of a type share one.',
    claims,
    breaks: ['events.id'],
    steps: {
      writeEvents: (state, player) =>
        base.writeEvents(state, player).map((event, _index, all) => {
          const first = all.find(({ event_type }) => event_type === event.event_type) ?? event;
          return { ...event, event_id: first.event_id };
        }),
    },
    witness: scene(sweeper, sweeper),
  },
  {
    id: 'event-id-is-no-uuid',
    mistake: 'An event id is the Tick and a count.',
    claims,
    breaks: ['events.id'],
    steps: {
      writeEvents: (state, player) =>
        base
          .writeEvents(state, player)
          .map((event, index) => ({ ...event, event_id: `${state.tick}-${index}` })),
    },
    witness: scene(sweeper),
  },
  {
    id: 'empty-values-sent',
    mistake: 'An event with no values has an empty `values`.',
    claims,
    breaks: ['events.no-extra-fields'],
    steps: {
      deliverEvent: (state, player, event) =>
        base.deliverEvent(state, player, { values: {}, ...event }),
    },
    witness: scene(red.ranger([1, 1], shoot([2, 1], nth(9)))),
  },
  {
    id: 'event-keeps-recipient',
    mistake: 'The field that routes an event is still on it when it is sent.',
    claims,
    breaks: ['events.no-extra-fields'],
    steps: {
      writeEvents: (state, player) =>
        base.writeEvents(state, player).map((event) => ({ ...event, player_id: player.id })),
    },
    witness: scene(sweeper),
  },
  {
    id: 'no-events-without-core',
    mistake: 'Events are written only for players who still have a Core.',
    claims,
    breaks: [
      'events.core-destroyed',
      'events.unit-damaged',
      'events.sweep-resolved',
      'events.shot-hit',
      'events.shot-missed',
      'events.participation',
    ],
    steps: { writeEvents: (state, player) => (player.core ? base.writeEvents(state, player) : []) },
    witness: scene(sweeper, blue.core([2, 1], frail)),
  },
];

import {
  defaultSteps as base,
  isResource,
  occupantsAt,
  sameCell,
  type Intent,
} from '@rulewright/engine-arena-hero';
import type { Recipe } from './fault.js';
import { editEvent } from './rewiring.js';
import { beaconAt, blue, green, move, nth, obstacles, points, red, scene } from './scene.js';

const claims = ['0.1', 'movement'] as const;
const flipped = { UP: 'DOWN', DOWN: 'UP', LEFT: 'LEFT', RIGHT: 'RIGHT' } as const;
const walker = red.worker([1, 1], move('RIGHT'));
const partner = red.worker([3, 1], move('LEFT'));
const rival = blue.worker([3, 1], move('LEFT'));
const squeeze = scene(walker, partner, red.core([2, 1]));

/** Mistakes about one step, and about who gets a cell. */
export const movement: Recipe[] = [
  {
    id: 'move-y-grows-upward',
    mistake: 'A move takes UP to mean a greater y.',
    claims,
    breaks: ['movement.step'],
    steps: {
      intentOf(state, mover) {
        if (mover.action.type === 'MOVE')
          mover.action = { type: 'MOVE', direction: flipped[mover.action.direction] };
        return base.intentOf(state, mover);
      },
    },
    witness: scene(red.worker([1, 1], move('UP'))),
  },
  {
    id: 'move-into-obstacle',
    mistake: 'Movement never looks at the terrain.',
    claims,
    breaks: ['movement.obstacle'],
    steps: { mayEnter: () => true },
    witness: scene(walker, obstacles([2, 1])),
  },
  {
    id: 'only-workers-enter-resources',
    mistake: 'Vanguards and Rangers are kept off resource cells, as Cores are.',
    claims,
    breaks: ['movement.step'],
    steps: {
      mayEnter: (state, mover, cell) =>
        base.mayEnter(state, mover, cell) &&
        (!isResource(state, cell) || (mover.kind === 'UNIT' && mover.type === 'WORKER')),
    },
    witness: scene(red.ranger([1, 1], move('RIGHT')), points([2, 1])),
  },
  {
    id: 'beacon-takes-a-slot',
    mistake: "The Beacon on the ground counts toward its cell's capacity.",
    claims,
    breaks: ['movement.sharing', 'movement.capacity'],
    steps: {
      entryFailure: (state, intent, rank, stayers) =>
        base.entryFailure(
          state,
          intent,
          rank + Number(sameCell(intent.to, state.beacon.position)),
          stayers,
        ),
    },
    witness: scene(walker, red.core([2, 1]), beaconAt([2, 1])),
  },
  {
    id: 'second-friend-refused',
    mistake: 'Of two friends that head for an empty cell, only the first gets in.',
    claims,
    breaks: ['movement.sharing'],
    steps: {
      entryFailure: (state, intent, rank, stayers) =>
        base.entryFailure(state, intent, rank, stayers) ??
        (rank > 0 ? 'CELL_UNIT_LIMIT' : undefined),
    },
    witness: scene(walker, partner),
  },
  {
    id: 'friends-contest',
    mistake: 'Any two claims on a cell cancel each other, even those of one owner.',
    claims,
    breaks: ['movement.sharing', 'movement.capacity'],
    steps: { isContested: (_state, rivals) => rivals.length > 1 },
    witness: scene(walker, partner),
  },
  {
    id: 'three-to-a-cell',
    mistake: 'The capacity check is off by one.',
    claims,
    breaks: ['movement.capacity'],
    parameters: { cellCapacity: 3 },
    witness: squeeze,
  },
  {
    id: 'core-takes-no-slot',
    mistake: "Only Units count toward a cell's capacity.",
    claims,
    breaks: ['movement.capacity'],
    steps: {
      entryFailure: (state, intent, rank, stayers) =>
        base.entryFailure(
          state,
          intent,
          rank,
          stayers.filter((each) => each.kind === 'UNIT' || each.owner !== intent.mover.owner),
        ),
    },
    witness: squeeze,
  },
  {
    id: 'slots-to-highest-id',
    mistake: 'The last slot of a cell goes to the highest UUID.',
    claims,
    breaks: ['movement.capacity'],
    steps: { rankEntrants: (_state, entrants) => entrants.toReversed() },
    witness: squeeze,
  },
  {
    id: 'slots-in-list-order',
    mistake: 'The last slot of a cell goes to whoever comes first in `objects`.',
    claims,
    breaks: ['movement.capacity'],
    steps: {
      rankEntrants(state, entrants) {
        const place = ({ mover }: Intent): number =>
          state.input.world.objects.findIndex(({ id }) => id === mover.id);
        return entrants.toSorted((a, b) => place(a) - place(b));
      },
    },
    witness: scene(red.worker([1, 1], move('RIGHT'), { id: nth(9) }), partner, red.core([2, 1])),
  },
  {
    id: 'ids-ordered-as-signed',
    mistake: 'UUIDs are ordered as signed numbers, so those from 8 to f come first.',
    claims,
    breaks: ['movement.capacity'],
    steps: {
      rankEntrants(_state, entrants) {
        const high = ({ mover }: Intent): number => parseInt(mover.id.slice(0, 8), 16) | 0;
        return entrants.toSorted((a, b) => high(a) - high(b));
      },
    },
    witness: scene(
      red.worker([1, 1], move('RIGHT'), { id: nth(0x8000_0000) }),
      partner,
      red.core([2, 1]),
    ),
  },
  {
    id: 'contest-won-by-lowest-id',
    mistake: 'A contested cell goes to the owner of the lowest UUID.',
    claims,
    breaks: ['movement.contested'],
    steps: {
      failContested(_state, intents) {
        for (const intent of intents) {
          const first = intents.find(({ to }) => sameCell(to, intent.to));
          if (first?.mover.owner !== intent.mover.owner) intent.failure = 'MOVE_CONTESTED';
        }
      },
    },
    witness: scene(walker, rival),
  },
  {
    id: 'contest-compares-first-two',
    mistake: 'Only the first two claims on a cell are compared for their owners.',
    claims,
    breaks: ['movement.contested'],
    steps: { isContested: (state, rivals) => base.isContested(state, rivals.slice(0, 2)) },
    witness: scene(walker, walker, rival),
  },
  {
    id: 'third-contestant-gets-in',
    mistake: 'Rival owners cancel in pairs, which leaves the cell to a third.',
    claims,
    breaks: ['movement.contested'],
    steps: {
      failContested(state, intents) {
        base.failContested(
          state,
          intents.filter((intent) => {
            const owners = new Set(
              intents.filter(({ to }) => sameCell(to, intent.to)).map(({ mover }) => mover.owner),
            );
            return [...owners][2] !== intent.mover.owner;
          }),
        );
      },
    },
    witness: scene(walker, rival, green.worker([2, 2], move('UP'))),
  },
  {
    id: 'enemies-swap',
    mistake: 'Enemies pass through each other on an edge.',
    claims,
    breaks: ['movement.enemy-swap'],
    steps: { maySwap: () => true },
    witness: scene(walker, blue.worker([2, 1], move('LEFT'))),
  },
  {
    id: 'enemy-core-is-no-obstacle',
    mistake: 'Only enemy Units keep a mover out of a cell.',
    claims,
    breaks: ['movement.occupied'],
    steps: {
      entryFailure: (state, intent, rank, stayers) =>
        base.entryFailure(
          state,
          intent,
          rank,
          stayers.filter((each) => each.kind === 'UNIT' || each.owner === intent.mover.owner),
        ),
    },
    witness: scene(walker, blue.core([2, 1])),
  },
  {
    id: 'one-departure-frees-cell',
    mistake: 'A cell with two enemies counts as free once either of them leaves.',
    claims,
    breaks: ['movement.occupied'],
    steps: {
      entryFailure(state, intent, rank, stayers) {
        const thinned = stayers.length < occupantsAt(state, intent.to).length;
        return base.entryFailure(
          state,
          intent,
          rank,
          stayers.filter((each) => !thinned || each.owner === intent.mover.owner),
        );
      },
    },
    witness: scene(walker, blue.core([2, 1]), blue.worker([2, 1], move('RIGHT'))),
  },
  {
    id: 'failed-move-reported-at-destination',
    mistake: 'A failed move gives the cell that the Unit wanted.',
    claims: [...claims, 'events'],
    breaks: ['events.unit-move'],
    steps: editEvent('UNIT_MOVE_FAILED', (event, state) => {
      const mover = state.entities.get(event.actor_id ?? '');
      return { ...event, position: mover && base.intentOf(state, mover)?.to };
    }),
    witness: scene(walker, obstacles([2, 1])),
  },
  {
    id: 'full-cell-reported-as-contested',
    mistake: 'A friend that finds no slot is told that the cell was contested.',
    claims: [...claims, 'events'],
    breaks: ['events.unit-move'],
    steps: editEvent('UNIT_MOVE_FAILED', (event) =>
      event.reason_code === 'CELL_UNIT_LIMIT' ? { ...event, reason_code: 'MOVE_CONTESTED' } : event,
    ),
    witness: squeeze,
  },
];

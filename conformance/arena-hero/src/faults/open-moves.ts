import {
  defaultSteps as base,
  neighbour,
  occupantsAt,
  report,
  sameCell,
  type Steps,
} from '@rulewright/engine-arena-hero';
import type { Cell } from '@rulewright/spec-arena-hero/messages';
import type { Recipe } from './fault.js';
import { asRequested, editEvent, withSteps } from './rewiring.js';
import {
  blue,
  cancel,
  deposit,
  migrating,
  move,
  obstacles,
  pickUp,
  red,
  scene,
  startMove,
  sweep,
} from './scene.js';

const moving = ['0.1', 'movement'] as const;
const migration = ['0.1', 'movement', 'migration'] as const;

const leavers = [red.worker([2, 1], move('RIGHT')), red.worker([2, 1], move('RIGHT'))];
const follower = red.worker([1, 1], move('RIGHT'));

/** Refuses a move into a cell that was full of friends, if this says so of the mover's place in the queue. */
function fullCellRefuses(refuses: (rank: number) => boolean): Partial<Steps> {
  return {
    entryFailure(state, intent, rank, stayers) {
      const friends = occupantsAt(state, intent.to).filter(
        ({ owner }) => owner === intent.mover.owner,
      );
      return friends.length === 2 && refuses(rank)
        ? 'CELL_UNIT_LIMIT'
        : base.entryFailure(state, intent, rank, stayers);
    },
  };
}

/** Engines that go one step beyond an open point of movement, which the comment above each names. */
export const openMoves: Recipe[] = [
  // open.relay
  {
    id: 'vacated-full-cell-stays-shut',
    mistake: 'A cell that was full of friends cannot be entered, even if both of them leave.',
    claims: moving,
    breaks: ['movement.chain', 'movement.cycle', 'movement.capacity', 'movement.sharing'],
    steps: fullCellRefuses(() => true),
    witness: scene(follower, ...leavers),
  },
  {
    id: 'vacated-full-cell-takes-one',
    mistake: 'Only one Unit can enter a cell that two friends have left.',
    claims: moving,
    breaks: ['movement.chain', 'movement.cycle', 'movement.capacity', 'movement.sharing'],
    steps: fullCellRefuses((rank) => rank > 0),
    witness: scene(follower, follower, ...leavers),
  },
  // open.full-swap
  {
    id: 'two-cannot-swap-with-one',
    mistake: 'Friends cannot swap if either cell is full.',
    claims: moving,
    breaks: ['movement.cycle', 'movement.chain', 'movement.sharing', 'movement.capacity'],
    steps: {
      maySwap: (state, one, other) =>
        base.maySwap(state, one, other) &&
        [one, other].every(({ position }) => occupantsAt(state, position).length < 2),
    },
    witness: scene(follower, follower, red.worker([2, 1], move('LEFT'))),
  },
  // open.stuck-friend
  {
    id: 'busy-friend-fills-cell',
    mistake:
      'A friend that stays on a cell to do something keeps others out, as if it had tried to leave.',
    claims: [...moving, 'combat'],
    breaks: ['movement.sharing', 'movement.capacity', 'movement.chain', 'movement.cycle'],
    steps: {
      entryFailure: (state, intent, rank, stayers) =>
        base.entryFailure(state, intent, rank, stayers) ??
        (stayers.some(({ action }) => action.type !== 'WAIT')
          ? 'MOVE_DEPENDENCY_FAILED'
          : undefined),
    },
    witness: scene(follower, red.vanguard([2, 1], sweep('RIGHT'))),
  },
  // open.blocked-claim
  {
    id: 'leaver-keeps-cell-for-friend',
    mistake: 'A contested cell goes to the side that stood on it, even if all of those leave.',
    claims: moving,
    breaks: ['movement.contested'],
    steps: {
      failContested(state, claims) {
        base.failContested(state, claims);
        for (const claim of claims) {
          const [holder] = occupantsAt(state, claim.to);
          if (holder?.owner === claim.mover.owner) claim.failure = undefined;
        }
      },
    },
    witness: scene(follower, red.worker([2, 1], move('UP')), blue.worker([3, 1], move('LEFT'))),
  },
  // open.barred-claim
  {
    id: 'early-migration-contests',
    mistake: 'A Core contests its destination before the last Tick of its migration.',
    claims: migration,
    breaks: ['movement.step', 'movement.sharing', 'movement.chain', 'migration.start'],
    steps: {
      isContested: (state, claims) =>
        base.isContested(state, claims) ||
        state.players.some(({ core }) => {
          const intent =
            core?.migration &&
            base.intentOf(withSteps(state, { isMigrationDue: () => true }), core);
          return claims.some(
            ({ to, mover }) => intent && sameCell(to, intent.to) && mover.owner !== core.owner,
          );
        }),
    },
    witness: scene(follower, blue.core([3, 1], migrating('LEFT', 1))),
  },
  // open.cycle-outsider
  {
    id: 'follower-before-outsider',
    mistake:
      'A mover whose own cell is wanted goes before a lower UUID, although it is on no cycle.',
    claims: moving,
    breaks: ['movement.capacity', 'movement.sharing', 'movement.dependency', 'movement.chain'],
    steps: {
      settleMoves(state, intents) {
        const followed = ({ from }: { from: Cell }): number =>
          Number(intents.some(({ to }) => sameCell(to, from)));
        const rankEntrants: Steps['rankEntrants'] = (_state, entrants) =>
          entrants.toSorted((a, b) => followed(b) - followed(a));
        base.settleMoves(withSteps(state, { rankEntrants }), intents);
      },
    },
    witness: scene(
      red.worker([2, 2], move('UP')),
      follower,
      red.worker([1, 2], move('UP')),
      red.core([2, 1]),
    ),
  },
  // open.late-cancel
  {
    id: 'cancel-too-late-in-third-tick',
    mistake: 'A migration can no longer be cancelled in its third Tick.',
    claims: migration,
    breaks: ['migration.cancel'],
    steps: {
      cancelMigration(state, core) {
        if (core.migration?.progress !== 2) base.cancelMigration(state, core);
      },
    },
    witness: scene(red.core([1, 1], migrating('RIGHT', 2), cancel)),
  },
  // open.start-toward-friend
  {
    id: 'start-toward-friend-over-limit',
    mistake: 'A start toward one friend fails for `CELL_UNIT_LIMIT`.',
    claims: [...migration, 'events'],
    breaks: ['events.migration-start'],
    steps: {
      startFailure: (state, core, to) =>
        base.startFailure(state, core, to) ??
        (occupantsAt(state, to).length > 0 ? 'CELL_UNIT_LIMIT' : undefined),
    },
    witness: scene(red.core([1, 1], startMove('RIGHT')), red.worker([2, 1])),
  },
  // open.extra-progress
  {
    id: 'failed-start-reports-progress',
    mistake: 'A `START_MOVE` gives a progress event even if it fails.',
    claims: [...migration, 'events'],
    breaks: ['events.migration-progress'],
    steps: {
      startMigration(state, core, direction) {
        base.startMigration(state, core, direction);
        report(state, core, 'CORE_MOVE_PROGRESS', { values: { progress: 1, required: 4 } });
      },
    },
    witness: scene(red.core([1, 1], startMove('RIGHT')), obstacles([2, 1])),
  },
  // open.after-migration and open.after-failed-start
  {
    id: 'idle-cancel-stops-deposit',
    mistake: 'A `CANCEL_MOVE` keeps a Core from taking deposits, even if it was at rest.',
    claims: [...migration, 'economy'],
    breaks: ['economy.deposit', 'migration.no-service'],
    steps: {
      cancelMigration(state, core) {
        core.restricted = true;
        base.cancelMigration(state, core);
      },
    },
    witness: scene(red.core([1, 1], cancel), red.worker([1, 1], deposit, { cargo: 1 })),
  },
  // open.refusal-of-the-dead and open.beacon-while-migrating
  {
    id: 'migrating-pickup-is-silent',
    mistake: 'A migrating Core that lives on is told nothing of its refused pickup.',
    claims: [...migration, 'beacon', 'events'],
    breaks: ['events.core-action-failed', 'events.beacon-pickup'],
    steps: {
      refuseWhileMigrating(state, core) {
        if (core.action.type === 'PICKUP_BEACON') core.action = { type: 'WAIT' };
        base.refuseWhileMigrating(state, core);
      },
    },
    witness: scene(red.core([1, 1], migrating('RIGHT', 1), pickUp)),
  },
  // open.refusal-cell
  {
    id: 'refusal-reported-at-destination',
    mistake:
      "A refused action is reported on the migration's destination, long before the Core is there.",
    claims: [...migration, 'events'],
    breaks: ['events.core-action-failed'],
    steps: editEvent('CORE_ACTION_FAILED', (event, state) => {
      const core = asRequested(state, event.actor_id);
      if (core?.kind !== 'CORE' || !core.move_direction) return event;
      return { ...event, position: neighbour(core.position, core.move_direction) };
    }),
    witness: scene(red.core([1, 1], migrating('RIGHT', 1), startMove('UP'))),
  },
];

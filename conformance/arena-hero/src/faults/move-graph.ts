import {
  defaultSteps as base,
  occupantsAt,
  sameCell,
  type Intent,
  type Steps,
} from '@rulewright/engine-arena-hero';
import type { Input } from '@rulewright/spec-arena-hero/messages';
import type { Recipe } from './fault.js';
import { withSteps } from './rewiring.js';
import { blue, move, red, scene, type Part } from './scene.js';

const claims = ['0.1', 'movement'] as const;

/** The number of moves in the shortest loop through an intent, or 0 if it is on none. */
function loopLength(intent: Intent, standing: readonly Intent[]): number {
  const reached = new Set([intent]);
  let front = [intent];
  for (let length = 1; front.length > 0; length++) {
    if (front.some(({ to }) => sameCell(to, intent.from))) return length;
    const cells = front.map(({ to }) => to);
    front = standing.filter(
      (next) => !reached.has(next) && cells.some((cell) => sameCell(cell, next.from)),
    );
    for (const next of front) reached.add(next);
  }
  return 0;
}

/** Gives the moves on a loop a rule of their own. It gets the loop's length first. */
function onLoops(
  rule: (length: number, ...args: Parameters<Steps['entryFailure']>) => Intent['failure'],
): Partial<Steps> {
  return {
    settleMoves(state, intents) {
      const standing = intents.filter(({ failure }) => failure === undefined);
      const lengths = new Map(standing.map((intent) => [intent, loopLength(intent, standing)]));
      const entryFailure: Steps['entryFailure'] = (...args) => {
        const length = lengths.get(args[1]) ?? 0;
        return length > 0 ? rule(length, ...args) : base.entryFailure(...args);
      };
      base.settleMoves(withSteps(state, { entryFailure }), intents);
    },
  };
}

/** Passes failures back along chains for a fixed number of rounds, one link in each. */
function inRounds(rounds: number): Partial<Steps> {
  return {
    settleMoves(state, intents) {
      for (let round = 0; round < rounds; round++) {
        const standing = intents.filter(({ failure }) => failure === undefined);
        const leaving = new Set(standing.map(({ mover }) => mover));
        for (const intent of standing) {
          const rank = standing.filter(({ to }) => sameCell(to, intent.to)).indexOf(intent);
          const stayers = occupantsAt(state, intent.to).filter((each) => !leaving.has(each));
          intent.failure = base.entryFailure(state, intent, rank, stayers);
        }
        if (standing.every(({ failure }) => failure === undefined)) return;
      }
    },
  };
}

/** A row of movers, each behind an enemy, with a Core in the way of the first. */
function jam(length: number): Input {
  const row = Array.from({ length }, (_, n) => (n % 2 ? blue : red).worker([-n, 1], move('RIGHT')));
  return scene(blue.core([1, 1]), ...row);
}

/** Movers that go clockwise around a block two cells high. */
function ring(width: number): Part[] {
  return Array.from({ length: width }, (_, n) => [
    red.worker([n + 1, 1], move(n === width - 1 ? 'DOWN' : 'RIGHT')),
    red.worker([n + 1, 2], move(n === 0 ? 'UP' : 'LEFT')),
  ]).flat();
}

const swap = [red.worker([1, 1], move('RIGHT')), red.worker([2, 1], move('LEFT'))];

/** Mistakes about chains and cycles of moves. */
export const moveGraph: Recipe[] = [
  {
    id: 'cannot-follow-enemy',
    mistake: 'An enemy keeps a mover out of its cell even as it leaves.',
    claims,
    breaks: ['movement.chain', 'movement.cycle'],
    steps: {
      entryFailure: (state, intent, ...rest) =>
        occupantsAt(state, intent.to).some(({ owner }) => owner !== intent.mover.owner)
          ? 'MOVE_DESTINATION_OCCUPIED'
          : base.entryFailure(state, intent, ...rest),
    },
    witness: scene(red.worker([1, 1], move('RIGHT')), blue.worker([2, 1], move('RIGHT'))),
  },
  {
    id: 'contestant-vacates-its-cell',
    mistake: 'A Unit that fails in a contest is still taken to have left its cell.',
    claims,
    breaks: ['movement.dependency', 'movement.occupied', 'movement.capacity'],
    steps: {
      settleMoves(state, intents) {
        const losers = new Set(
          intents.filter(({ failure }) => failure === 'MOVE_CONTESTED').map(({ mover }) => mover),
        );
        const entryFailure: Steps['entryFailure'] = (_state, intent, rank, stayers) =>
          base.entryFailure(
            state,
            intent,
            rank,
            stayers.filter((each) => !losers.has(each)),
          );
        base.settleMoves(withSteps(state, { entryFailure }), intents);
      },
    },
    witness: scene(
      red.worker([1, 1], move('RIGHT')),
      blue.worker([2, 1], move('RIGHT')),
      red.worker([4, 1], move('LEFT')),
    ),
  },
  {
    id: 'failure-not-passed-back',
    mistake: 'Moves are checked in one pass, so a follower never learns that its leader failed.',
    claims,
    breaks: ['movement.dependency', 'movement.occupied', 'movement.capacity'],
    steps: inRounds(1),
    witness: jam(2),
  },
  {
    id: 'failure-passed-back-three-links',
    mistake: 'The search for failed moves stops after three rounds.',
    claims,
    breaks: ['movement.dependency', 'movement.occupied', 'movement.capacity'],
    steps: inRounds(3),
    witness: jam(4),
  },
  {
    id: 'failure-passed-back-ten-links',
    mistake: 'A guard against endless loops stops the search for failed moves at ten rounds.',
    claims,
    breaks: ['movement.dependency', 'movement.occupied', 'movement.capacity'],
    steps: inRounds(10),
    witness: jam(11),
  },
  {
    id: 'enemies-swap-in-a-larger-loop',
    mistake: 'Enemies may swap if a second loop of moves passes through one of their cells.',
    claims,
    breaks: ['movement.enemy-swap'],
    steps: {
      failSwaps(state, intents) {
        const isTangled = ({ from, to }: Intent): boolean => {
          const onEdge = (cell: Intent['to']): boolean =>
            sameCell(cell, from) || sameCell(cell, to);
          const others = intents.filter((one) => !onEdge(one.from) || !onEdge(one.to));
          return others.some((one) => onEdge(one.from) && loopLength(one, others) > 0);
        };
        base.failSwaps(
          state,
          intents.filter((one) => !isTangled(one)),
        );
      },
    },
    witness: scene(
      red.worker([1, 1], move('DOWN')),
      blue.worker([1, 2], move('UP')),
      blue.worker([1, 2], move('DOWN')),
      red.worker([1, 3], move('UP')),
    ),
  },
  {
    id: 'friends-cannot-swap',
    mistake: 'The ban on swaps applies to friends too.',
    claims,
    breaks: ['movement.cycle'],
    steps: { maySwap: () => false },
    witness: scene(...swap),
  },
  {
    id: 'cycles-deadlock',
    mistake: 'A loop of more than two moves is taken for a deadlock.',
    claims,
    breaks: ['movement.cycle'],
    steps: onLoops((length, ...args) =>
      length > 2 ? 'MOVE_DEPENDENCY_FAILED' : base.entryFailure(...args),
    ),
    witness: scene(...ring(2)),
  },
  {
    id: 'long-cycles-deadlock',
    mistake: 'Only loops of up to four moves are recognised.',
    claims,
    breaks: ['movement.cycle'],
    steps: onLoops((length, ...args) =>
      length > 4 ? 'MOVE_DEPENDENCY_FAILED' : base.entryFailure(...args),
    ),
    witness: scene(...ring(3)),
  },
  {
    id: 'cycle-leaves-enemies-together',
    mistake: 'A loop turns without a look at the enemies that stay on its cells.',
    claims,
    breaks: ['movement.cycle', 'movement.occupied'],
    steps: onLoops((_length, state, intent, rank, stayers) =>
      base.entryFailure(
        state,
        intent,
        rank,
        stayers.filter(({ owner }) => owner === intent.mover.owner),
      ),
    ),
    witness: scene(
      red.worker([1, 1], move('RIGHT')),
      blue.worker([2, 1], move('DOWN')),
      blue.core([2, 1]),
      red.worker([2, 2], move('LEFT')),
      red.worker([1, 2], move('UP')),
    ),
  },
  {
    id: 'cycle-overfills-cell',
    mistake: 'A move on a loop is exempt from the capacity check.',
    claims,
    breaks: ['movement.capacity', 'movement.cycle'],
    steps: onLoops((_length, ...args) => {
      const failure = base.entryFailure(...args);
      return failure === 'CELL_UNIT_LIMIT' ? undefined : failure;
    }),
    witness: scene(red.worker([1, 2], move('UP')), ...swap, red.core([1, 1])),
  },
  {
    id: 'swaps-keyed-by-origin',
    mistake:
      'The search for swaps keeps one move for each cell of origin, so the first of two that leave a cell passes through an enemy.',
    claims: ['0.1', 'movement'],
    breaks: ['movement.enemy-swap'],
    steps: {
      failSwaps(state, claims) {
        const byOrigin = new Map(claims.map((claim) => [claim.from.join(), claim]));
        base.failSwaps(state, [...byOrigin.values()]);
      },
    },
    witness: scene(
      red.worker([1, 1], move('RIGHT')),
      red.worker([1, 1], move('UP')),
      blue.worker([2, 1], move('LEFT')),
    ),
  },
];

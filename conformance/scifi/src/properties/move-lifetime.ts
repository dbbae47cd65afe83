import { type Exchange, type Finding, type Law, valuesOf } from '@rulewright/spec';
import type { Action, Input, Scifi, ScifiParameters, Step } from '@rulewright/spec-scifi';
import { distance, offsets, rounded, TOLERANCE } from '@rulewright/spec-scifi/toolkit';
import { mishap } from '../generators/motifs/mishaps.js';
import { commandsOf, ticksIn } from '../generators/scenes/inputs.js';
import { scenes } from '../generators/scenes/stage.js';
import { recordsIn } from './outcomes.js';
import { NOTICEABLE_METERS, paired, pathOf } from './tracks.js';

/** The seconds after which the twin sends its move again. */
const RENEWAL_SECONDS = 0.4;
/** How far a unit may fall behind its twin while its move runs, and how far the twin must get afterwards. */
const METERS = { behind: 0.2, onward: 0.5 };

/** The move in a unit's last command, if that is the last move of a script. */
interface LastMove {
  playerId: string;
  move: Action;
  /** The index of its step. */
  step: number;
}

function lastMoveIn({ steps }: Input): LastMove | undefined {
  const sent = steps.flatMap((one, step) =>
    commandsOf(one).flatMap(({ playerId, actions }) =>
      actions.map((move) => ({ playerId, move, step })),
    ),
  );
  const last = sent.findLast(({ move }) => move.type === 'move');
  const isFollowed = sent.some((one) => one.playerId === last?.playerId && one.step > last.step);
  return last?.move.directionFrame === 'world' && !isFollowed ? last : undefined;
}

/** The same script, in whose waits that move is sent again and again. */
function renewed(input: Input, { playerId, move, step }: LastMove, every: number): Input {
  const steps = input.steps.flatMap((one, n): Step[] => {
    if (n <= step || one.op !== 'wait') return [one];
    const parts: Step[] = [];
    for (let left = one.ticks; left > 0; left -= every + 1) {
      parts.push({ op: 'wait', ticks: Math.min(left, every) });
      const actions = [{ ...move, id: `again-${n}-${left}` }];
      if (left > every) parts.push({ op: 'tick', commands: [{ playerId, actions }] });
    }
    return parts;
  });
  return { ...input, steps };
}

function compare(
  [run, twin]: [Exchange<Scifi>, Exchange<Scifi>],
  { playerId: subject, move, step }: LastMove,
  { moveLifetimeSeconds, ticksPerSecond }: ScifiParameters,
): Finding {
  const sentAt = ticksIn({ ...run.input, steps: run.input.steps.slice(0, step) });
  const places = paired(pathOf(run, subject), pathOf(twin, subject));
  const after = (error: number): (typeof places)[number] | undefined =>
    places[sentAt + Math.floor((moveLifetimeSeconds + error) * ticksPerSecond)];
  const [running, over, end] = [
    after(-2 * TOLERANCE.moveSeconds),
    after(2 * TOLERANCE.moveSeconds),
    places.at(-1),
  ];
  if (!running) return 'idle';
  const behind = offsets(running[0], move.directionDegrees ?? 0, running[1]).along;
  if (behind > METERS.behind) {
    const [expected, actual] = ['as if it were sent again', `${rounded(behind, 2)} m behind that`];
    return [{ subject, field: 'place while its move runs', expected, actual }];
  }
  if (!over || !end || distance(over[1], end[1]) < METERS.onward) return 'held';
  if (distance(...end) > NOTICEABLE_METERS) return 'held';
  const [expected, actual] = ['short of where a new move takes it', 'just as far'];
  return [{ subject, field: 'place after its move has run out', expected, actual }];
}

export const moveLifetime: Law<Scifi> = {
  id: 'law.move-lifetime',
  title: 'Only time or a command ends a move',
  echoOf: ['motion.lasts', 'motion.ends', 'motion.velocity'],
  text: () =>
    'No shot, blast, tether, link or touch cuts a move short, or keeps it from running out. While ' +
    `it runs, sending it again gains at most ${METERS.behind} m. Afterwards that makes a difference.`,
  needs: ['movement'],
  weight: 1,
  inputs: scenes(mishap),
  related(input, _, referee) {
    const last = lastMoveIn(input);
    const every = Math.ceil(RENEWAL_SECONDS * valuesOf(referee).ticksPerSecond);
    return last ? [renewed(input, last, every)] : [];
  },
  check([run, twin], referee) {
    const last = run && lastMoveIn(run.input);
    if (!last || !twin) return 'idle';
    if ([run, twin].some((one) => recordsIn(one).at(-1)?.units[last.playerId]?.eliminated))
      return 'idle';
    return compare([run, twin], last, valuesOf(referee));
  },
};

import { Chapter } from '@rulewright/spec';
import type { Input, World } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import { Board } from '../state/board.js';
import { Tick } from '../state/tick.js';

export const chapter = new Chapter<ArenaParameters>();

export const nextTick = chapter.clause({
  id: 'world.tick',
  title: 'One Tick at a time',
  text: () =>
    'One `run` resolves one Tick, and the `tick` of the world that it returns is one higher.',
  rule: (resolved: number): number => resolved + 1,
});

export const untouched = chapter.clause({
  id: 'world.untouched',
  title: 'The rest stays as it was',
  text: () =>
    'What no rule changes stays as it was: terrain, players, and every object that waits and is ' +
    'left alone. Nothing appears, vanishes or is listed twice.',
  /** What is carried over into the Tick. */
  rule: ({ obstacles, resources, objects }: World): Partial<World> => ({
    obstacles,
    resources,
    objects,
  }),
});

export function beginTick(input: Input, trace: ArenaTrace): Tick {
  trace.cite(nextTick, 'world');
  if (input.world.objects.length > 0) trace.cite(untouched, 'world');
  const board = new Board({ ...input.world, ...trace.decide(untouched, input.world) });
  return new Tick(input, board, trace);
}

import { isActionType } from '@rulewright/engine-scifi';
import type { LiveArena, Played, Stream } from '../scifi/live-arena.js';
import type { Observation } from '../scifi/observation.js';
import { type ScifiParts, scifiParts as real } from '../scifi/parts.js';
import { Refusal } from '../transport/refusal.js';
import { faultsOf } from './server-fault.js';

const hasWithdrawn = (observation: Observation | null | undefined): boolean =>
  observation?.actionResults?.some(({ outcome }) => outcome === 'withdrawn') ?? false;

/** A `show` that also gets what the stream showed in the tick before. */
function remembering(
  show: (now: Observation | null, before: Observation | null | undefined) => Observation | null,
): () => Partial<ScifiParts> {
  return () => {
    const shown = new WeakMap<Stream, Observation | null>();
    return {
      show(stream, observation) {
        shown.set(stream, show(real.show(stream, observation), shown.get(stream)));
        return shown.get(stream) ?? null;
      },
    };
  };
}

export const scifiFaults = faultsOf<ScifiParts>('scifi@1', [
  {
    id: 'rejection-in-post',
    summary: "The POST waits for the tick, and its answer has the actions' rejections.",
    parts() {
      const waiting = new WeakMap<LiveArena, ((played: Played) => void)[]>();
      return {
        play(arena) {
          const played = real.play(arena);
          for (const wake of waiting.get(arena)?.splice(0) ?? []) wake(played);
          return played;
        },
        async submit(arena, playerId, orders) {
          const answer = real.submit(arena, playerId, orders);
          const { result } = await new Promise<Played>((wake) =>
            waiting.set(arena, [...(waiting.get(arena) ?? []), wake]),
          );
          const rejected = result.frames?.[playerId]?.actionResults?.filter((one) => !one.success);
          return rejected?.length
            ? { ...answer, accepted: false, actionResults: rejected }
            : answer;
        },
      };
    },
  },
  {
    id: 'unknown-type-refused',
    summary: 'A command with an unknown type gets a 400, and no rejection in the next frame.',
    parts: () => ({
      submit(arena, playerId, orders) {
        if (!orders.every(({ type }) => isActionType(type)))
          throw new Refusal(400, 'INVALID_REQUEST', 'Unknown action.');
        return real.submit(arena, playerId, orders);
      },
    }),
  },
  {
    id: 'move-stops-on-disconnect',
    summary: "A unit is stopped when its player's stream closes.",
    parts: () => ({
      disconnect(arena, stream) {
        real.disconnect(arena, stream);
        const stop = { id: 'stop', type: 'move', directionDegrees: 0, speedMetersPerSecond: 0 };
        arena.orders.set(stream.playerId, [stop]);
      },
    }),
  },
  {
    id: 'withdraw-without-last-frame',
    summary: 'The frame that should carry "withdrawn" is already null.',
    parts: remembering((now) => (hasWithdrawn(now) ? null : now)),
  },
  {
    id: 'frames-after-withdraw',
    summary: 'A unit that withdrew goes on getting real frames.',
    parts: remembering(
      (now, before) => now ?? (before ? { ...before, actionResults: undefined } : null),
    ),
  },
  {
    id: 'results-linger',
    summary: 'Results stay in the frames until the next command replaces them.',
    parts: remembering(
      (now, before) => now && { ...now, actionResults: now.actionResults ?? before?.actionResults },
    ),
  },
  {
    id: 'rejections-dropped',
    summary: 'A frame has the results of the actions that succeeded, and no rejection.',
    parts: remembering(
      (now) => now && { ...now, actionResults: now.actionResults?.filter((one) => one.success) },
    ),
  },
  {
    id: 'debug-always',
    summary: 'Every stream has lastActionDebug, with or without actionDebug=1.',
    parts: () => ({ show: (stream, now) => real.show({ ...stream, actionDebug: true }, now) }),
  },
  {
    id: 'debug-never',
    summary: 'actionDebug=1 is ignored.',
    parts: () => ({ show: (stream, now) => real.show({ ...stream, actionDebug: false }, now) }),
  },
  {
    id: 'later-command-replaces',
    summary: "A player's second command in one tick replaces the first, which is never answered.",
    parts: () => ({
      submit(arena, playerId, orders) {
        arena.orders.delete(playerId);
        return real.submit(arena, playerId, orders);
      },
    }),
  },
  {
    id: 'session-acts-for-another',
    summary: "The sessionId alone says who acts, so any token can use another player's.",
    parts: () => ({
      actorOf(arena, senderId, sessionId) {
        const owner = [...arena.streams].find((one) => arena.sessionOf(one.playerId) === sessionId);
        return real.actorOf(arena, owner?.playerId ?? senderId, sessionId);
      },
    }),
  },
]);

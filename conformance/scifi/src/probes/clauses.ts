import { Chapter } from '@rulewright/spec';
import type { ScifiParameters } from '@rulewright/spec-scifi';

/** The clauses of the route and the stream. They are no part of an edition, which adapters are held to. */
export const chapter = new Chapter<ScifiParameters>({ needs: ['wire'] });
const origin = 'ruling';

export const route = chapter.clause({
  id: 'wire.action',
  title: 'The route for commands',
  text: () =>
    '`POST /api/arenas/:arenaId/live/action` takes a command, and each of its actions gets one ' +
    "result, in order, on all of the player's streams.",
});

export const blindAnswer = chapter.clause({
  id: 'wire.blind-answer',
  title: 'The reply gives nothing away',
  text: () =>
    'The answer to a command is the same whatever becomes of its actions. A rejection is never in it.',
});

export const nextFrame = chapter.clause({
  id: 'wire.next-frame',
  title: 'Results come in the next frame',
  text: () =>
    "A command's results, rejections included, are in the next frame, which is the one that its answer names.",
});

export const stream = chapter.clause({
  id: 'wire.stream',
  title: 'The form of a stream',
  origin,
  text: () =>
    'Each message of a stream is a text frame with the arena, the player, a lasting `sessionId`, an ' +
    '`observation`, and a `tick` that rises by 1.',
});

export const allowed = chapter.clause({
  id: 'wire.allowed',
  title: 'The list of actions is true',
  text: () =>
    "Each observation's `arena.allowedActions` has `withdraw`, and every type of action that succeeds in it.",
});

export const auth = chapter.clause({
  id: 'wire.auth',
  title: 'A token is required',
  origin,
  text: () =>
    'A request or a handshake without a valid token in the `Authorization` header is refused with a 4xx.',
});

export const ownUnit = chapter.clause({
  id: 'wire.own-unit',
  title: 'A player commands only its own unit',
  origin,
  text: () =>
    "A command moves only the unit of its token's player. One with another `sessionId` than that player's is refused.",
});

export const envelope = chapter.clause({
  id: 'wire.envelope',
  title: 'Malformed commands are refused',
  origin,
  text: () =>
    'A malformed command, or one for an unknown arena, gets a 4xx, and none of its actions runs.',
});

export const privacy = chapter.clause({
  id: 'wire.private',
  title: 'A stream keeps secrets',
  origin,
  text: () =>
    "A stream never shows another player's frames, results or `sessionId`, nor the place of an enemy that is out of sight.",
});

export const actionDebug = chapter.clause({
  id: 'wire.action-debug',
  title: 'Debugging is for the stream that asks',
  text: () =>
    "`self.lastActionDebug` has an action's cost on each stream that was opened with `actionDebug=1`, and is on no other.",
});

export const disconnect = chapter.clause({
  id: 'wire.disconnect',
  title: 'A move outlasts its stream',
  text: (p) =>
    `A move goes on for its ${p.moveLifetimeSeconds} s, and no longer, while its player has no stream open.`,
});

export const withdraw = chapter.clause({
  id: 'wire.withdraw',
  title: 'The last frame of a stream',
  text: () =>
    'After `withdraw`, each stream gets exactly one real frame, with `withdrawn`. All later ones ' +
    'have `observation: null`, on new streams too.',
});

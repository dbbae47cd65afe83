import { Chapter } from '@rulewright/spec';
import type { PartyParameters } from '@rulewright/spec-party';

/** The clauses of the routes and the socket. They are no part of an edition, which adapters are held to. */
export const chapter = new Chapter<PartyParameters>({ needs: ['wire'] });
const origin = 'ruling';

export const start = chapter.clause({
  id: 'wire.start',
  title: 'Starting a combat',
  text: () => '`POST /api/combat/start` begins a new combat, and answers with its whole state.',
});

export const state = chapter.clause({
  id: 'wire.state',
  title: 'Reading the state',
  text: () =>
    "`GET /api/combat/:id/state` gives that combat's whole state as it is now, with its deadline and owners.",
});

export const action = chapter.clause({
  id: 'wire.action',
  title: 'Acting by HTTP',
  text: () =>
    "`POST /api/combat/:id/action` carries out the active owner's legal action, and answers with the state after it.",
});

export const endTurn = chapter.clause({
  id: 'wire.end-turn',
  title: 'Ending a turn by HTTP',
  text: () =>
    "`POST /api/combat/:id/end-turn` ends the active owner's turn, and answers with the state after it.",
});

export const intent = chapter.clause({
  id: 'wire.intent',
  title: 'Acting by socket',
  text: () => "A `combat_intent` on the active owner's socket carries out its legal action.",
});

export const auth = chapter.clause({
  id: 'wire.auth',
  title: 'No token, no entry',
  origin,
  text: () =>
    'A request or a handshake without a valid token in the `Authorization` header is refused with a 4xx.',
});

export const ownToken = chapter.clause({
  id: 'wire.own-token',
  title: 'A token speaks for its own player',
  origin,
  text: () =>
    'A request whose `playerId` is not that of its token is refused, and changes nothing.',
});

export const ownSocket = chapter.clause({
  id: 'wire.own-socket',
  title: 'A socket speaks for its own player',
  text: () =>
    "A `combat_intent` whose `playerId` is not the socket's own changes nothing, whatever `playerCharacterId` says.",
});

export const ownHero = chapter.clause({
  id: 'wire.own-hero',
  title: 'Players act for their own hero',
  text: () =>
    "By either route and by the socket, a player can act and end a turn only for its own hero, in that hero's turn.",
});

export const ownParty = chapter.clause({
  id: 'wire.own-party',
  title: 'A party is for its members',
  origin,
  text: () =>
    "A start that names a party's quest, or lists one of its stored heroes in `players`, is refused " +
    'unless its sender has a hero in that party.',
});

export const refusal = chapter.clause({
  id: 'wire.refusal',
  title: 'A refusal changes nothing',
  origin,
  text: () =>
    'A malformed or illegal request gets a 4xx and changes nothing, and no other player hears of it.',
});

export const oneAtATime = chapter.clause({
  id: 'wire.one-at-a-time',
  title: 'One winner in a race',
  text: () =>
    'Of requests that race for one Action or for the end of one turn, exactly one is carried out.',
});

export const broadcast = chapter.clause({
  id: 'wire.broadcast',
  title: 'The room hears of each change',
  text: () =>
    'Each change, by a route, a socket or the watchdog, reaches every socket of the room in a ' +
    '`combat_event` and a `combat_state`, with the true state.',
});

export const eventLogs = chapter.clause({
  id: 'wire.event-logs',
  title: 'Each log entry is sent once',
  origin,
  text: () => 'The `logs` of a `combat_event` are the new entries of the log, each once.',
});

export const room = chapter.clause({
  id: 'wire.room',
  title: 'Only the room hears',
  origin,
  text: () => "A combat's messages go only to the players who control a hero in it.",
});

export const reconnect = chapter.clause({
  id: 'wire.reconnect',
  title: 'A new socket gets the state',
  origin,
  text: () =>
    "A new socket gets a `combat_state` with the present state of its player's newest running combat.",
});

export const deadline = chapter.clause({
  id: 'wire.deadline',
  title: 'Deadlines run on a real clock',
  text: () =>
    "`turnDeadlineAt` lies `defaultTurnTimeoutMs` after the start of the hero's turn, on a running " +
    'clock, and no request moves it.',
});

export const watchdog = chapter.clause({
  id: 'wire.watchdog',
  title: 'The watchdog needs no request',
  text: () =>
    'A turn that is past its deadline is timed out, although nobody sends a request or is connected.',
});

export const notEarly = chapter.clause({
  id: 'wire.not-early',
  title: 'No timeout before the deadline',
  text: () => 'No turn is timed out before its own deadline.',
});

import type { Exhibit, Visit, WireMessage, WireSocket } from '@rulewright/probes';
import type { Party } from '@rulewright/spec-party';
import * as wire from './clauses.js';
import { expectState, heard } from './broadcasts.js';
import { Fight } from './fight.js';
import { standoff } from './scenes.js';
import { isSettled, type Snapshot, snapshotIn, timeoutsIn } from './snapshot.js';
import type { PartyProbe } from './table.js';

/** Milliseconds by which two clocks may disagree over a short while. */
const SLACK = 25;

/** The milliseconds that a watchdog gets after a deadline. The source gives it no interval. */
const graceOf = ({ timeout }: Visit<Party>): number => Math.max(3000, 2 * timeout);

/** When something happened, as well as a client can know: after one moment, and before another. */
type Span = [earliest: number, latest: number];

async function timed<T>({ client }: Visit<Party>, work: () => Promise<T>): Promise<[T, Span]> {
  const earliest = client.now();
  const result = await work();
  return [result, [earliest, client.now()]];
}

/** When a turn began on the server's clock, going by its deadline. */
const beginningOf = ({ turnDeadlineAt, defaultTurnTimeoutMs }: Snapshot): number =>
  Number(turnDeadlineAt) - Number(defaultTurnTimeoutMs);

const hasMovedOn = (before: Snapshot, after: Snapshot): boolean =>
  timeoutsIn(before, after) > 0 ||
  before.round !== after.round ||
  before.activeEntityId !== after.activeEntityId;

/** The server's clock may show any time, so only differences between deadlines are judged. */
export const deadlines: PartyProbe = async (visit, { pair }) => {
  const [other, first] = await timed(visit, () =>
    Fight.start(visit, pair, standoff(pair, 200_000)),
  );
  const later = (subject: string, state: Snapshot, [from, to]: Span, exhibit: Exhibit): void => {
    const [least, most] = [from - first[1] - SLACK, to - first[0] + SLACK].map(Math.round) as Span;
    const actual = beginningOf(state) - beginningOf(other.state);
    const about = {
      subject,
      field: 'its start by its deadline, in ms after that of an earlier turn',
    };
    const mismatch = {
      ...about,
      expected: `${least} to ${most}`,
      actual: Number.isNaN(actual) ? 'no number' : actual,
    };
    if (!(actual >= least && actual <= most))
      visit.suspect(wire.deadline, mismatch, [other.opening, exhibit]);
    visit.check(wire.deadline, true, mismatch, []);
  };
  const [fight, second] = await timed(visit, () => Fight.start(visit, pair, standoff(pair)));
  later("a combat's first turn", fight.state, second, fight.opening);
  const expected = fight.state.turnDeadlineAt;
  await visit.client.pause(200);
  for (const [channel, type] of [
    ['action', 'DASH'],
    ['socket', 'MOVE'],
  ] as const) {
    const sent = await fight.act(channel, type, type === 'MOVE' ? fight.step() : {});
    const mismatch = {
      subject: `the turn after ${type}`,
      field: 'turnDeadlineAt',
      expected,
      actual: fight.state.turnDeadlineAt,
    };
    visit.equal(wire.deadline, mismatch, [fight.opening, sent]);
  }
  const [sent, third] = await timed(visit, () => fight.act('end-turn', 'END_TURN'));
  later('the next turn', fight.state, third, sent);
};

/** Checks that a timeout came no sooner than its deadline, on our clock and on the server's. */
function judgeEarliness(
  visit: Visit<Party>,
  [before, after]: [Snapshot, Snapshot],
  waited: number,
  exhibits: Exhibit[],
): void {
  const turns = Math.max(1, timeoutsIn(before, after));
  const allowed = turns * Number(before.defaultTurnTimeoutMs);
  const byServer = beginningOf(after) - beginningOf(before);
  // A deadline that was not renewed says nothing of when the turn passed.
  const actual = Math.round(Math.min(waited, byServer > 0 ? byServer : Infinity));
  const mismatch = {
    subject: turns > 1 ? `${turns} idle turns` : 'an idle turn',
    field: 'the ms until the timeout',
    expected: `at least ${allowed}`,
    actual,
  };
  if (actual < allowed - SLACK) visit.suspect(wire.notEarly, mismatch, exhibits);
  visit.check(wire.notEarly, true, mismatch, []);
}

/** Listens for the next timeout, and sends nothing meanwhile, since a request might bring it about. */
async function nextTimeout(
  visit: Visit<Party>,
  fight: Fight,
  sockets: WireSocket[],
  since: number,
  cause: Exhibit,
): Promise<WireMessage | undefined> {
  const { client } = visit;
  const before = fight.state;
  const allowed = fight.script.timeoutMs;
  const states = new Map<WireMessage, Snapshot | string>();
  const stateOf = (message: WireMessage): Snapshot | string =>
    states.get(message) ??
    (states.set(message, snapshotIn(visit, message.json)).get(message) as Snapshot | string);
  const tells = (message: WireMessage): boolean => {
    const state = stateOf(message);
    return (
      typeof state !== 'string' &&
      isSettled(state) &&
      (state.logs.length > before.logs.length || Number(state.version) > Number(before.version)) &&
      hasMovedOn(before, state)
    );
  };
  const grace = graceOf(visit);
  const message = await client.until(
    () => sockets.flatMap((one) => heard(one, before)).find(tells),
    allowed + grace,
  );
  const waited = client.now() - since;
  if (message) {
    const after = stateOf(message) as Snapshot;
    judgeEarliness(visit, [before, after], waited, [cause, message]);
    if (timeoutsIn(before, after) > 1) visit.retry('Timeouts kept arriving several at a time.');
    fight.adopt(after, 'timeout', message);
    for (const socket of sockets) {
      for (const type of ['combat_event', 'combat_state'])
        if (
          !(await expectState(
            visit,
            wire.broadcast,
            [socket, 0],
            [type, after],
            'a turn timed out',
          ))
        )
          return undefined;
    }
    return message;
  }

  for (const socket of sockets)
    if (!(await socket.ping())) visit.retry('A socket kept closing, or falling silent.');
  const [after, shown] = await fight.read();
  const exchange = [
    cause,
    `${Math.round(waited)} ms with no request, and no message of a timeout`,
    shown,
  ];
  const about = { subject: `a turn of ${allowed} ms`, field: `after ${Math.round(waited)} ms` };
  // A timeout that the request itself brought about is a single one, and has only just set its deadline.
  const unaided =
    timeoutsIn(before, after) > 1 || beginningOf(after) - beginningOf(before) < allowed + grace / 2;
  if (!hasMovedOn(before, after))
    visit.check(
      wire.watchdog,
      false,
      { ...about, expected: 'timed out', actual: 'going on' },
      exchange,
    );
  else if (unaided)
    visit.check(
      wire.broadcast,
      false,
      { ...about, expected: 'a message', actual: 'none' },
      exchange,
    );
  else
    visit.suspect(
      wire.watchdog,
      { ...about, expected: 'timed out by itself', actual: 'timed out on request' },
      exchange,
    );
  return undefined;
}

export const timeouts: PartyProbe = async (visit, { pair }) => {
  const { client } = visit;
  const sockets = [await pair[0].socket(), await pair[1].socket()];
  // The turn must outlast a few requests, however slow the link is.
  const [, [from, to]] = await timed(visit, async () => sockets[0]?.ping());
  const allowed = Math.round(Math.max(1000, 8 * (to - from)) * 1.5 ** visit.attempt);
  const fight = await Fight.start(visit, pair, standoff(pair, allowed));
  // A timer that was set for the first turn must not end the second.
  await client.pause(allowed / 4);
  let since = client.now();
  let cause: Exhibit | undefined = await fight.hurry();
  for (let turns = 0; turns < 2; turns++, since += allowed) {
    cause = await nextTimeout(visit, fight, sockets, since, cause);
    if (!cause) return;
  }

  await Promise.all(pair.map((seat) => seat.disconnect()));
  since = client.now();
  const alone = await Fight.start(visit, pair, standoff(pair, allowed));
  const started = client.now();
  // The watchdog must look beyond the newest combat.
  await Fight.start(visit, pair, standoff(pair));
  for (let wait = allowed + 100; ; wait = 250) {
    await client.pause(wait);
    const overdue = client.now() - started > allowed + graceOf(visit);
    const [after, shown] = await alone.read();
    const moved = hasMovedOn(alone.state, after);
    if (!moved && !overdue) continue;
    const about = {
      subject: `a turn of ${allowed} ms, with no socket open`,
      field: `after ${Math.round(client.now() - started)} ms`,
    };
    if (
      visit.check(wire.watchdog, moved, { ...about, expected: 'timed out', actual: 'going on' }, [
        alone.opening,
        shown,
      ])
    )
      judgeEarliness(visit, [alone.state, after], client.now() - since, [alone.opening, shown]);
    return;
  }
};

import type { Exhibit, Visit, WireMessage, WireSocket } from '@rulewright/probes';
import { listOf, recordOf } from '@rulewright/spec';
import type { Party } from '@rulewright/spec-party';
import * as wire from './clauses.js';
import { Fight } from './fight.js';
import { brawl, standoff } from './scenes.js';
import { combatOf, departure, logsSince, type Snapshot, snapshotIn } from './snapshot.js';
import type { PartyProbe } from './table.js';

const TYPES = ['combat_event', 'combat_state'];

/** What a socket has heard of one combat, from some message on. */
export function heard(
  socket: WireSocket,
  { combatId }: Snapshot,
  from = 0,
  type?: string,
): WireMessage[] {
  const fits = ({ json }: WireMessage): boolean =>
    combatOf(json) === combatId && (type ?? recordOf(json).type) === recordOf(json).type;
  return socket.messages.slice(from).filter(fits);
}

/**
 * Waits for a message with a state. Says how the last one differs, if none has it.
 * @returns whether it came
 */
export async function expectState(
  visit: Visit<Party>,
  clause: { id: string },
  [socket, from]: [WireSocket, number],
  [type, state]: [string, Snapshot],
  cause: Exhibit,
): Promise<boolean> {
  const differences = new Map<WireMessage, ReturnType<typeof departure>>();
  const differenceOf = (message: WireMessage): ReturnType<typeof departure> => {
    if (!differences.has(message)) {
      const shown = snapshotIn(visit, message.json);
      const malformed = { field: 'its combat', expected: 'the state', actual: shown };
      differences.set(
        message,
        typeof shown === 'string' ? malformed : departure(state, shown, true),
      );
    }
    return differences.get(message);
  };
  const came = (): boolean => heard(socket, state, from, type).some((one) => !differenceOf(one));
  await visit.client.until(() => came() || socket.closed, visit.timeout);
  if (!came() && !(await socket.ping())) visit.retry('A socket kept closing, or falling silent.');
  const last = heard(socket, state, from, type).slice(-1);
  const absent = {
    field: 'its arrival',
    expected: 'in time',
    actual: `not in ${visit.timeout} ms, though a Pong came`,
  };
  const mismatch = {
    subject: `the ${type} for ${socket.opening.call.by}`,
    ...(last.map(differenceOf)[0] ?? absent),
  };
  return visit.check(clause, came(), mismatch, [cause, ...last]);
}

export const changes: PartyProbe = async (visit, { pair }) => {
  const second = await pair[0].connect();
  try {
    const sockets = [await pair[0].socket(), await pair[1].socket(), second];
    // A socket may be put in its rooms a moment after it opens.
    await Promise.all(sockets.map((socket) => socket.ping()));
    const fight = await Fight.start(visit, pair, brawl(pair, 12));
    const reaches = async (
      marks: number[],
      cause: Exhibit,
      before?: Snapshot,
    ): Promise<boolean> => {
      for (const [index, socket] of sockets.entries()) {
        const from = marks[index] ?? 0;
        for (const type of TYPES)
          if (
            !(await expectState(visit, wire.broadcast, [socket, from], [type, fight.state], cause))
          )
            return false;
        const events = heard(socket, fight.state, from, 'combat_event');
        const actual = visit.read(
          {},
          events.flatMap(({ json }) => listOf(recordOf(json).logs)),
        ).value;
        const mismatch = {
          subject: 'a combat_event',
          field: 'its logs',
          expected: logsSince(before, fight.state),
          actual,
        };
        visit.equal(wire.eventLogs, mismatch, [cause, ...events]);
      }
      return true;
    };
    if (!(await reaches([], fight.opening))) return;
    const attack = ['MELEE_ATTACK', { targetId: 'probe-rat-1' }] as const;
    const round = [
      ['action', ...attack],
      ['end-turn', 'END_TURN'],
      ['socket', ...attack],
      ['socket', 'END_TURN'],
    ] as const;
    const calm = [
      ['action', 'DISENGAGE'],
      ['action', 'END_TURN'],
      ['socket', 'DASH'],
      ['end-turn', 'END_TURN'],
    ] as const;
    // It goes on to the victory, which is a change too.
    for (const [channel, type, more] of [
      ...calm,
      ...Array.from({ length: 10 }, () => round).flat(),
    ]) {
      const [marks, before] = [sockets.map(({ messages }) => messages.length), fight.state];
      if (before.result || !(await reaches(marks, await fight.act(channel, type, more), before)))
        return;
    }
  } finally {
    second.close();
  }
};

export const rooms: PartyProbe = async (visit, { pair: [member, outsider] }) => {
  const listener = await outsider.socket();
  const fight = await Fight.start(visit, [member], standoff([member]));
  await fight.act('socket', 'DODGE_DEFEND');
  await fight.act('end-turn', 'END_TURN');
  const sent = await fight.act('action', 'DASH');
  const [returning, latecomer] = [await member.connect(), await outsider.connect()];
  try {
    await expectState(visit, wire.reconnect, [returning, 0], ['combat_state', fight.state], sent);
    for (const socket of [listener, latecomer]) {
      await socket.ping();
      const leaked = heard(socket, fight.state);
      const about = {
        subject: `the socket of ${outsider.id}`,
        field: `messages about a combat of ${member.id} alone`,
      };
      visit.equal(wire.room, { ...about, expected: 0, actual: leaked.length }, [
        fight.opening,
        ...leaked.slice(0, 1),
      ]);
    }
  } finally {
    for (const socket of [returning, latecomer]) socket.close();
  }
};

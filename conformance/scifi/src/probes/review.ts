import type { Visit } from '@rulewright/probes';
import { groupBy, isRecord, listOf, recordOf } from '@rulewright/spec';
import { type Point, rules, type Scifi } from '@rulewright/spec-scifi';
import { angleBetween, bearing, distance, isCut } from '@rulewright/spec-scifi/toolkit';
import * as wire from './clauses.js';
import type { Seat } from './seat.js';
import type { Shown, Stream } from './stream.js';
import type { Arena, Table } from './table.js';

/** How far beyond the edge of sight an enemy must be to count as hidden, and how near a place to be its place. */
const [DEGREES, METRES, SAME_PLACE] = [15, 0.35, 0.002];

/** Judges all that came over the streams. */
export function review(visit: Visit<Scifi>, { everyone, seats, arena }: Table): void {
  for (const seat of everyone) {
    const others = everyone.filter((one) => one !== seat && one.arenaId === seat.arenaId);
    for (const stream of seat.streams) {
      if (stream.frames.every((frame) => judgeOwner(visit, frame, seat, others)))
        judgeStream(visit, stream, seat);
    }
  }
  if (!arena) return;
  const byTick = seats.map(({ streams }) =>
    groupBy(
      streams.flatMap(({ frames }) => frames),
      ({ tick }) => tick,
    ),
  );
  for (const [n, seat] of seats.entries()) {
    for (const [m, enemy] of seats.entries()) {
      if (arena.teams.get(seat.id) === arena.teams.get(enemy.id)) continue;
      for (const [tick, [frame]] of byTick[n] ?? []) {
        const theirs = byTick[m]?.get(tick)?.[0];
        if (frame?.alive && theirs?.alive) judgeSight(visit, arena, frame, theirs);
      }
    }
  }
}

function judgeOwner(
  visit: Visit<Scifi>,
  frame: Shown,
  seat: Seat,
  others: readonly Seat[],
): boolean {
  const { envelope, results, message } = frame;
  const shows = ({ id, sessionId, ids }: Seat): boolean =>
    envelope.playerId === id ||
    (typeof sessionId === 'string' &&
      sessionId.length >= 8 &&
      sessionId !== seat.sessionId &&
      message.text.includes(`"${sessionId}"`)) ||
    results.some((one) => ids.has(one.id) && !seat.ids.has(one.id));
  const actual = others.find(shows)?.id;
  const mismatch = {
    subject: `a frame for ${seat.id}`,
    field: 'another player whose frame, results or session it has',
    actual,
  };
  return visit.check(wire.privacy, actual === undefined, mismatch, [message]);
}

function judgeStream(visit: Visit<Scifi>, { frames, debug, socket }: Stream, seat: Seat): void {
  const seen = new Map<unknown, Shown>();
  for (const [index, frame] of frames.entries()) {
    const { envelope, message, observation, results, self } = frame;
    const before = frames[index - 1];
    const subject = `a frame for ${seat.id}`;
    const compare = (field: string, expected: unknown, actual: unknown): boolean =>
      visit.equal(wire.stream, { subject, field, expected, actual }, [
        before?.message ?? socket.opening,
        message,
      ]);
    compare('is binary', false, message.binary);
    compare('type', 'frame', envelope.type);
    compare('arenaId', seat.arenaId, envelope.arenaId);
    compare('playerId', seat.id, envelope.playerId);
    compare(
      'sessionId',
      typeof seat.sessionId === 'string' ? seat.sessionId : 'text',
      envelope.sessionId,
    );
    compare(
      'tick',
      before ? before.tick + 1 : Number.isInteger(envelope.tick) ? envelope.tick : 'a whole number',
      envelope.tick,
    );
    if (!frame.real) continue;

    const allowed = recordOf(observation.arena).allowedActions;
    const needed = [
      'withdraw',
      ...results.filter(({ success }) => success === true).map(({ type }) => type),
    ];
    const lacking = frame.alive ? needed.filter((type) => !frame.allows(type)) : [];
    visit.check(
      wire.allowed,
      lacking.length === 0,
      {
        subject,
        field: 'allowedActions',
        expected: `to have ${lacking.join(', ')}`,
        actual: allowed,
      },
      [message],
    );
    const actual = self.lastActionDebug ?? undefined;
    if (!debug && actual !== undefined)
      visit.check(wire.actionDebug, false, { subject, field: 'lastActionDebug', actual }, [
        socket.opening,
        message,
      ]);
    for (const { id } of results.filter((one) => seat.ids.has(one.id))) {
      const earlier = seen.get(id);
      if (earlier)
        visit.check(
          wire.route,
          false,
          { subject: `the action ${String(id)}`, field: 'its results', expected: 1, actual: 2 },
          [earlier.message, message],
        );
      seen.set(id, frame);
    }
  }
}

/** An enemy's own frame of the same tick says where it truly was. */
function judgeSight(visit: Visit<Scifi>, { world }: Arena, frame: Shown, theirs: Shown): void {
  const [here, there] = [frame.position, theirs.position];
  const { upperBodyFacingDegrees: facing, activeVisionArcDegrees } = frame.self;
  const arc = Math.max(
    Number(activeVisionArcDegrees ?? 0),
    visit.edition.parameters.passiveArcDegrees,
  );
  const behind =
    distance(here, there) > 2 &&
    angleBetween(bearing(here, there), Number(facing)) > arc / 2 + DEGREES;
  const walled = Number.isFinite(distance(here, there)) && isCut(world, here, there, -METRES);
  if (!behind && !walled) return;
  const enemy = theirs.message.by;
  const subject = `${enemy}, ${behind ? 'behind the back' : 'beyond a wall'} of ${frame.message.by}`;
  const exchange = [theirs.message, frame.message];
  const listed = listOf(frame.observation.visiblePlayers).includes(enemy);
  const clause = behind ? rules.passiveSight : rules.wallsHide;
  if (
    visit.equal(
      clause,
      { subject, field: 'in visiblePlayers', expected: false, actual: listed },
      exchange,
    )
  )
    visit.check(
      wire.privacy,
      !hasPlace(frame.envelope, there),
      { subject, field: 'its place in the frame', actual: there },
      exchange,
    );
}

function hasPlace(value: unknown, place: Point): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const [x, y] = isRecord(value) ? [value.x, value.y] : (value as unknown[]);
  // A zone may have its centre right where a unit starts.
  const body = typeof x === 'number' && typeof y === 'number' && !('radiusMeters' in value);
  return (
    (body && distance({ x, y }, place) < SAME_PLACE) ||
    Object.values(value).some((part) => hasPlace(part, place))
  );
}

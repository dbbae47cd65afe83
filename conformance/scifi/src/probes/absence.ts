import type { Exhibit, Visit } from '@rulewright/probes';
import { recordOf } from '@rulewright/spec';
import type { Point, Scifi } from '@rulewright/spec-scifi';
import { ahead, clearance, distance } from '@rulewright/spec-scifi/toolkit';
import * as wire from './clauses.js';
import type { Posted, Seat } from './seat.js';
import type { Shown } from './stream.js';
import type { Arena, ScifiProbe } from './table.js';

/** The metres of open ground that a walk would like, and the least that will do. */
const [WISHED, LEAST] = [3, 0.8];

/** The seconds by which a move's life may be off, and those after it in which the unit comes to rest. */
const [SLACK, BRAKING] = [0.3, 0.8];

/** A reserve that no move can use up. */
const SPARE = 50;

/** A direction with open ground, and the points along it. */
function openGround(
  visit: Visit<Scifi>,
  { world, parameters }: Arena,
  from: Point,
  taken: readonly Point[],
): { degrees: number; path: Point[] } {
  const radius = parameters.bodyRadiusMeters;
  const isFree = (point: Point): boolean =>
    clearance(world, point) > radius + 0.05 &&
    taken.every((one) => distance(one, point) > 2 * radius + 0.05) &&
    (world.objects ?? []).every((one) => distance(one, point) > radius + one.radiusMeters + 0.05);
  const routes = visit.dice
    .shuffle(Array.from({ length: 16 }, (_, n) => n * 22.5))
    .map((degrees) => {
      const points = Array.from({ length: WISHED * 10 }, (_, n) =>
        ahead(from, degrees, (n + 1) / 10),
      );
      const blocked = points.findIndex((point) => !isFree(point));
      return { degrees, path: blocked < 0 ? points : points.slice(0, blocked) };
    });
  return routes.reduce((best, route) => (route.path.length > best.path.length ? route : best));
}

interface Walk {
  seat: Seat;
  before: Shown;
  speed: number;
  degrees: number;
}

const send = ({ seat, speed, degrees }: Walk): Promise<Posted> =>
  seat.post([
    {
      type: 'move',
      directionDegrees: degrees,
      directionFrame: 'world',
      speedMetersPerSecond: speed,
    },
  ]);

/** One player leaves after its move has begun, and the other before. Nobody else stays either. */
export const disconnects: ScifiProbe = async (visit, { pair, seats, arena, alone }) => {
  if (!arena)
    return visit.giveUp(
      'A move needs open ground, and the session route gave no map to find it on.',
    );
  const {
    moveLifetimeSeconds: life,
    maxSpeedMetersPerSecond: top,
    accelerationMps2,
  } = arena.parameters;
  if (!(life <= 10)) visit.giveUp('A move that lasts over 10 s cannot be tried.');
  const frames = await Promise.all(seats.map((seat) => seat.now()));
  if (!frames.every((frame) => frame.allows('move')))
    visit.giveUp('A disconnect needs `move` to be allowed.');
  const taken = frames.map(({ position }) => position);
  const walks = pair.map((seat, n): Walk => {
    const before = frames[n] as Shown;
    const { degrees, path } = openGround(
      visit,
      arena,
      before.position,
      taken.filter((_, other) => other !== n),
    );
    if (path.length < LEAST * 10)
      visit.giveUp(`A move needs ${LEAST} m of open ground, and ${seat.id} has none.`);
    taken.push(...path);
    return {
      seat,
      before,
      degrees,
      speed: Math.min(top, accelerationMps2 / 4, path.length / 10 / (life + 1.5)),
    };
  });
  const [leaver, absentee] = walks as [Walk, Walk];

  await Promise.all(seats.slice(1).map((seat) => seat.disconnect()));
  const stream = await leaver.seat.stream();
  const from = stream.frames.length;
  const first = await send(leaver);
  const begun = await leaver.seat.outcome(first, stream, from);
  await leaver.seat.disconnect();
  const second = await send(absentee);
  await visit.client.pause((life + SLACK + BRAKING) * 1000);

  const afters = await Promise.all(
    walks.map(({ seat }) => seat.stream().then(({ last }) => last as Shown)),
  );
  await Promise.all(seats.map((seat) => seat.stream()));
  if (!begun) visit.giveUp('Some probes need commands to get their results.');
  for (const [n, { seat, before, speed }] of walks.entries()) {
    const [{ reply }, after] = [n === 0 ? first : second, afters[n] as Shown];
    const exchange: Exhibit[] = [
      before.message,
      reply,
      `${seat.id} has no stream for ${(life + SLACK + BRAKING).toFixed(1)} s`,
      after.message,
    ];
    // A unit with energy to spare and nobody near can only have been eliminated for disconnecting.
    if (!after.alive && alone && Number(before.self.energyReserve) > SPARE) {
      const fate = { subject: seat.id, field: 'its unit', expected: 'alive', actual: 'gone' };
      return void visit.check(wire.disconnect, false, fate, exchange);
    }
    await seat.now();
    const [least, most] = [
      0.85 * speed * (life - SLACK),
      1.1 * speed * (life + SLACK) + speed ** 2 / accelerationMps2,
    ];
    const actual = distance(before.position, after.position);
    const about = {
      subject: `a move at ${speed.toFixed(2)} m/s`,
      field: 'the metres that it went',
    };
    const mismatch = {
      ...about,
      expected: `${least.toFixed(2)} to ${most.toFixed(2)}`,
      actual: Number(actual.toFixed(2)),
    };
    if (Number.isNaN(actual))
      visit.giveUp('A move cannot be followed, since the frames have no self.position.');
    // Another player may have stood in the way, or a busy server may have skipped ticks.
    if (actual < least || actual > most) visit.suspect(wire.disconnect, mismatch, exchange);
    visit.check(
      wire.disconnect,
      reply.status < 300,
      { ...about, field: 'its answer', expected: '2xx', actual: recordOf(reply.json) },
      [reply],
    );
  }
};

import type { Exhibit, Visit } from '@rulewright/probes';
import type { Scifi } from '@rulewright/spec-scifi';
import * as wire from './clauses.js';
import { aim } from './commands.js';
import type { PlannedAction, Seat } from './seat.js';
import type { ScifiProbe } from './table.js';

/** The streams and the commands that are timed, and the frames by which chance may move their mean. */
const [STREAMS, COMMANDS, MARGIN] = [10, 12, 0.4];

/** Waits for a part of a tick, so that samples fall all over it. */
const stagger = ({ client, dice }: Visit<Scifi>, tickMs: number): Promise<void> =>
  client.pause((tickMs * dice.between(0, 100)) / 100);

/**
 * The frames that come between a command's answer and its results. A Pong comes after all the
 * frames that were sent before it, so a Ping shows which were only on their way.
 */
async function framesBetween(
  visit: Visit<Scifi>,
  seat: Seat,
  plan: PlannedAction,
): Promise<[number, Exhibit[]]> {
  const stream = await seat.stream();
  const from = stream.frames.length;
  const posted = await seat.post([plan]);
  if (!(await stream.socket.ping())) visit.retry('The stream kept closing, or answered no Ping.');
  const seen = stream.last;
  const frame = await seat.outcome(posted, stream, from);
  if (!frame || !seen) return visit.giveUp('Some probes need commands to get their results.');
  const remark = 'after that answer, and then a Ping and its Pong, this was the latest frame';
  return [
    Math.max(0, frame.tick - seen.tick - 1),
    [posted.reply, remark, seen.message, frame.message],
  ];
}

export const promptness: ScifiProbe = async (visit, { pair: [seat] }) => {
  const { client } = visit;
  const stream = await seat.stream();
  const tickMs = (client.now() - stream.openedAt) / stream.frames.length;
  // A proxy may answer Pings itself and delay frames. Opening new streams measures the longest such delay.
  let lag = Infinity;
  for (let count = 0; count < STREAMS; count++) {
    await stagger(visit, tickMs);
    lag = Math.min(lag, await seat.withStream('', async ({ openedAt }) => client.now() - openedAt));
  }
  for (const plan of [aim(0), { type: 'signal' }]) {
    const samples: [number, Exhibit[]][] = [];
    while (samples.length < COMMANDS) {
      await stagger(visit, tickMs);
      samples.push(await framesBetween(visit, seat, plan));
    }
    const mean = samples.reduce((sum, [between]) => sum + between, 0) / COMMANDS;
    const [actual, exchange] = samples.reduce((worst, one) => (one[0] > worst[0] ? one : worst));
    const mismatch = {
      subject: `the result of ${plan.type}`,
      field: 'the frames before it',
      expected: 0,
      actual,
    };
    if (mean > lag / tickMs + MARGIN) visit.suspect(wire.nextFrame, mismatch, exchange);
  }
};

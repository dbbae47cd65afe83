import type { Visit } from '@rulewright/probes';
import type { Scifi } from '@rulewright/spec-scifi';
import * as wire from './clauses.js';
import { aim, expectBlind } from './commands.js';
import type { Shown, Stream } from './stream.js';
import type { ScifiProbe } from './table.js';

/** The frames after a withdrawal that are looked at. */
const AFTERWARDS = 20;

/** A frame in one word: `withdrawn`, `real` or `null`. */
function wordFor(frame: Shown, id: unknown): string {
  if (frame.real) return frame.resultOf(id)?.outcome === 'withdrawn' ? 'withdrawn' : 'real';
  return frame.envelope.observation === null ? 'null' : 'no observation';
}

/** Waits for more frames. Those of another player show that the arena went on meanwhile. */
async function watch(
  visit: Visit<Scifi>,
  stream: Stream,
  witness: Stream,
  count: number,
): Promise<void> {
  const [own, others] = [stream.frames.length, witness.frames.length];
  await visit.client.until(
    () => stream.frames.length >= own + count || stream.socket.closed,
    visit.timeout,
  );
  if (
    stream.frames.length < own + count &&
    witness.frames.length < others + count &&
    !stream.socket.closed
  )
    visit.giveUp('The arena fell silent after a withdrawal.');
}

export const withdrawal: ScifiProbe = async (visit, { pair: [first], seats }) => {
  // A withdrawal cannot be undone, so a new try takes another unit.
  const seat =
    seats.slice(1).at(-1 - visit.attempt) ??
    visit.giveUp('A withdrawal needs one more living unit.');
  await seat.now();
  const witness = await first.stream();
  const streams = [await seat.stream(), await seat.connect('?actionDebug=1')];
  const marks = streams.map(({ frames }) => frames.length);
  const {
    reply,
    ids: [id],
  } = await seat.post([{ type: 'withdraw' }]);
  const main = streams[0] as Stream;
  const isOver = (frame: Shown): boolean => wordFor(frame, id) !== 'real' || !frame.alive;
  await visit.client.until(
    () => main.frames.slice(marks[0]).some(isOver) || main.socket.closed,
    visit.timeout,
  );
  await watch(visit, main, witness, 3);
  await expectBlind(visit, 'an action after a withdrawal', [first, seat], aim(0));
  await Promise.all(streams.map((stream) => watch(visit, stream, witness, AFTERWARDS)));

  for (const [index, stream] of streams.entries()) {
    const frames = stream.frames.slice(marks[index]);
    const end = frames.findIndex(isOver);
    const shown = frames.slice(end < 0 ? -1 : end);
    const words = shown.map((frame) => wordFor(frame, id));
    const odd = words.findIndex((word, n) => word !== (n === 0 ? 'withdrawn' : 'null'));
    const { closed } = stream.socket;
    const rest = closed === undefined ? 'silence' : `close ${closed}`;
    const actual =
      odd < 0 ? [...words.slice(0, 2), rest] : [...new Set(words.slice(0, odd)), words[odd]];
    const mismatch = {
      subject: `stream ${index + 1} of ${seat.id}`,
      field: 'its frames',
      expected: ['withdrawn', 'null', 'null'],
      actual,
    };
    const exchange = [
      reply,
      ...[...new Set([shown[0], shown[odd]])].flatMap((frame) => frame?.message ?? []),
    ];
    if (odd < 0 && closed !== undefined && closed !== 1000 && words.length < AFTERWARDS)
      visit.suspect(wire.withdraw, mismatch, exchange);
    if (!visit.check(wire.withdraw, odd < 0 && words.length >= AFTERWARDS, mismatch, exchange))
      return;
  }
  await seat.withStream('', async ({ frames, socket }) => {
    const actual = frames.map((frame) => wordFor(frame, id))[0];
    const mismatch = {
      subject: `a new stream of ${seat.id}`,
      field: 'its first frame',
      expected: 'null',
      actual,
    };
    visit.equal(wire.withdraw, mismatch, [reply, socket.opening, ...socket.messages.slice(0, 1)]);
  });
};

import { rowsOf } from '@rulewright/spec';
import { rules } from '@rulewright/spec-scifi';
import { bearing } from '@rulewright/spec-scifi/toolkit';
import { aim } from './commands.js';
import type { ScifiProbe } from './table.js';

/** Each player signals, and turns its back on an enemy. The review judges what they then saw. */
export const backs: ScifiProbe = async (visit, { seats, arena }) => {
  const teamOf = ({ id }: { id: string }): unknown => arena?.teams.get(id);
  if (!arena || new Set(seats.map(teamOf)).size < 2)
    visit.giveUp(
      'What enemies learn of each other takes players of two teams among the first four, and the session route.',
    );
  for (const seat of seats) {
    const enemy = seats.find((one) => teamOf(one) !== teamOf(seat)) ?? seat;
    const away = bearing((await enemy.now()).position, (await seat.now()).position);
    const kind = `probe-${visit.fresh().slice(0, 8)}`;
    const { reply, frame } = await seat.act(aim(Math.floor(away) || 0), { type: 'signal', kind });
    for (const other of seats.filter((one) => one !== seat)) {
      const stream = await other.stream();
      const shown = await other.frame(stream, ({ tick }) => !(tick < frame.tick));
      if (shown.tick !== frame.tick || !shown.alive || !frame.allows('signal')) continue;
      const mate = teamOf(other) === teamOf(seat);
      const actual = rowsOf(shown.observation.signals).some((one) => one.kind === kind);
      const mismatch = {
        subject: other.id,
        field: `has the signal of ${seat.id}`,
        expected: mate,
        actual,
      };
      visit.equal(mate ? rules.signalReaches : rules.signalAudience, mismatch, [
        reply,
        shown.message,
      ]);
    }
  }
};

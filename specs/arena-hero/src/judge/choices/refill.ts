import { type Clause, freeChoice, type Mismatch } from '@rulewright/spec';
import type { Cell } from '../../messages/index.js';
import type { ArenaParameters } from '../../parameters.js';
import {
  firstNewPoints,
  mayLandOn,
  refillCell,
  refillQuota,
  shortfalls,
  untestedPoints,
} from '../../rules/refill.js';
import { byChunk } from '../../state/chunks.js';
import { cellKey } from '../../state/geometry.js';
import type { ArenaJudge } from '../answered.js';

function pointsAdded({ answer, state }: ArenaJudge): Cell[] {
  return (answer?.world.resources ?? []).filter((cell) => !state.board.points.has(cellKey(cell)));
}

export const newPoints = freeChoice(firstNewPoints, {
  read: pointsAdded,
  check(judge, cells, tick) {
    // Without an engine, points that a wrong rule picks are left for a true judge to refuse.
    const differ = (mismatch: Mismatch, clause: Clause<ArenaParameters>): void => {
      if (judge.answer)
        judge.differ(mismatch, clause, { reach: 'local', decidedBy: [], at: judge.now() });
    };
    const added = byChunk(cells);
    for (const { chunk, kept, least, most } of shortfalls(cells, tick, judge)) {
      const key = cellKey(chunk);
      const points = added.get(key) ?? [];
      if (least > 0) judge.cite(refillQuota, key);
      if (points.length < least || points.length > most) {
        const expected = least === most ? kept + most : `${kept} to ${kept + most}`;
        const actual = kept + points.length;
        differ({ subject: `chunk ${key}`, field: 'points', expected, actual }, refillQuota);
      }
      for (const cell of points) {
        judge.cite(refillCell, key);
        if (least > 0) judge.cite(refillQuota, cellKey(cell), 'point');
        if (mayLandOn(cell, tick, judge)) continue;
        differ(
          { subject: cellKey(cell), field: 'point', expected: false, actual: true },
          refillCell,
        );
      }
    }
  },
});

/** Where every Tick ends with a refill, an engine that is not tried on it may add any points. */
export const anyPoints = freeChoice(untestedPoints, {
  read: (judge: ArenaJudge) => (judge.parameters.refillPeriod === 1 ? pointsAdded(judge) : []),
});

import { type Exchange, type Law, type Referee, valuesOf } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { rounded } from '@rulewright/spec-scifi/toolkit';
import { market } from '../generators/motifs/market.js';
import { scenes } from '../generators/scenes/stage.js';
import { ERROR, isStill, recordsIn, sentIn, totalOf } from './outcomes.js';
import { spentIn } from './spending.js';

export const energyConservation: Law<Scifi> = {
  id: 'law.energy-conservation',
  title: 'Energy is conserved',
  text: () =>
    'Over a whole run, transfers cancel: all reserves together end as they began, plus what was ' +
    `recovered, less what was spent. Each reserve may be off by ${ERROR.unit}, plus ${ERROR.tick} a tick.`,
  weight: 1,
  inputs: scenes(market),
  check([run], referee) {
    if (!run || !isPredictable(run, referee)) return 'idle';
    const spent = spentIn(run, referee);
    if (spent === undefined) return 'idle';

    const { units, energyRegenPerSecond = 0 } = run.input.world;
    const ticks = recordsIn(run);
    const seconds = ticks.length / valuesOf(referee).ticksPerSecond;
    const recovered = units.length * seconds * energyRegenPerSecond;

    const expected = totalOf(units) + recovered - spent;
    const actual = totalOf(Object.values(ticks.at(-1)?.units ?? {}));
    const tolerance = units.length * (ERROR.unit + ERROR.tick * ticks.length);

    if (Math.abs(actual - expected) <= tolerance) return 'held';
    return [
      {
        subject: 'all units',
        field: 'energy',
        expected: rounded(expected),
        actual: rounded(actual),
      },
    ];
  },
};

/** Whether the total follows from the actions alone: with no physics, no zone, and no reserve near a limit. */
function isPredictable(run: Exchange<Scifi>, referee: Referee<Scifi>): boolean {
  const { energyMax, siphonFee, transferFee, signalFee } = valuesOf(referee);
  const { units, zones } = run.input.world;
  const headroom = sentIn(run).length > 0 ? Math.max(siphonFee, transferFee, signalFee) + 1 : 0;
  const reserves = [...units, ...recordsIn(run).flatMap((tick) => Object.values(tick.units))];
  const clear = reserves.every(
    ({ energyReserve }) => energyReserve > 1 && energyReserve < energyMax - headroom,
  );
  return clear && !zones && isStill(run);
}

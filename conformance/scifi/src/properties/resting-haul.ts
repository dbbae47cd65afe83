// A unit may pay any amount for cargo, so only a twin shows whether it still gains in a zone.
import { type Exchange, type Mismatch, type Referee, valuesOf } from '@rulewright/spec';
import type { Input, Scifi } from '@rulewright/spec-scifi';
import { distance, rounded } from '@rulewright/spec-scifi/toolkit';
import { edited, isValid } from '../generators/scenes/inputs.js';
import { recordsIn, sentIn } from './outcomes.js';

const TICKS = 10;

/** The least gain that is no rounding. */
const NOTICEABLE_ENERGY = 0.01;

/** The first unit of a scene takes its first object and stands still: outside a zone, and in one. */
export function restingHauls(input: Input, referee: Referee<Scifi>): Input[] {
  const rules = valuesOf(referee);
  const outside = edited(input, (copy) => {
    const [[holder], [crate]] = [copy.world.units, copy.world.objects ?? []];
    if (!holder || !crate) return;
    holder.energyReserve = rules.energyMax / 2;
    const actions = [{ id: 'take', type: 'grab', targetId: crate.id }];
    copy.steps = [
      { op: 'tick', commands: [{ playerId: holder.id, actions }] },
      { op: 'wait', ticks: TICKS },
    ];
  });
  const inside = edited(outside, ({ world }) => {
    const radiusMeters = rules.bodyRadiusMeters + 0.5;
    world.zones = world.units.slice(0, 1).map(({ x, y }) => ({ x, y, radiusMeters }));
  });
  return isValid(inside, referee) ? [outside, inside] : [];
}

/** What the holder gains during the wait, if it holds its cargo, lives and never stirs. */
function gainOf(run: Exchange<Scifi>): number | undefined {
  const [holder] = run.input.world.units;
  const records = recordsIn(run).map(({ units }) => units[holder?.id ?? '']);
  const rests = records.every(
    (one) => one && holder && one.energyReserve > 0 && distance(one, holder) === 0,
  );
  const [first, last] = [records[0], records.at(-1)];
  const holds = sentIn(run)[0]?.result?.outcome === 'grabbed';
  return holds && rests && first && last ? last.energyReserve - first.energyReserve : undefined;
}

/** Where the runs of `restingHauls` show that a zone gives a holder nothing. */
export function lostGain(runs: readonly Exchange<Scifi>[], referee: Referee<Scifi>): Mismatch[] {
  const { recoveryStationEnergyPerSecond, ticksPerSecond, energyMax } = valuesOf(referee);
  const perTick = recoveryStationEnergyPerSecond / ticksPerSecond;
  const shows = perTick * TICKS > 2 * NOTICEABLE_ENERGY && perTick < energyMax / 4;
  const [outside, inside] = runs.map(gainOf);
  if (!shows || outside === undefined || inside === undefined) return [];
  if (inside > outside + NOTICEABLE_ENERGY) return [];
  const expected = `more than the ${rounded(outside)} outside it`;
  return [
    { subject: 'with cargo', field: 'the gain in a zone', expected, actual: rounded(inside) },
  ];
}

import type { Exchange, Law, Referee } from '@rulewright/spec';
import {
  rules as formulas,
  type Scifi,
  type ScifiParameters,
  type World,
} from '@rulewright/spec-scifi';
import { diagonal, distance, farthestCorner, rounded } from '@rulewright/spec-scifi/toolkit';
import { brawl } from '../generators/motifs/brawl.js';
import { nonsense } from '../generators/motifs/energy.js';
import { anyDeed } from '../generators/scenes/deeds.js';
import { rulesOf, scenes, type Stage } from '../generators/scenes/stage.js';
import { isStill, recordsIn, type Sent, sentIn, totalOf } from './outcomes.js';

/** The error that each unit's reserve may have, and what each tick adds to it. */
const ERROR = { unit: 2e-4, tick: 1e-5 };

/** Friends and foes that trade and spend, with long pauses, well clear of empty and full. */
function market(stage: Stage): void {
  const { dice, rules, world } = stage;
  const half = { energyReserve: rules.energyMax / 2 };
  const hub = stage.unit('red', stage.spot(), half);
  stage.unit('red', stage.beside(hub, 90, stage.snug), half);
  stage.unit('blue', stage.beside(hub, 180, dice.pick([0.1, 2])), half);
  if (stage.has('recovery') && dice.chance(0.5)) world.energyRegenPerSecond = 0.3;
  const kinds = {
    aim: 'frames',
    scan: 'vision',
    siphon: 'siphon',
    defend: 'shields',
    'transfer-energy': 'transfer',
    signal: 'signals',
  } as const;
  const types = (Object.keys(kinds) as (keyof typeof kinds)[]).filter((one) =>
    stage.has(kinds[one]),
  );
  for (let trades = dice.between(0, 4); trades > 0; trades--) {
    const unit = dice.pick(world.units);
    stage.act(unit, anyDeed(stage, unit, dice.pick(types)));
    stage.wait(dice.pick([0, 10, 40]));
  }
  stage.wait(90);
}

/** What leaves the world by a successful action. It is not known for those that the law leaves out. */
function sinkOf(
  { action, playerId }: Sent,
  world: World,
  referee: Referee<Scifi>,
): number | undefined {
  const rules = rulesOf(referee);
  const unit = (id: string | undefined): World['units'][number] | undefined =>
    world.units.find((one) => one.id === id);
  const [actor, target] = [unit(playerId), unit(action.targetPlayerId)];
  const {
    energyAmount,
    arcDegrees = rules.defaultArcDegrees,
    durationSeconds = rules.defaultScanSeconds,
    rangeMeters = Infinity,
  } = action;
  if (!actor || Math.min(energyAmount ?? 1, arcDegrees, durationSeconds) <= 0 || rangeMeters < 0)
    return undefined;
  if (
    (energyAmount ?? 0) > rules.maxEnergyAmount ||
    durationSeconds > rules.maxScanSeconds ||
    arcDegrees > 360
  )
    return undefined;
  switch (action.type) {
    case 'aim':
      return 0;
    case 'signal':
      return rules.signalFee;
    case 'transfer-energy':
      return rules.transferFee;
    case 'defend':
      return energyAmount ?? rules.defaultDefendAmount;
    case 'scan':
      return referee.decide(
        formulas.scanCost,
        Math.min(rangeMeters, farthestCorner(world, actor)),
        arcDegrees,
        durationSeconds,
      );
    case 'siphon': {
      if (!target?.energyReserve) return undefined;
      const taken = referee.decide(
        formulas.siphonDrain,
        energyAmount ?? rules.defaultSiphonAmount,
        distance(actor, target),
        diagonal(world),
      );
      // A siphon may spill energy. Whatever its efficiency, it is no source of any.
      return taken * Math.max(0, 1 - rules.siphonEfficiency) + rules.siphonFee;
    }
    default:
      return undefined;
  }
}

/** Whether a cap may have cut something short. */
function meetsLimit(run: Exchange<Scifi>, rules: ScifiParameters): boolean {
  const fees = Math.max(rules.siphonFee, rules.transferFee, rules.signalFee);
  const spent = sentIn(run).length > 0 ? fees + 1 : 0;
  const reserves = [
    run.input.world.units,
    ...recordsIn(run).map(({ units }) => Object.values(units)),
  ].flat();
  return reserves.some(
    ({ energyReserve }) => energyReserve <= 1 || energyReserve >= rules.energyMax - spent,
  );
}

export const energyConservation: Law<Scifi> = {
  id: 'law.energy-conservation',
  text: () =>
    'Over a whole run, transfers cancel: all reserves together end as they began, plus what was ' +
    'recovered, less what was spent.',
  weight: 1,
  inputs: scenes(market),
  check([run], referee) {
    const rules = rulesOf(referee);
    if (!run || !isStill(run) || meetsLimit(run, rules) || run.input.world.zones) return 'idle';
    const { world } = run.input;
    const records = recordsIn(run);
    const sinks = sentIn(run).map((one) =>
      one.result?.success === false ? 0 : sinkOf(one, world, referee),
    );
    if (sinks.includes(undefined)) return 'idle';
    const { length: units } = world.units;
    const recovered =
      (units * records.length * (world.energyRegenPerSecond ?? 0)) / rules.ticksPerSecond;
    const expected = sinks.reduce(
      (left: number, sink = 0) => left - sink,
      totalOf(world.units) + recovered,
    );
    const actual = totalOf(Object.values(records.at(-1)?.units ?? {}));
    if (Math.abs(actual - expected) <= units * (ERROR.unit + ERROR.tick * records.length))
      return 'held';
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

export const noFreeEnergy: Law<Scifi> = {
  id: 'law.no-free-energy',
  text: () =>
    'Without zones and regeneration, the sum of all reserves never rises, whatever is sent.',
  weight: 2,
  inputs: scenes(nonsense, brawl({ orderly: true, spoil: 0.4 })),
  check([run]) {
    if (!run || run.input.world.zones || run.input.world.energyRegenPerSecond) return 'idle';
    const { units } = run.input.world;
    let least = totalOf(units);
    for (const [n, record] of recordsIn(run).entries()) {
      const actual = totalOf(Object.values(record.units));
      if (actual > least + units.length * ERROR.unit) {
        return [
          {
            subject: `tick ${n + 1}, all units`,
            field: 'energy',
            expected: `at most ${rounded(least)}`,
            actual: rounded(actual),
          },
        ];
      }
      least = Math.min(least + units.length * ERROR.tick, actual);
    }
    return 'held';
  },
};

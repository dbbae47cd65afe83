import type { ArenaParameters } from '@rulewright/spec-arena-hero/messages';
import { createContrarian, freedoms } from './index.js';

const LOTS = 10;
const BOUNDS: [number, number] = [-20, 43];
/** One of each pair of types that an open point sets against each other, and those that name a new Unit. */
const SOME_EVENTS = [
  'UNIT_MOVE_FAILED',
  'CORE_MOVE_PROGRESS',
  'BEACON_PICKUP_FAILED',
  'DEPOSIT_FAILED',
  'SHOT_HIT',
  'UNIT_DAMAGED',
  'CORE_DAMAGED',
  'DESTRUCTION_PARTICIPATION',
  'RESPAWN_DELAYED',
];

/** The cases of the reference engine's long run. */
export const referenceCases = 200_000;

/** Each other reading is in one lot. Those of one point, and of its neighbours, are in different ones. */
function lots(): object[] {
  const others = Object.entries(freedoms).flatMap(([freedom, [, ...readings]]) =>
    readings.map((one): [string, unknown] => [freedom, one]),
  );
  return Array.from({ length: LOTS }, (_, lot) =>
    Object.fromEntries(others.filter((_one, index) => index % LOTS === lot)),
  );
}

/** The correct engines of a soak, with the options of their runs. The first needs no options. */
export const contrarians = (
  { parameters }: { parameters: ArenaParameters },
  mix: number,
): object[] => [
  ...[{}, { bounds: BOUNDS }].map((declared) => ({
    kind: 'mixed',
    title: `mixed readings, declaring ${JSON.stringify(declared)}`,
    engine: createContrarian(parameters, { take: { mix }, ...declared }),
    options: { cases: 20_000, parameters: declared },
  })),
  {
    kind: 'mixed',
    title: 'mixed readings, with only some event types',
    engine: createContrarian(parameters, { take: { mix }, eventTypes: SOME_EVENTS }),
    options: { parameters: { eventTypes: SOME_EVENTS } },
  },
  ...lots().map((take, lot) => ({
    kind: 'readings',
    title: `readings, lot ${lot + 1}`,
    engine: createContrarian(parameters, { take }),
  })),
];

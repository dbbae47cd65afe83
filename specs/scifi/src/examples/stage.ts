import { copyOf, type Example, type Fact } from '@rulewright/spec';
import type { Scifi } from '../shapes.js';
import type {
  Action,
  Step,
  TickStep,
  Unit,
  WaitStep,
  World,
  WorldObject,
} from '../messages/index.js';
import type { Order } from './actions.js';
import type { Facts } from './facts.js';

type Role = Omit<Unit, 'id'>;

/** What holds at the end of a step, by the id of a unit. */
type Outcome = Record<string, Facts>;

/** A step, with what holds after it. */
export interface Beat {
  step: Omit<TickStep, 'commands'> | WaitStep;
  orders?: Record<string, Order[]>;
  outcome: Outcome;
}

/**
 * An example in an arena of 12 by 16 metres, whose diagonal is 20. Its actions get the ids `a1`,
 * `a2` and so on, in the order in which they are written.
 */
export interface Script {
  title: string;
  shows: string[];
  cast: Record<string, Role>;
  world?: Omit<World, 'widthMeters' | 'heightMeters' | 'units'>;
  beats: Beat[];
}

const member =
  (team: string) =>
  (x: number, y: number, energyReserve = 100, facing = 90): Role => ({
    team,
    x,
    y,
    energyReserve,
    upperBodyFacingDegrees: facing,
    lowerBodyFacingDegrees: facing,
  });

/** A unit of the red team. Unless told otherwise, it is full and faces east. */
export const red = member('red');
/** The same, for the blue team. */
export const blue = member('blue');

/** An object of a unit's size, whose id is its kind. */
export function object(kind: WorldObject['kind'], x: number, y: number): WorldObject {
  return { id: kind, kind, x, y, radiusMeters: 0.3, massKg: 10 };
}

export function tick(orders: Record<string, Order[]>, outcome: Outcome = {}): Beat {
  return { step: { op: 'tick' }, orders, outcome };
}

export function paused(orders: Record<string, Order[]>, outcome: Outcome): Beat {
  return { step: { op: 'tick', paused: true }, orders, outcome };
}

export function wait(ticks: number, outcome: Outcome = {}): Beat {
  return { step: { op: 'wait', ticks }, outcome };
}

/** The same step, with one player's client disconnected. */
export function away(playerId: string, beat: Beat): Beat {
  return { ...beat, step: { ...beat.step, disconnected: [playerId] } };
}

/** Spells a script out. In one of several steps, each subject names its tick: `ada at tick 30`. */
export function stage({ title, shows, cast, world, beats }: Script): Example<Scifi> {
  let serial = 0;
  const numbered = (order: Order): Action => ({ id: `a${++serial}`, ...order });
  const steps = beats.map(({ step, orders = {} }): Step => {
    const commands = Object.entries(orders).map(([playerId, actions]) => ({
      playerId,
      actions: actions.map(numbered),
    }));
    return step.op === 'tick' && commands.length > 0 ? { ...step, commands } : step;
  });

  let now = 0;
  const outcome = beats.flatMap((beat): Fact[] => {
    now += beat.step.op === 'wait' ? beat.step.ticks : 1;
    return Object.entries(beat.outcome).flatMap(([id, facts]) => {
      const subject = beats.length > 1 ? `${id} at tick ${now}` : id;
      return Object.entries<unknown>({ ...facts }).map(([field, value]) => ({
        subject,
        field,
        value,
      }));
    });
  });

  const units = Object.entries(cast).map(([id, role]) => ({ id, ...role }));
  const input = { world: { widthMeters: 12, heightMeters: 16, units, ...world }, steps };
  // The round trip drops the fields that are undefined.
  return { title, shows, input: copyOf(input) as Scifi['input'], outcome };
}

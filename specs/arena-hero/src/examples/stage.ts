import type { Example, Scoped } from '@rulewright/spec';
import { isEventType } from '../judge/events/kinds.js';
import type { ArenaParameters } from '../parameters.js';
import type { Arena } from '../shapes.js';
import type { Action } from '../state/tick.js';
import type {
  Cell,
  Core,
  Direction,
  Entity,
  Pile,
  Source,
  Submission,
  Unit,
  UnitType,
} from '../messages/index.js';

type Side = 'red' | 'blue' | 'green';

/** An object of an example. What is left out is as for a new one. */
export interface Role {
  side: Side;
  fields: Partial<Core> | Partial<Unit>;
  does?: Action;
}

/**
 * An example in which objects and players go by name. The cast's ids rise in the order in which it is
 * written, and the players' in the order red, blue, green.
 */
export interface Script extends Scoped<ArenaParameters> {
  title: string;
  shows: string[];
  /** A side without a Core here gets one far from the action. */
  cast: Record<string, Role>;
  /** So many more idle Workers for red, out of the way. */
  reserves?: number;
  obstacles?: Cell[];
  points?: Cell[];
  piles?: Pile[];
  /** A cell, or the name of its carrier. */
  beacon?: Cell | string;
  funds?: Partial<Record<Side, number>>;
  /** Sides without a Core, and the Ticks of their next attempts. */
  waiting?: Partial<Record<Side, number>>;
  tick?: number;
  /** Sent after the plans that the cast's actions make up. */
  plans?: [Side, Source, unknown][];
  /** For each subject: fields of the world, types of events about it, `view`, `sees` or `receipt`. */
  outcome: Record<string, Record<string, unknown>>;
}

type More<T> = Partial<T> & { does?: Action };

const unit =
  (unit_type: UnitType, hp: number) =>
  (side: Side, position: Cell, { does, ...more }: More<Unit> = {}): Role => ({
    side,
    does,
    fields: {
      kind: 'UNIT',
      position,
      hp,
      unit_type,
      ...(unit_type === 'WORKER' && { cargo: 0 }),
      ...more,
    },
  });

export const worker = unit('WORKER', 2);
export const vanguard = unit('VANGUARD', 4);
export const ranger = unit('RANGER', 2);

export function core(side: Side, position: Cell, { does, ...more }: More<Core> = {}): Role {
  return { side, does, fields: { kind: 'CORE', position, hp: 5, shield: 5, ...more } };
}

type Doing = { does: Action };

export const does = (type: Action['type']): Doing => ({ does: { type } as Action });
export const moves = (direction: Direction): Doing => ({ does: { type: 'MOVE', direction } });
export const sweeps = (direction: Direction): Doing => ({ does: { type: 'SWEEP', direction } });
export const starts = (direction: Direction): Doing => ({
  does: { type: 'START_MOVE', direction },
});
export const spawns = (unit_type: UnitType): Doing => ({ does: { type: 'SPAWN', unit_type } });
export const shoots = (target_id: string | undefined, expected_cell: Cell): Doing => ({
  does: { type: 'SHOOT', target_id, expected_cell },
});
export const migrating = (move_direction: Direction, move_progress: number): Partial<Core> => ({
  move_direction,
  move_progress,
});

const SIDES: Side[] = ['red', 'blue', 'green'];

const idOf = (digit: string, serial: number): string =>
  `${digit}${String(serial).padStart(7, '0')}-${digit.repeat(4)}-4${digit.repeat(3)}-8${digit.repeat(3)}-${digit.repeat(12)}`;

/** A script lists an event's values beside its reason and recipients. This puts them where they go. */
function asEvent(flat: unknown): object {
  const { to, reason_code, ...values } = flat as Record<string, unknown>;
  return { reason_code, ...(Object.keys(values).length > 0 && { values }), '(sent to)': to };
}

/** Spells a script out as an input and its outcome. */
export function stage(script: Script): Example<Arena> {
  const { title, shows, when, needs, tick = 1, beacon = [0, 0], waiting = {} } = script;
  const cast = { ...script.cast };
  for (let n = 0; n < (script.reserves ?? 0); n++) {
    cast[`reserve ${n}`] = worker('red', [Math.floor(n / 2) % 10, 14 + Math.floor(n / 20)]);
  }
  const sides = SIDES.filter(
    (side) => side in waiting || Object.values(cast).some((one) => one.side === side),
  );
  for (const [n, side] of sides.entries()) {
    const housed = Object.values(cast).some(
      (one) => one.side === side && one.fields.kind === 'CORE',
    );
    if (!housed && !(side in waiting)) cast[`${side} Core`] = core(side, [n, 12]);
  }

  const roles = Object.entries(cast);
  const objects = roles.map(
    ([id, { side, fields }]) => ({ id, owner_id: side, ...fields }) as Entity,
  );
  const carrier = objects.find(({ id }) => id === beacon);
  const planOf = (side: Side): Submission[] => {
    const acting = roles.filter(([, role]) => role.side === side && role.does);
    const units = acting
      .filter(([, { fields }]) => fields.kind === 'UNIT')
      .map(([id, role]) => [id, role.does]);
    const core_action = acting.find(([, { fields }]) => fields.kind === 'CORE')?.[1].does;
    const plan = { tick, unit_actions: Object.fromEntries(units) as unknown, core_action };
    return acting.length > 0 ? [{ player_id: side, source: 'AGENT', plan }] : [];
  };
  const input = {
    world: {
      tick,
      obstacles: script.obstacles ?? [],
      resources: script.points ?? [],
      piles: script.piles ?? [],
      beacon: { position: carrier?.position ?? beacon, carrier_id: carrier?.id },
      players: sides.map((id) => ({
        id,
        username: `@${id}`,
        resources: script.funds?.[id] ?? 0,
        respawn_at_tick: waiting[id],
      })),
      objects,
    },
    plans: [
      ...sides.flatMap(planOf),
      ...(script.plans ?? []).map(([player_id, source, plan]) => ({ player_id, source, plan })),
    ],
  };
  const outcome = Object.entries(script.outcome).flatMap(([subject, facts]) =>
    Object.entries(facts).map(([field, value]) => ({
      subject,
      field,
      value: isEventType(field) ? asEvent(value) : value,
    })),
  );

  const ids = new Map([
    ...SIDES.flatMap((side, n): [string, string][] => [
      [side, idOf('a', n + 1)],
      [`@${side}`, side],
    ]),
    ...[...Object.keys(cast), 'nobody'].map((name, n): [string, string] => [
      name,
      idOf('1', n + 1),
    ]),
  ]);
  const text = JSON.stringify({ input, outcome }).replace(
    /"([^"]*)"/g,
    (_, name: string) => `"${ids.get(name) ?? name}"`,
  );
  return {
    title,
    shows,
    when,
    needs,
    ...(JSON.parse(text) as Pick<Example<Arena>, 'input' | 'outcome'>),
  };
}

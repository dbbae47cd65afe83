import type {
  Cell,
  CoreAction,
  Direction,
  Entity,
  Input,
  Plan,
  Player,
  Source,
  UnitAction,
  UnitType,
  Uuid,
} from '@rulewright/spec-arena-hero/messages';

/** The Tick of a scene that names none. No refill runs in it. */
export const sceneTick = 101;

interface Draft extends Input {
  orders: Map<Uuid, Omit<Plan, 'tick'>>;
}

/** One ingredient of a scene. */
export type Part = (draft: Draft) => void;

/** How an object differs from one that is unhurt, empty and at rest. */
interface Traits {
  id?: Uuid;
  hp?: number;
  shield?: number;
  cargo?: number;
  move_direction?: Direction;
  move_progress?: number;
  carrier?: true;
}

type Action = UnitAction | CoreAction;
type Detail = Traits | Action;

/** The id of a scene's nth object, counted from 1. Ids rise with n. */
export function nth(n: number): Uuid {
  const digits = n.toString(16).padStart(8, '0');
  return `${digits}-0000-4000-8000-0000${digits}`;
}

/** A player, who joins a scene by having a part in it. */
class Side {
  readonly #id: Uuid;
  readonly #username: string;

  constructor(rank: number, username: string) {
    this.#id = `aaaaaaaa-0000-4000-8000-00000000000${rank}`;
    this.#username = username;
  }

  core(position: Cell, ...details: Detail[]): Part {
    return this.#object(position, details, { kind: 'CORE', hp: 5, shield: 5 });
  }

  worker(position: Cell, ...details: Detail[]): Part {
    return this.#object(position, details, { kind: 'UNIT', unit_type: 'WORKER', hp: 2, cargo: 0 });
  }

  vanguard(position: Cell, ...details: Detail[]): Part {
    return this.#object(position, details, { kind: 'UNIT', unit_type: 'VANGUARD', hp: 4 });
  }

  ranger(position: Cell, ...details: Detail[]): Part {
    return this.#object(position, details, { kind: 'UNIT', unit_type: 'RANGER', hp: 2 });
  }

  /** Idle Workers, out of everyone's way. */
  crowd(size: number): Part {
    return (draft) => {
      for (let n = 0; n < size; n++) this.worker([n % 10, 20 + Math.floor(n / 10)])(draft);
    };
  }

  funds(resources: number): Part {
    return (draft) => void (this.#join(draft).resources = resources);
  }

  waitsUntil(tick: number): Part {
    return (draft) => void (this.#join(draft).respawn_at_tick = tick);
  }

  /** A submission as it is, valid or not. */
  sends(plan: unknown, source: Source = 'AGENT'): Part {
    return (draft) => void draft.plans.push({ player_id: this.#join(draft).id, source, plan });
  }

  #join({ world }: Draft): Player {
    const known = world.players.find((player) => player.id === this.#id);
    const player = known ?? { id: this.#id, username: this.#username, resources: 0 };
    if (known === undefined) world.players.push(player);
    return player;
  }

  #object(position: Cell, details: Detail[], defaults: Partial<Entity>): Part {
    return (draft) => {
      const { world, orders } = draft;
      const owner_id = this.#join(draft).id;
      const action = details.find((detail): detail is Action => 'type' in detail);
      const { carrier, ...traits } = details
        .filter((detail): detail is Traits => !('type' in detail))
        .reduce<Traits>((all, each) => ({ ...all, ...each }), {});
      const id = traits.id ?? nth(world.objects.length + 1);
      world.objects.push({ ...defaults, ...traits, id, owner_id, position } as Entity);
      if (carrier) world.beacon = { position, carrier_id: id };
      if (action === undefined) return;
      const plan = orders.get(owner_id) ?? {};
      if (defaults.kind === 'CORE') plan.core_action = action as CoreAction;
      else plan.unit_actions = { ...plan.unit_actions, [id]: action as UnitAction };
      orders.set(owner_id, plan);
    };
  }
}

// Their ids rise in this order.
export const red = new Side(1, 'red');
export const blue = new Side(2, 'blue');
export const green = new Side(3, 'green');

/** Builds an input. A player with Units and no Core gets one, far from the action. */
export function scene(...parts: Part[]): Input {
  const terrain = { obstacles: [], resources: [], piles: [] };
  const draft: Draft = {
    world: { tick: sceneTick, ...terrain, beacon: { position: [0, 0] }, players: [], objects: [] },
    plans: [],
    orders: new Map(),
  };
  for (const part of parts) part(draft);
  const { world, plans, orders } = draft;
  for (const [index, player] of world.players.entries()) {
    const owned = world.objects.filter((object) => object.owner_id === player.id);
    if (player.respawn_at_tick !== undefined || owned.some(({ kind }) => kind === 'CORE')) continue;
    const id = nth(world.objects.length + 1);
    const position: Cell = [-25 + 12 * index, -25];
    world.objects.push({ kind: 'CORE', id, owner_id: player.id, position, hp: 5, shield: 5 });
  }
  for (const [player_id, plan] of orders) {
    plans.push({ player_id, source: 'AGENT', plan: { tick: world.tick, ...plan } });
  }
  return { world, plans };
}

export function atTick(tick: number): Part {
  return ({ world }) => void (world.tick = tick);
}

export function obstacles(...cells: Cell[]): Part {
  return ({ world }) => void world.obstacles.push(...cells);
}

export function points(...cells: Cell[]): Part {
  return ({ world }) => void world.resources.push(...cells);
}

export function pile(position: Cell, amount: number): Part {
  return ({ world }) => void world.piles.push({ position, amount });
}

export function beaconAt(position: Cell): Part {
  return ({ world }) => void (world.beacon = { position });
}

/** A Core that the next hit destroys. */
export const frail: Traits = { hp: 1, shield: 0 };
export const carrying: Traits = { carrier: true };

/** A migrating Core. With a progress of 3 it moves in this Tick. */
export function migrating(move_direction: Direction, move_progress: number): Traits {
  return { move_direction, move_progress };
}

export const harvest: Action = { type: 'HARVEST' };
export const deposit: Action = { type: 'DEPOSIT' };
export const heal: Action = { type: 'HEAL' };
export const repair: Action = { type: 'REPAIR_SHIELD' };
export const pickUp: Action = { type: 'PICKUP_BEACON' };
export const drop: Action = { type: 'DROP_BEACON' };
export const cancel: Action = { type: 'CANCEL_MOVE' };
export const selfDestruct: Action = { type: 'SELF_DESTRUCT' };

export function move(direction: Direction): Action {
  return { type: 'MOVE', direction };
}

export function startMove(direction: Direction): Action {
  return { type: 'START_MOVE', direction };
}

export function sweep(direction: Direction): Action {
  return { type: 'SWEEP', direction };
}

export function shoot(expected_cell: Cell, target_id?: Uuid): Action {
  return { type: 'SHOOT', expected_cell, ...(target_id !== undefined && { target_id }) };
}

export function spawn(unit_type: UnitType): Action {
  return { type: 'SPAWN', unit_type };
}

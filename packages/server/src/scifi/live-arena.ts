import { randomUUID } from 'node:crypto';
import {
  type Arena,
  defaultSteps,
  openArena,
  rejected,
  type Steps,
} from '@rulewright/engine-scifi';
import type { ScifiParameters, StepResult, World } from '@rulewright/spec-scifi/messages';
import type { Peer } from '../transport/peer.js';
import type { Order } from './commands.js';

/** An open observation stream. */
export interface Stream {
  playerId: string;
  actionDebug: boolean;
  peer: Peer;
}

/** One tick, as it was played. */
export interface Played {
  tick: number;
  orders: ReadonlyMap<string, readonly Order[]>;
  result: StepResult;
}

const steps: Steps = {
  ...defaultSteps,
  resolveAction: (state, unit, action: Order) =>
    action.malformed ? rejected('invalid-action') : defaultSteps.resolveAction(state, unit, action),
};

/** One match that is played tick by tick. */
export type Ticking = Pick<Arena, 'tick'>;

/** What each match is played with. */
export interface Setting {
  world: World;
  parameters: ScifiParameters;
  /** Begins a match, in place of the reference engine. */
  open?(world: World): Ticking;
}

/** One match: its engine, its sessions, its streams and the orders for its next tick. */
export class LiveArena {
  readonly streams = new Set<Stream>();
  /** By player, in the order in which each first sent some. */
  orders = new Map<string, Order[]>();
  /** The ticks played, which is the number of the latest frame. */
  tick = 0;
  /** The latest tick with a stream or a command. */
  usedAt = 0;
  readonly #engine: Ticking;
  readonly #sessions: ReadonlyMap<string, string>;

  /** @param pausedTicks - how many of the first ticks take no action but `withdraw` */
  constructor(
    readonly id: string,
    { world, parameters, open }: Setting,
    private readonly pausedTicks = 0,
  ) {
    // Each stream that did not ask for the debug field has it taken out.
    const debugged = { ...world, actionDebug: true };
    this.#engine = open?.(debugged) ?? openArena(debugged, { parameters, steps });
    this.#sessions = new Map(world.units.map((unit) => [unit.id, randomUUID()]));
  }

  sessionOf(playerId: string): string | undefined {
    return this.#sessions.get(playerId);
  }

  play(): Played {
    const { orders } = this;
    this.orders = new Map();
    const watching = new Set([...this.streams].map(({ playerId }) => playerId));
    const result = this.#engine.tick({
      commands: [...orders].map(([playerId, actions]) => ({ playerId, actions })),
      paused: this.tick < this.pausedTicks,
      disconnected: [...this.#sessions.keys()].filter((id) => !watching.has(id)),
    });
    this.tick += 1;
    if (watching.size > 0 || orders.size > 0) this.usedAt = this.tick;
    return { tick: this.tick, orders, result };
  }
}

import type { OpenTick } from '@rulewright/engine-arena-hero';
import type {
  GameEvent,
  Input,
  Output,
  Plan,
  Player,
  Receipt,
  Source,
  Uuid,
  View,
  World,
} from '@rulewright/spec-arena-hero/messages';
import type { Rules } from './rules.js';
import type { Terrain } from './terrain.js';

/** One of a player's two slots. */
export interface Slot {
  playerId: Uuid;
  source: Source;
}

/** A stored plan, as `received` gives it. */
export interface Received {
  tick: number;
  source: Source;
  received_at: string;
  plan: Plan;
}

export type PlayerState = View & { events: GameEvent[] };

const SOURCES: readonly Source[] = ['AGENT', 'MANUAL'];

export function slotName({ playerId, source }: Slot): string {
  return `${playerId} ${source}`;
}

/** The world, and what has been sent for its open Tick. It knows no clock and no socket. */
export class Match {
  #world: World;
  #open: OpenTick;
  #last: Pick<Output, 'events' | 'views'> = {};
  readonly #plans = new Map<string, Received>();
  readonly #submissions = new Map<string, number>();

  constructor(
    world: World,
    private readonly rules: Rules,
    private readonly terrain: Terrain,
  ) {
    this.#world = world;
    this.#open = rules.open(world);
  }

  get world(): World {
    return this.#world;
  }

  stateOf(playerId: Uuid): PlayerState {
    const view = this.#last.views?.[playerId] ?? this.#open.view(playerId);
    return { ...view, events: this.#last.events?.[playerId] ?? [] };
  }

  judge(playerId: Uuid, plan: unknown): Receipt {
    return this.#open.judge(playerId, plan);
  }

  /** Counts a submission, and gives the number that the slot has had in this Tick. */
  count(slot: Slot): number {
    const count = (this.#submissions.get(slotName(slot)) ?? 0) + 1;
    this.#submissions.set(slotName(slot), count);
    return count;
  }

  store(slot: Slot, received: Received): void {
    this.#plans.set(slotName(slot), received);
  }

  /** The player's stored plans, the Agent's first. */
  plansOf(playerId: Uuid): Received[] {
    return SOURCES.flatMap((source) => this.#plans.get(slotName({ playerId, source })) ?? []);
  }

  /** The players who have a Core, and no plan yet. */
  awaited(): Player[] {
    return this.#world.players.filter(
      ({ id, respawn_at_tick }) => respawn_at_tick === undefined && this.plansOf(id).length === 0,
    );
  }

  /** Resolves the open Tick, and opens the next. */
  resolve(): { input: Input; output: Output } {
    const world = this.#world;
    const plans = world.players.flatMap(({ id }) =>
      this.plansOf(id).map(({ source, plan }) => ({ player_id: id, source, plan })),
    );
    const { rules, terrain } = this;
    const output = rules.resolve({ world, plans }, terrain.chunks);
    delete output.world.obstacles;
    const left = { ...output.world, obstacles: world.obstacles };
    const open = rules.open(left);
    output.views = Object.fromEntries(world.players.map(({ id }) => [id, open.view(id)]));
    this.#world = terrain.under(left);
    this.#open = this.#world === left ? open : rules.open(this.#world);
    this.#last = output;
    this.#plans.clear();
    this.#submissions.clear();
    return { input: { world, plans }, output };
  }
}

import {
  copyOf,
  groupBy,
  type Match,
  recordOf,
  type Referee,
  type Still,
  titleOfType,
} from '@rulewright/spec';
import { rules as clauses } from '@rulewright/spec-arena-hero';
import type {
  Arena,
  Cell,
  Input,
  Output,
  Plan,
  Player,
  Submission,
  Unit,
  World,
} from '@rulewright/spec-arena-hero';
import { asWritten, basePrice, Board, viewOf } from '@rulewright/spec-arena-hero/toolkit';
import { overview } from '../pictures/overview.js';
import type { ArenaView } from './outlook.js';

/**
 * A game in which the last Core that stands has won. Its sides are the players of its first world. That
 * world is far smaller than a chunk, so each refill puts its natural points back where they began.
 */
export class ArenaMatch implements Match<ArenaView, Plan> {
  turn = 0;
  private world: World;
  private last: { input: Input; output: Output } | undefined;
  private readonly ids: string[];
  private readonly firstUnits: Unit[];
  private readonly firstPoints: Cell[];
  private readonly fallen = new Set<string>();

  constructor(
    { world }: Input,
    private readonly rules: Referee<Arena>,
  ) {
    this.world = world;
    this.firstPoints = world.resources;
    this.ids = world.players.map(({ id }) => id);
    this.firstUnits = world.objects.filter((one) => one.kind === 'UNIT');
  }

  view(side: number): ArenaView {
    const { world, last } = this;
    const id = this.ids[side] as string;
    // The views of the last Tick lack the points that have come back since.
    const isCurrent = world.resources === last?.output.world.resources;
    const view =
      (isCurrent ? last.output.views?.[id] : undefined) ??
      viewOf(this.player(side), new Board(world), this.rules.follow({ world, plans: [] }));
    return copyOf({ ...view, tick: world.tick, events: last?.output.events?.[id] ?? [] });
  }

  play(moves: readonly (Plan | undefined)[]): Iterable<string> {
    const plans = this.ids.flatMap((player_id, side): Submission[] =>
      moves[side] === undefined ? [] : [{ player_id, source: 'AGENT', plan: moves[side] }],
    );
    const input = { world: this.world, plans };
    const { output, exercised } = this.rules.forward(input);
    const standing = new Set(output.world.objects.map(({ id }) => id));
    for (const { kind, id, owner_id } of this.world.objects)
      if (kind === 'CORE' && !standing.has(id)) this.fallen.add(owner_id);
    const isRefilled = asWritten(this.rules.parameters).decide(
      clauses.refillPeriod,
      this.world.tick,
    );
    this.world = { ...this.world, ...output.world };
    if (isRefilled && this.firstPoints.length > 0) this.world.resources = this.firstPoints;
    this.last = { input, output };
    this.turn++;
    return exercised;
  }

  refusal(side: number): string | undefined {
    const { input, output } = this.last ?? {};
    const receipt =
      output?.receipts?.[
        input?.plans.findIndex(({ player_id }) => player_id === this.ids[side]) ?? -1
      ];
    return receipt?.accepted === false
      ? (receipt.details?.[0]?.reason ?? receipt.error)
      : undefined;
  }

  winner(): number | 'draw' | undefined {
    const [first, second] = this.ids.filter((id) => !this.fallen.has(id));
    if (first === undefined) return 'draw';
    if (second === undefined) return this.fallen.size > 0 ? this.ids.indexOf(first) : undefined;
    const { objects, players } = this.world;
    const isOver =
      objects.every(({ kind }) => kind === 'CORE') &&
      players.every(({ resources }) => resources === 0);
    return isOver ? 'draw' : undefined;
  }

  actionsIn(move: Plan): string[] {
    const { unit_actions, core_action } = recordOf(move);
    return [...Object.values(recordOf(unit_actions)), core_action].flatMap((action) => {
      const { type = 'WAIT', unit_type } = recordOf(action);
      return type === 'WAIT' ? [] : [[type, unit_type].filter(Boolean).join(' ')];
    });
  }

  /** Its `worth` is what it has in store, and what its Units would cost before any rise. */
  standing(side: number): Record<string, number> {
    const { id, resources } = this.player(side);
    if (this.fallen.has(id)) return { Units: 0, worth: 0 };
    const units = this.world.objects.filter(
      (one): one is Unit => one.kind === 'UNIT' && one.owner_id === id,
    );
    const prices = units.map(({ unit_type }) => basePrice(unit_type, this.rules.parameters));
    return { Units: units.length, worth: prices.reduce((sum, price) => sum + price, resources) };
  }

  survival(side: number): number {
    const first = this.unitsOf(side);
    const left = first.filter(({ id }) => this.world.objects.some((one) => one.id === id));
    return left.length / Math.max(1, first.length);
  }

  mix(side: number): string | undefined {
    const types = groupBy(this.unitsOf(side), ({ unit_type }) => titleOfType(unit_type));
    return [...types]
      .map(([title, { length }]) => `${length} ${title}${length > 1 ? 's' : ''}`)
      .join(' and ');
  }

  still(): Still {
    const players = this.ids.map((_, side) => this.player(side));
    return overview({ ...this.world, players }, this.rules.parameters, this.last?.input);
  }

  private player(side: number): Player {
    return this.world.players.find(({ id }) => id === this.ids[side]) as Player;
  }

  private unitsOf(side: number): Unit[] {
    return this.firstUnits.filter(({ owner_id }) => owner_id === this.ids[side]);
  }
}

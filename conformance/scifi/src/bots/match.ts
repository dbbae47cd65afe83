import {
  copyOf,
  type Judge,
  listOf,
  type Match,
  recordOf,
  type Referee,
  type Still,
} from '@rulewright/spec';
import type {
  Action,
  AnswerStep,
  Input,
  Scifi,
  Step,
  StepResult,
  Unit,
  World,
} from '@rulewright/spec-scifi';
import { liveStep, rounded } from '@rulewright/spec-scifi/toolkit';
import { arena, sideOf } from '../pictures/arena.js';
import { type Moment, worldAfter } from '../pictures/replay.js';
import { traces } from '../pictures/traces.js';
import type { ScifiMove, ScifiView, Sighting } from './pilot.js';

/** How often in a second a bot moves. */
const MOVES = 2;
/** The outcome of an action that no state of the game would allow. Any other rejection is a part of play. */
const MALFORMED = 'rejected';

/** A match in which the last team alive has won. Its sides are the teams, as its world first lists them. */
export class ScifiMatch implements Match<ScifiView, ScifiMove> {
  private readonly run: Judge<Scifi>;
  private readonly teams: string[];
  /** The unit that sent each action, by the action's id. */
  private readonly owners = new Map<string, string>();
  private world: World;
  private latest: StepResult;
  private moves = 0;
  private refusals: (string | undefined)[] = [];
  /** All that the last move led to, as one step. */
  private moment: Moment | undefined;

  constructor({ world }: Input, rules: Referee<Scifi>) {
    this.world = world;
    this.teams = [...new Set(world.units.map(({ team }) => team))];
    this.run = rules.follow({ world, steps: [] });
    this.latest = this.step({ op: 'tick' });
  }

  get turn(): number {
    return Math.floor(this.moves / MOVES);
  }

  view(side: number): ScifiView {
    const { widthMeters, heightMeters, walls, zones, units } = this.world;
    const sightings = this.living(side).flatMap(({ id, x, y }): Sighting[] => {
      const frame = this.latest.frames?.[id];
      const enemies = units
        .filter((one) => one.energyReserve > 0 && frame?.visiblePlayers?.includes(one.id))
        .map((one) => ({ id: one.id, x: one.x, y: one.y }));
      return frame ? [{ id, at: { x, y }, frame, enemies }] : [];
    });
    return copyOf({ arena: { widthMeters, heightMeters, walls, zones }, units: sightings });
  }

  play(moves: readonly (ScifiMove | undefined)[]): Iterable<string> {
    const commands = moves.flatMap((move, side) =>
      this.living(side).map(({ id: playerId }) => {
        const actions = listOf(recordOf(move)[playerId]).map((action) => {
          const id = `a${this.owners.size + 1}`;
          this.owners.set(id, playerId);
          return { ...recordOf(action), id } as Action;
        });
        return { playerId, actions };
      }),
    );
    // The rules resolve commands as they are listed, so the teams take turns to be first.
    const step: Step = {
      op: 'tick',
      commands: this.moves++ % 2 ? commands.toReversed() : commands,
    };
    const ids = this.world.units.map(({ id }) => id);
    this.refusals = moves.map((move, side) =>
      Object.keys(recordOf(move)).some(
        (id) => this.world.units[ids.indexOf(id)]?.team !== this.teams[side],
      )
        ? 'not its unit'
        : undefined,
    );
    const [before, from] = [this.world, this.run.state.clock];
    const ticks = Math.round(this.run.parameters.ticksPerSecond / MOVES) - 2;
    const first = this.step(step);
    for (const side of this.teams.keys()) {
      const results = this.living(side).flatMap(
        ({ id }) => first.frames?.[id]?.actionResults ?? [],
      );
      this.refusals[side] ??= results.find(({ outcome }) => outcome === MALFORMED)?.type;
    }
    const waited = ticks > 0 ? this.step({ op: 'wait', ticks }).ticks : [];
    this.latest = this.step({ op: 'tick' });
    const result = {
      ...this.latest,
      frames: first.frames,
      ticks: [...first.ticks, ...waited, ...this.latest.ticks],
    };
    const { actors, shots } = this.run.state.scene;
    const span: Moment['ticks'] = [from, this.run.state.clock];
    this.moment = {
      step,
      result: result as AnswerStep,
      ticks: span,
      worlds: [before, this.world],
      actors,
      shots,
    };
    return this.run.recap();
  }

  refusal(side: number): string | undefined {
    return this.refusals[side];
  }

  winner(): number | 'draw' | undefined {
    const [first, second] = [...this.teams.keys()].filter((side) => this.living(side).length > 0);
    return second === undefined ? (first ?? 'draw') : undefined;
  }

  actionsIn(move: ScifiMove): string[] {
    return Object.values(recordOf(move)).flatMap((all) =>
      listOf(all).map((one) => String(recordOf(one).type)),
    );
  }

  standing(side: number): Record<string, number> {
    return { energy: this.living(side).reduce((sum, { energyReserve }) => sum + energyReserve, 0) };
  }

  survival(side: number): number {
    const team = this.world.units.filter((one) => one.team === this.teams[side]);
    return this.living(side).length / team.length;
  }

  still(): Still {
    const { world, moment, run } = this;
    const shielded = run.state.scene.actors
      .filter(({ shields }) => shields.length > 0)
      .map(({ id }) => id);
    const grid = arena(world, run.parameters, shielded);
    if (moment) grid.field.figures.push(...traces(moment, this.owners, run.parameters));
    const legend = world.units.map(({ id, team, energyReserve }, n) => ({
      glyph: String(n + 1),
      side: sideOf(team, world),
      text:
        energyReserve > 0
          ? `${id} has ${rounded(energyReserve, 1)} energy.`
          : `${id} is eliminated.`,
    }));
    return {
      title: `After ${this.moves / MOVES} s`,
      grid: { ...grid, marks: [], legend },
      lines: [],
    };
  }

  private living(side: number): Unit[] {
    return this.world.units.filter(
      ({ team, energyReserve }) => team === this.teams[side] && energyReserve > 0,
    );
  }

  private step(step: Step): StepResult {
    const result = liveStep(this.run, step);
    this.world = worldAfter(this.world, result as AnswerStep);
    return result;
  }
}

import { built, copyOf, type Dice, type Referee, valuesOf } from '@rulewright/spec';
import type {
  Action,
  Command,
  Input,
  Point,
  Scifi,
  ScifiParameters,
  Step,
  Unit,
  World,
  WorldObject,
} from '@rulewright/spec-scifi';
import { ahead, rounded, wrapped } from '@rulewright/spec-scifi/toolkit';
import type { Arbitrary } from 'fast-check';
import { simplify } from '../shrinking/simplify.js';
import { isValid } from './inputs.js';

/** An action before it has an id. */
export type PlannedAction = Omit<Action, 'id'>;

/** Writes one kind of scene. */
export type Motif = (stage: Stage) => void;

/** Ids that sort in another order than they are listed, and as text in another than as numbers. */
const NAMES = ['ada', 'bram', 'cleo', 'dov', 'Zed', 'p10', 'p2', '7'];

/** The most ticks that one step can wait. */
const LONGEST_WAIT = 3600;

/** A world and a script, while they are written. */
export class Stage {
  readonly rules: ScifiParameters;
  readonly world: World;
  readonly steps: Step[] = [];
  private readonly names: string[];
  private actions = 0;

  constructor(
    readonly dice: Dice,
    readonly referee: Referee<Scifi>,
  ) {
    this.rules = valuesOf(referee);
    const [width, height] = dice.pick([
      [15, 15],
      [12, 16],
      [24, 18],
      [20, 30],
      [40, 30],
    ] as const);
    const { arenaWidthMeters = width, arenaHeightMeters = height } = this.rules;
    this.world = { widthMeters: arenaWidthMeters, heightMeters: arenaHeightMeters, units: [] };
    if (this.has('debug') && dice.chance(0.5)) this.world.actionDebug = true;
    this.names = dice.chance(0.7) ? [...NAMES] : dice.shuffle(NAMES);
  }

  has(feature: string): boolean {
    return this.referee.features.has(feature);
  }

  /** A number with at most so many decimals. */
  number(min: number, max: number, decimals = 1): number {
    const scale = 10 ** decimals;
    const least = Math.ceil(min * scale);
    return this.dice.between(least, Math.max(least, Math.floor(max * scale))) / scale;
  }

  heading(): number {
    const { dice } = this;
    return dice.pick([
      90 * dice.between(0, 3),
      45 * dice.between(0, 7),
      dice.between(0, 359),
      this.number(0, 359.9),
    ]);
  }

  /** A place at least so far from the edges. */
  spot(margin = 4): Point {
    const { widthMeters, heightMeters } = this.world;
    const along = (size: number): number => this.number(Math.min(margin, size / 2), size - margin);
    return { x: along(widthMeters), y: along(heightMeters) };
  }

  get centre(): Point {
    return { x: this.world.widthMeters / 2, y: this.world.heightMeters / 2 };
  }

  /** Two opposite corners, so far from the edges. */
  corners(margin: number): [Point, Point] {
    const { widthMeters, heightMeters } = this.world;
    const end = (size: number): number => this.dice.pick([margin, size - margin]);
    const from = { x: end(widthMeters), y: end(heightMeters) };
    return [from, { x: widthMeters - from.x, y: heightMeters - from.y }];
  }

  /** A reserve that is neither near empty nor full. */
  ample(): number {
    return this.number(
      0.6 * this.rules.energyMax,
      0.9 * this.rules.energyMax,
      this.dice.pick([0, 0, 2]),
    );
  }

  unit(team: string, { x, y }: Point, more: Partial<Unit> = {}): Unit {
    const unit: Unit = {
      id: this.names.shift() ?? `unit${this.world.units.length}`,
      team,
      x: rounded(x, 3),
      y: rounded(y, 3),
      energyReserve: this.ample(),
      upperBodyFacingDegrees: this.heading(),
      lowerBodyFacingDegrees: this.heading(),
      ...more,
    };
    unit.upperBodyFacingDegrees = rounded(wrapped(unit.upperBodyFacingDegrees), 2) % 360;
    this.world.units.splice(this.dice.between(0, this.world.units.length), 0, unit);
    return unit;
  }

  /** The centre of a body whose edge is so far from a unit's. */
  beside(unit: Point, heading: number, gap: number, radius = this.rules.bodyRadiusMeters): Point {
    return ahead(unit, heading, this.rules.bodyRadiusMeters + gap + radius);
  }

  /** A gap that is well within reach. */
  get snug(): number {
    return Math.min(0.1, this.rules.reachMeters / 2);
  }

  /** A gap that is within reach, at times only just, or else at that chance beyond it. */
  gap(beyond = 0): number {
    const reach = this.rules.reachMeters;
    const [near, far] = [
      [0.01, reach / 2, reach - 0.01],
      [reach + 0.01, reach + 0.05, reach + 0.25, 1.5],
    ];
    return this.dice.pick(this.dice.chance(beyond) ? far : near);
  }

  object(
    kind: WorldObject['kind'],
    by: Point,
    heading: number,
    gap: number,
    more: Partial<WorldObject> = {},
  ): WorldObject {
    const objects = (this.world.objects ??= []);
    const {
      radiusMeters = this.dice.pick([0.15, 0.3, 0.5]),
      massKg = this.dice.pick([1, 10, 50, 200]),
    } = more;
    const { x, y } = this.beside(by, heading, gap, radiusMeters);
    const id = `${kind}${objects.length + 1}`;
    const object = { id, kind, x: rounded(x, 3), y: rounded(y, 3), radiusMeters, massKg };
    objects.push(object);
    return object;
  }

  wall(centre: Point, width: number, height: number): void {
    const [x, y] = [rounded(centre.x - width / 2, 3), rounded(centre.y - height / 2, 3)];
    (this.world.walls ??= []).push({ x, y, width, height });
  }

  zone({ x, y }: Point, radiusMeters: number): void {
    (this.world.zones ??= []).push({ x: rounded(x, 3), y: rounded(y, 3), radiusMeters });
  }

  command({ id: playerId }: Unit, ...plans: PlannedAction[]): Command {
    return { playerId, actions: plans.map((plan) => ({ id: `a${++this.actions}`, ...plan })) };
  }

  /** One tick with frames. */
  tick(...commands: Command[]): void {
    this.steps.push({ op: 'tick', ...(commands.length > 0 && { commands }) });
  }

  act(unit: Unit, ...plans: PlannedAction[]): void {
    this.tick(this.command(unit, ...plans));
  }

  wait(ticks: number, disconnected?: Unit): void {
    if (ticks < 1) return;
    this.steps.push({
      op: 'wait',
      ticks: Math.min(LONGEST_WAIT, Math.ceil(ticks)),
      ...(disconnected && { disconnected: [disconnected.id] }),
    });
    this.wait(Math.ceil(ticks) - LONGEST_WAIT, disconnected);
  }

  ticks(seconds: number): number {
    return Math.ceil(seconds * this.rules.ticksPerSecond - 1e-6);
  }

  /** Waits so that the next tick is as near to a timer's end as can be judged, on either side. */
  skirt(seconds: number, after = this.dice.chance(0.5)): void {
    this.wait(this.ticks(seconds) + (after ? 0 : -3 - this.dice.between(0, 1)));
  }
}

/** Valid inputs that some motifs write. */
export function scenes(...motifs: Motif[]): (referee: Referee<Scifi>) => Arbitrary<Input> {
  return (referee) =>
    built(
      (dice) => staged(dice.pick(motifs), dice, referee),
      (input) => simplify(input, referee),
    );
}

/** Runs a motif until it gives a valid input, since a motif may place bodies on top of each other. */
export function staged(motif: Motif, dice: Dice, referee: Referee<Scifi>): Input {
  for (let tries = 0; tries < 1000; tries++) {
    const stage = new Stage(dice, referee);
    motif(stage);
    const input = copyOf<Input>({ world: stage.world, steps: stage.steps });
    if (isValid(input, referee)) return input;
  }
  throw new Error(`The motif ${motif.name} fits no arena with these parameters.`);
}

import { type OpenPoint, taking } from '@rulewright/spec';
import type { Deed } from '../rules/deed.js';
import type { Match } from './match.js';
import { distance } from './compass.js';
import { admits, between, type Span, spelled } from './span.js';
import type { Timer } from './timer.js';
import { TOLERANCE } from './tolerances.js';
import type { Truth } from './truth.js';
import type { Part } from '../rules/time.js';
import { type Actor, type Solid, type Message, NEVER, type Scene } from './scene.js';
import type { ScifiClause, ScifiStepTrace } from '../shapes.js';
import type { AnswerStep, Hit, Point, ScifiParameters, Step, World } from '../messages/index.js';

/** One way through one tick. */
export class Tick {
  readonly rules: ScifiParameters;
  readonly world: World;
  /** Counted from 1. */
  readonly number: number;
  /** False when the model runs forward. */
  readonly judging: boolean;
  readonly deeds: Deed[] = [];
  readonly messages: Message[] = [];
  hits: readonly Hit[] = [];
  /** What time does to reserves before the commands of this tick, and not after them. */
  early: readonly Part[] = [];
  /** What each unit's motor was charged. */
  readonly motor = new Map<string, Span>();

  /** @param shown - the engine's result for the step that the tick belongs to */
  constructor(
    match: Match,
    readonly scene: Scene,
    readonly order: Step,
    readonly shown: AnswerStep | undefined,
    readonly step: ScifiStepTrace,
  ) {
    this.rules = match.rules;
    this.world = match.input.world;
    this.number = match.clock + 1;
    this.judging = shown !== undefined;
  }

  get paused(): boolean {
    return this.order.op === 'tick' && this.order.paused === true;
  }

  has(feature: string): boolean {
    return this.step.features.has(feature);
  }

  body(id: string | undefined): Solid | undefined {
    return this.scene.bodies.find((one) => one.id === id);
  }

  actor(id: string | undefined): Actor | undefined {
    return this.scene.actors.find((one) => one.id === id);
  }

  /** Whether a unit lives, at this point in the tick. */
  alive({ spent, reserve }: Actor): Truth {
    return spent ? false : !this.judging || reserve.least > TOLERANCE.energy || 'maybe';
  }

  timer(seconds: number): Timer {
    return { from: this.number, ticks: seconds * this.rules.ticksPerSecond };
  }

  /** Where a body may be while the commands resolve, since motion may come first. */
  places({ was, at }: Solid): Point[] {
    return was === at ? [at] : [was, at];
  }

  /** How far a body may be from where it is said to be. The input's places are exact. */
  blur({ movedAt, freeUntil, nudged }: Solid): number {
    return this.judging && (nudged || Math.max(movedAt, freeUntil) > NEVER)
      ? 2 * TOLERANCE.meters
      : 0;
  }

  /** The distance between two centres, at any time in the tick. */
  apart(a: Solid, b: Solid): Span {
    const { least, most } = between(
      ...this.places(a).flatMap((one) => this.places(b).map((other) => distance(one, other))),
    );
    const blur = this.blur(a) + this.blur(b);
    return { least: Math.max(0, least - blur), most: most + blur };
  }

  /** Takes one reading. A judge tries the others if this one does not explain the answer. */
  choose<Reading extends string>(point: OpenPoint<never, Reading>): Reading {
    const reading = this.step.pick(Object.keys(point.readings) as Reading[]);
    this.step.observe(taking(point, reading));
    return reading;
  }

  /** Cites a clause for a number, and records a difference if the engine's is not near enough. */
  expectNear(
    clause: ScifiClause,
    subject: string,
    field: string,
    expected: Span,
    actual: unknown,
    tolerance: number,
  ): void {
    this.step.cite(clause, subject, field);
    if (admits(expected, actual, tolerance)) return;
    this.step.differ({ subject, field, expected: spelled(expected), actual }, clause);
  }
}

import type { Span } from '@rulewright/spec';
import type { Command, Hit, Point, ScifiParameters, Step, World } from '../messages/index.js';
import type { ActionAttempt } from '../rules/attempt.js';
import type { TimeEffect } from '../rules/time.js';
import type { ScifiClause, ScifiTrace } from '../shapes.js';
import { distance } from './compass.js';
import type { Match } from './match.js';
import type { Maybe } from './maybe.js';
import { type Actor, type Message, NEVER, type Scene, type Solid } from './scene.js';
import { between } from './span.js';
import type { Timer } from './timer.js';
import { TOLERANCE } from './tolerances.js';

/** The free choice behind {@link Tick.tolerate}. */
export function exactValue<T>(exact: T, _allowed: T): T {
  return exact;
}

/** The free choice behind {@link Tick.either}. */
export function ourWay<T>(ways: readonly [T, ...T[]]): T {
  return ways[0];
}

/** One tick, while it is played. */
export class Tick {
  /** The edition's parameters, with the engine's own in their place. */
  readonly rules: ScifiParameters;
  /** The arena, as the input gives it. */
  readonly world: World;
  /** Counted from 1. */
  readonly number: number;
  /** The step of the script that the tick belongs to. */
  readonly input: Step;
  /** What the players sent for this tick. */
  readonly commands: readonly Command[];
  /** Whether actions are paused. */
  readonly paused: boolean;
  /** The actions that have resolved so far. */
  readonly attempts: ActionAttempt[] = [];
  /** The signals that have been sent so far. */
  readonly messages: Message[] = [];
  /** The events that a proposal's rules have told of so far. */
  readonly notices: { to: string; notice: { type: string } }[] = [];
  /** The units whose reserve has been emptied so far, other than by time. */
  readonly emptied = new Set<Actor>();
  /** The shots and blasts that land in this tick. */
  hits: readonly Hit[] = [];
  /** What time does to reserves before the commands of this tick, and not after them. */
  early: readonly TimeEffect[] = [];
  /** What the plain physics spent on each unit's motor, and on its cargo. */
  readonly effort = new Map<string, { motor: number; cargo: number }>();
  /** What each unit's motor was charged. */
  readonly motor = new Map<string, Span>();

  /** @internal */
  constructor(
    match: Match,
    /** The bodies, and all else that carries over to the next tick. */
    readonly scene: Scene,
    /** Where the tick is in the script: the index of its step, and its index within that step. */
    readonly index: { step: number; tick: number },
    /** The trace, through which phases run rules and cite them. */
    readonly step: ScifiTrace,
  ) {
    this.rules = step.parameters;
    this.world = match.input.world;
    this.number = match.clock + 1;
    this.input = match.input.steps[index.step] as Step;
    this.commands = (this.input.op === 'tick' && this.input.commands) || [];
    this.paused = this.input.op === 'tick' && this.input.paused === true;
  }

  /** Whether a feature is under test. */
  has(feature: string): boolean {
    return this.step.features.has(feature);
  }

  /** The unit or object with an id. */
  body(id: string | undefined): Solid | undefined {
    return this.scene.bodies.find((one) => one.id === id);
  }

  /** The unit with an id. */
  actor(id: string | undefined): Actor | undefined {
    return this.scene.actors.find((one) => one.id === id);
  }

  /** Whether a unit's client is away. */
  isDisconnected({ id }: Actor): boolean {
    return this.input.disconnected?.includes(id) ?? false;
  }

  /** The events that a unit has been told of so far, in order. */
  noticesFor({ id }: Actor): object[] {
    return this.notices.filter(({ to }) => to === id).map(({ notice }) => notice);
  }

  /** The actions of a unit that have resolved so far. */
  attemptsOf(actor: Actor): ActionAttempt[] {
    return this.attempts.filter((one) => one.actor === actor);
  }

  /**
   * Leaves a value to the engine, where a tolerance allows several and no output says which it took.
   * @param exact - what the exact numbers give, which the rules take when they run without an engine
   * @param allowed - covers all that an engine may have, as a span or a `maybe` does
   */
  tolerate<T>(exact: T, allowed: T): T {
    return this.step.free(exactValue<T>, exact, allowed);
  }

  /** What a ruling gives. An engine that is not held to it may have anything that `allowed` covers. */
  ruled<T>(ruling: ScifiClause, ours: T, allowed: T): T {
    return this.step.applies(ruling) ? ours : this.tolerate(ours, allowed);
  }

  /**
   * What a ruling gives. An engine that is not held to it may take one of the other ways, but nothing
   * between them. Each is tried, so the answer must show in this very tick which it took.
   */
  either<T>(ruling: ScifiClause, ours: T, ...others: T[]): T {
    if (others.length === 0 || this.step.applies(ruling)) return ours;
    return this.step.free(ourWay<T>, [ours, ...others]);
  }

  /** Whether a unit lives, at this point in the tick. */
  alive({ spent, reserve }: Actor): Maybe {
    return !spent && (reserve.least > TOLERANCE.energy || this.tolerate<Maybe>(true, 'maybe'));
  }

  /** A timer that starts in this tick. */
  timer(seconds: number): Timer {
    return { from: this.number, ticks: seconds * this.rules.ticksPerSecond };
  }

  /** Where a body may be while the commands resolve, since motion may come first. */
  places({ was, at }: Solid): Point[] {
    return was === at ? [at] : [was, at];
  }

  /** How far a body may be from where it is said to be. The input's places are exact. */
  blur({ movedAt, freeUntil, nudged }: Solid): number {
    const disturbed = nudged || Math.max(movedAt, freeUntil) > NEVER;
    return disturbed ? this.tolerate(0, 2 * TOLERANCE.meters) : 0;
  }

  /** The distance between two centres, at any time in the tick. */
  apart(a: Solid, b: Solid): Span {
    const { least, most } = between(
      distance(a.was, b.was),
      distance(a.was, b.at),
      distance(a.at, b.was),
      distance(a.at, b.at),
    );
    const blur = this.blur(a) + this.blur(b);
    return { least: Math.max(0, least - blur), most: most + blur };
  }
}

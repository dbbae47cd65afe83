import {
  type ArgumentsOf,
  Attempt,
  type OpenPoint,
  type RuleClause,
  type Span,
} from '@rulewright/spec';
import type { Action, ActionResult, ActionType, ScifiParameters } from '../messages/index.js';
import type { ScifiClause } from '../shapes.js';
import type { Maybe } from '../state/maybe.js';
import type { Actor } from '../state/scene.js';
import { NOTHING } from '../state/span.js';
import type { Tick } from '../state/tick.js';
import { margin } from './margin.js';

/** A reason to reject an action. */
export interface Rejection {
  /** The clause that gives the reason. */
  clause: ScifiClause;
  /** Whether it applies. If it is `maybe`, the engine can reject the action or take it. */
  applies: Maybe;
  /** Its names, the reference engine's first. Without any, every name will do. */
  outcomes?: readonly string[];
  /** Whether it has any name but those of the action's own rejections. */
  foreign?: boolean;
  /** The open point that makes it a `maybe`. */
  open?: OpenPoint<ScifiParameters, 'refused' | 'taken'> | false;
  /** Whether the result may have `success: true` all the same. */
  harmless?: boolean;
}

/** What the result of an action says. */
export type Outcome = Pick<ActionResult, 'success' | 'outcome'>;

export function succeedsAs(outcome: string): Outcome {
  return { success: true, outcome };
}

/** One action, while it resolves. Its `refusals` reject it under any name. */
export class ActionAttempt extends Attempt<ScifiParameters> {
  /** The action, as a report names it. */
  readonly subject: string;
  /** The reasons to reject it that belong to its type. */
  readonly rejections: Rejection[] = [];
  /** The reasons that may reject an action of any type, if the engine so chooses. */
  readonly doubts: Rejection[] = [];
  /** The reason for which it was rejected, and whether the result calls that a success. */
  rejection: (Rejection & { calledSuccess?: boolean }) | undefined;
  /** What came of it. */
  result: ActionResult;
  /** The clause on how it goes with the rest of its command, which is suspected of a stray rejection. */
  sequenceClause: ScifiClause | undefined;
  /** What it cost, if that must be reported, and the reserve that was left. */
  price: { cost: Span; left: Span } | undefined;
  /** What an engine may report as its cost, if it has no price. */
  optionalCost: Span = NOTHING;

  /** @internal */
  constructor(
    /** The tick in which it resolves. */
    readonly tick: Tick,
    /** The unit that acts. */
    readonly actor: Actor,
    /** The action, as it was sent. */
    readonly action: Action,
  ) {
    super(tick.step);
    this.subject = `${actor.id}'s ${action.type} (${action.id})`;
    this.result = { type: action.type, success: false, outcome: 'rejected' };
  }

  /** Every reason that was weighed, whether it applies or not. */
  get reasons(): Rejection[] {
    const refusals = this.refusals.map((clause) => ({ clause, applies: true }));
    return [...this.rejections, ...refusals, ...this.doubts];
  }

  /** Adds a reason to reject it. */
  rejectIf(rejection: Rejection): void {
    this.rejections.push(rejection);
  }

  /** The action is rejected if the rule says yes: under this name, or under any if there is none. */
  forbidAs<R extends (...args: never[]) => Maybe>(
    outcome: string | undefined,
    clause: RuleClause<ScifiParameters, R>,
    ...args: ArgumentsOf<R, ScifiParameters>
  ): void {
    const applies = this.tick.step.decide(clause, ...args);
    this.rejectIf({ clause, applies, outcomes: outcome === undefined ? undefined : [outcome] });
  }

  /** Cites a clause for some fields, and then those that shaped the action. */
  decides(clause: ScifiClause, subject: string, ...fields: string[]): void {
    for (const one of [clause, ...this.grounds]) this.tick.step.cite(one, subject, ...fields);
  }

  /** As {@link ActionAttempt.resolve}, for a clause whose rule gives the outcome. */
  resolveBy(clause: RuleClause<ScifiParameters, () => Outcome>): boolean {
    return this.resolve(clause, this.tick.step.decide(clause));
  }

  /**
   * Settles whether the action goes through. Where several rejections fit, the engine picks one.
   * @param clause - and `outcome` apply if nothing rejects it
   */
  resolve(clause: ScifiClause, outcome: Outcome): boolean {
    const { step } = this.tick;
    const rejection = step.free(plainRejection, this, clause, outcome);
    const [certain, ...others] = this.reasons.filter(({ applies }) => applies === true);
    // A rejection counts as exercised only where no other would do.
    const alone = rejection?.applies === true && certain && others.length === 0;
    if (!rejection || alone) step.cite(rejection?.clause ?? clause, this.subject);
    const rejected = { success: false, outcome: rejection?.outcomes?.[0] ?? 'rejected' };
    this.rejection = rejection;
    this.result = { type: this.action.type, ...(rejection ? rejected : outcome) };
    return this.result.success;
  }
}

/** The first reason that surely applies, or else one that the first reading of an open point gives. */
export function plainRejection(
  { reasons, tick, subject }: ActionAttempt,
  _clause: ScifiClause,
  _outcome: Outcome,
): ActionAttempt['rejection'] {
  const certain = reasons.find(({ applies }) => applies === true);
  if (certain) return certain;
  const possible = reasons.filter(({ applies }) => applies === 'maybe');
  if (possible.some(({ open }) => !open)) tick.step.choose(margin, subject);
  return possible.find(({ open }) => open && Object.keys(open.readings)[0] === 'refused');
}

/** Whether an action of some type has succeeded for a unit in this tick. */
export function hasDone(tick: Tick, actor: Actor, type: ActionType): boolean {
  return tick.attemptsOf(actor).some(({ result }) => result.type === type && result.success);
}

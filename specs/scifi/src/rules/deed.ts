import { taking } from '@rulewright/spec';
import { NOTHING, type Span } from '../state/span.js';
import type { Truth } from '../state/truth.js';
import { margin } from './margin.js';
import type { Actor } from '../state/scene.js';
import type { Latitude, ScifiClause } from '../shapes.js';
import type { Tick } from '../state/tick.js';
import type { Action, ActionResult, AnswerResult } from '../messages/index.js';

/** A reason to reject an action. */
export interface Hurdle {
  clause: ScifiClause;
  /** Its names, the reference's first. Without any, every name will do. */
  outcomes?: readonly string[];
  holds: Truth;
  /** The open point that makes it a `maybe`. */
  open?: Latitude | false;
  /** Whether `success` may be true all the same. */
  harmless?: boolean;
}

/** One action, while it resolves. */
export class Deed {
  /** The action, as a report names it. */
  readonly subject: string;
  /** The reasons to reject it that do not depend on its type. */
  common: Hurdle[] = [];
  /** What came of it. */
  result: ActionResult;
  /** The clauses that shaped it, which are suspects if it goes wrong. */
  readonly shapedBy: ScifiClause[] = [];
  /** What the command's other actions make of it, if it has any: a suspect for a stray rejection. */
  circumstance: ScifiClause | undefined;
  /** What it cost, if that is reported, and the reserve that was left. */
  price: { cost: Span; left: Span } | undefined;
  /** What else its channel may be said to have cost. */
  sundries: Span = NOTHING;

  /** @param shown - absent if the unit got no frame, or the model runs forward */
  constructor(
    readonly tick: Tick,
    readonly actor: Actor,
    readonly action: Action,
    readonly shown: AnswerResult | undefined,
  ) {
    this.subject = `${actor.id}'s ${action.type} (${action.id})`;
    this.result = { type: action.type, success: false, outcome: 'rejected' };
  }

  /** Cites a clause for some fields of the unit, and then those that shaped the action. */
  decides(clause: ScifiClause, subject: string, ...fields: string[]): void {
    for (const one of [clause, ...this.shapedBy]) this.tick.step.cite(one, subject, ...fields);
  }

  /**
   * Settles whether the action goes through. Where several rejections fit, any is right.
   * @param clause - by which it succeeds
   */
  passes(clause: ScifiClause, outcome: string, own: readonly Hurdle[] = []): boolean {
    const { step } = this.tick;
    const barred = this.common.some(({ holds }) => holds === true);
    const hurdles = barred ? this.common : [...own, ...this.common];
    const possible = hurdles.filter(({ holds }) => holds !== false);
    const certain = possible.filter(({ holds }) => holds === true);
    const met = this.shown
      ? this.read(this.shown, clause, outcome, hurdles)
      : (certain[0] ?? this.guess(possible));

    const [only] = possible;
    if (possible.length === 1 && only?.open && (this.shown || !this.tick.judging)) {
      step.observe(taking(only.open, met ? 'refused' : 'taken'));
    }
    // A rejection is put to the test only where no other would do.
    if (met && certain.length === 1 && certain[0] === met) step.cite(met.clause, this.subject);
    if (!met) step.cite(clause, this.subject);
    this.result = {
      type: this.action.type,
      success: !met,
      outcome: this.shown?.outcome ?? (met ? (met.outcomes?.[0] ?? 'rejected') : outcome),
    };
    return !met;
  }

  /** The hurdle that explains the engine's result, if that is no success. */
  private read(
    shown: AnswerResult,
    clause: ScifiClause,
    outcome: string,
    hurdles: readonly Hurdle[],
  ): Hurdle | undefined {
    const possible = hurdles.filter(({ holds }) => holds !== false);
    const certain = possible.find(({ holds }) => holds === true);
    if (shown.success && shown.outcome === outcome && !certain) return undefined;
    const names = ({ outcomes }: Hurdle): boolean => outcomes?.includes(shown.outcome) ?? false;
    const met =
      possible.find((one) => names(one) && (!shown.success || one.harmless)) ??
      possible.find(({ outcomes }) => !outcomes && !shown.success);
    if (met) return met;

    const { subject } = this;
    const expected = certain
      ? { success: false, outcome: certain.outcomes?.join(' or ') ?? 'any name' }
      : { success: true, outcome };
    const actual = { success: shown.success, outcome: shown.outcome };
    const culprit = certain?.clause ?? hurdles.find(names)?.clause ?? clause;
    this.decides(culprit, subject, 'result');
    if (this.circumstance && !certain && !shown.success && !hurdles.some(names)) {
      this.tick.step.cite(this.circumstance, subject, 'result');
    }
    return this.tick.step.halt({ subject, field: 'result', expected, actual }, culprit);
  }

  /** Without a result to read, a judge tries both ways, and a run forward takes the reference's. */
  private guess(possible: readonly Hurdle[]): Hurdle | undefined {
    const { judging, step } = this.tick;
    if (possible.length === 0) return undefined;
    if (judging) return step.pick([undefined, possible[0]]);
    if (possible.some(({ open }) => !open)) step.observe(taking(margin, 'nominal'));
    return possible.find(({ open }) => open && Object.keys(open.readings)[0] === 'refused');
  }
}

import { taking } from '@rulewright/spec';
import type { OpenPoint } from '@rulewright/spec';
import type { Play } from '../state/play.js';
import type { PartyClause } from '../shapes.js';

/** Whether a request is taken or refused is open. */
export type Leeway = OpenPoint<never, 'taken' | 'refused'>;

const REQUEST = 'the request';

/** The conditions of one request, gathered to decide whether it has to be accepted. */
export class Attempt {
  private readonly bars: PartyClause[] = [];
  private readonly grounds: PartyClause[] = [];
  private readonly leeways: Leeway[] = [];
  /** Whether it meets a ruling to which the engine is not held. */
  private unruled = false;
  /** Whether it may be refused for a ruling to which the engine is not held. */
  private excused = false;

  constructor(private readonly play: Play) {}

  /** The request is refused unless this holds. */
  require(clause: PartyClause, holds: boolean): boolean {
    if (holds) return true;
    if (this.play.applies(clause)) this.bars.push(clause);
    else this.unruled = true;
    return false;
  }

  /** The request is refused. */
  bar(clause: PartyClause): undefined {
    this.require(clause, false);
    return undefined;
  }

  /** This clause allows the request. The one named last is charged if the engine refuses. */
  allow(clause: PartyClause): void {
    if (this.play.applies(clause)) this.grounds.push(clause);
    else this.excused = true;
  }

  /** The engine may take the request or refuse it. */
  leave(leeway: Leeway): void {
    this.leeways.push(leeway);
  }

  /** Whether the request goes through. An engine that decides otherwise is charged. */
  decide(): boolean {
    const { step, outcome } = this.play;
    const taken = outcome ? outcome.accepted : this.takenByReference();
    const mismatch = { subject: REQUEST, field: 'accepted', actual: taken };
    const [bar] = this.bars;
    if (bar) {
      if (taken !== false) step.fail(bar, { ...mismatch, expected: false });
      // Of several reasons to refuse, the engine may have seen only one.
      if (this.bars.length === 1) step.cite(bar, REQUEST);
      return false;
    }
    if (this.unruled) return taken ? step.giveUp() : false;
    const [leeway] = this.leeways;
    if (leeway && (taken || this.leeways.length === 1)) {
      for (const one of this.leeways) step.observe(taking(one, taken ? 'taken' : 'refused'));
    }
    if (!taken && (leeway || this.excused)) return false;
    for (const ground of this.grounds) step.cite(ground, REQUEST, 'accepted');
    const ground = this.grounds.at(-1);
    if (!taken && ground) step.halt({ ...mismatch, expected: true }, ground);
    return taken === true;
  }

  private takenByReference(): boolean {
    const lenient = this.leeways.every(({ readings }) => Object.keys(readings)[0] === 'taken');
    return this.bars.length === 0 && !this.unruled && lenient;
  }
}

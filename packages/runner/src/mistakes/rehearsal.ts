import {
  differs,
  type Mistake,
  referee,
  rightValue,
  type RuleCall,
  type RuleHook,
} from '@rulewright/judge';
import type { Referee } from '@rulewright/spec';
import type { Case } from '../cases/cases.js';
import { directly, play, type Played, violationsIn } from '../cases/play.js';
import { modelEngine } from './model-engine.js';
import type { Side } from './trial.js';

/** Gives the mistakes to look out for in one call of a rule. */
export type LookOut = (call: RuleCall, right: unknown) => readonly Mistake[];

/** Plays cases with the rules themselves as the engine, to see which mistakes they bring into play. */
export class Rehearsal {
  private readonly sides: Record<Side, Referee>;
  private differing = new Map<Mistake, Side>();

  /** @param wants - whether the calls of a clause are to be looked at */
  constructor(
    { edition, features, declared }: Referee,
    wants: (id: string) => boolean,
    lookOut: LookOut,
  ) {
    const watching = (side: Side): Referee => {
      const hook: RuleHook = (call) => {
        const right = rightValue(call);
        for (const mistake of lookOut(call, right)) {
          const known = this.differing.get(mistake);
          if (known !== 'engine' && known !== side && differs(mistake, call, right))
            this.differing.set(mistake, side);
        }
        return right;
      };
      hook.wants = (id) => (): boolean => wants(id);
      return referee(edition, features, declared, hook);
    };
    this.sides = { engine: watching('engine'), judge: watching('judge') };
  }

  /** Gives the case as it was played, and the mistakes that gave another value than their rule in it. */
  async play(origin: Case): Promise<{ played: Played; differing: Map<Mistake, Side> }> {
    const differing = (this.differing = new Map<Mistake, Side>());
    const { engine, judge } = this.sides;
    const played = await play(
      origin,
      origin.first.value,
      directly(modelEngine(engine, origin.dice)),
      judge,
    );
    // A model of physics may stray from its own bounds, and such a case would notice anything.
    if (violationsIn(played).length > 0) differing.clear();
    return { played, differing };
  }
}

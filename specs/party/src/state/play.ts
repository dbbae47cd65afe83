import type { OpenPoint } from '@rulewright/spec';
import type { Encounter, Fighter } from './encounter.js';
import type { PartyClause, PartyTrace } from '../shapes.js';
import type { CombatLog, DiceTable, DiceText, Step } from '../messages/index.js';

/** The subject of what belongs to no one entity. */
export const COMBAT = 'the combat';

/** A roll, as the rules add it up. A report shows it beside a wrong result. */
export interface Sum {
  /** Who rolls. */
  roller: Fighter;
  /** What is rolled for. */
  purpose: 'initiative' | 'hit' | 'damage' | 'healing' | 'stabilizing';
  /** The dice and the bonuses, by name. */
  terms: Record<string, number>;
  /** What they have to reach, likewise. */
  against?: Record<string, number>;
  /** What the rules make of it, and whether that binds the engine. */
  result: { value: boolean | number; bound: boolean };
}

/** One step of a script, or the start, while it is played. */
export class Play {
  /** The log entries that the step has added. */
  readonly logs: CombatLog[] = [];
  /** The rolls of the step so far. */
  readonly sums: Sum[] = [];
  /** The points that leave it open whether the step's request is taken. */
  readonly openPoints: OpenPoint<never, 'taken' | 'refused'>[] = [];
  /** The heroes that have been knocked out in this step. */
  readonly knockedOut: Fighter[] = [];
  /** False once the step's request has been refused. */
  accepted = true;
  /** Whether the step has changed the encounter. */
  changed = false;
  /** Whether a turn has begun in this step. */
  turnBegan = false;
  /** The clause that is charged with a change that no rule made. */
  otherwise: PartyClause | undefined;
  /** The clause by which the queue has gained or lost an entity in this step. */
  queueChangedBy: PartyClause | undefined;

  /** The queue as it was when the active entity fell, if it has fallen in its own turn. */
  queueAtFall: Fighter[] | undefined;

  private readonly dice: DiceTable | undefined;

  /** Begins a step. */
  constructor(
    /** The encounter that the step changes. */
    readonly encounter: Encounter,
    /** Runs the edition's rules, and takes citations. */
    readonly trace: PartyTrace,
    /** What the script says. It is absent for the start. */
    readonly order: Step | undefined,
  ) {
    const source = order ?? encounter.input.start;
    this.dice = 'dice' in source ? source.dice : undefined;
  }

  /** What an entity's die with so many sides shows in this step. */
  face({ id }: Fighter, sides: number): number {
    return this.dice?.[id]?.[`d${sides}`] ?? sides / 2;
  }

  /** The sum of an entity's dice in this step. */
  roll(fighter: Fighter, dice: DiceText): number {
    const [count = 0, sides = 0] = dice.split('d').map(Number);
    return count * this.face(fighter, sides);
  }
}

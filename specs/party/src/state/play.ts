import type { Encounter, Fighter } from './encounter.js';
import type { PartyClause, PartyStepTrace } from '../shapes.js';
import type {
  AnswerEntity,
  AnswerLog,
  AnswerOutcome,
  CombatActionType,
  CombatLog,
  DiceTable,
  DiceText,
  PartyParameters,
  Step,
} from '../messages/index.js';

/** The subject of what belongs to no one entity. */
export const COMBAT = 'the combat';

export const ACTION_TYPES: readonly CombatActionType[] = [
  'MELEE_ATTACK',
  'RANGED_ATTACK',
  'USE_ABILITY',
  'USE_ITEM',
  'MOVE',
  'DASH',
  'DISENGAGE',
  'DODGE_DEFEND',
  'STABILIZE',
  'REVIVE',
  'AUTO_ACTION',
  'TIMEOUT_END',
  'END_TURN',
];

export function isActionType(type: unknown): type is CombatActionType {
  return ACTION_TYPES.includes(type as CombatActionType);
}

/** One step of a script while it is played: its dice, and what the engine says that it came to. */
export class Play {
  readonly rules: PartyParameters;
  /** The engine's log entries that no rule has explained yet. */
  readonly unread: AnswerLog[];
  /** The entries that the rules give. */
  readonly logs: CombatLog[] = [];
  accepted = true;
  /** Whether the encounter has changed. */
  changed = false;
  /** Whether a turn has begun. */
  turnBegan = false;
  /** The clause that is charged with a change that no rule made. */
  otherwise: PartyClause | undefined;
  /** The clause by which the queue has gained or lost an entity. */
  reshuffle: PartyClause | undefined;

  private readonly dice: DiceTable | undefined;

  /**
   * @param order - what the script says, or nothing for the start
   * @param outcome - absent when the model runs forward, and makes the free choices itself
   */
  constructor(
    readonly encounter: Encounter,
    readonly step: PartyStepTrace,
    readonly order: Step | undefined,
    readonly outcome: AnswerOutcome | undefined,
  ) {
    const source = order ?? encounter.input.start;
    this.dice = 'dice' in source ? source.dice : undefined;
    this.rules = encounter.rules;
    this.unread = (outcome?.logs ?? []).filter(
      ({ actionType }) => isActionType(actionType) && actionType !== 'AUTO_ACTION',
    );
  }

  applies(clause: PartyClause): boolean {
    return this.step.applies(clause);
  }

  has(feature: string): boolean {
    return this.step.features.has(feature);
  }

  /** An entity as the engine shows it after the step. */
  shown({ id }: Fighter): AnswerEntity | undefined {
    return this.outcome?.state?.entities[id];
  }

  face({ id }: Fighter, sides: number): number {
    return this.dice?.[id]?.[`d${sides}`] ?? sides / 2;
  }

  roll(fighter: Fighter, dice: DiceText): number {
    const [count = 0, sides = 0] = dice.split('d').map(Number);
    return count * this.face(fighter, sides);
  }

  /** Reads the engine's next log entry, if it is this entity's and of one of these types. */
  read(actor: Fighter, ...types: string[]): AnswerLog | undefined {
    const [next] = this.unread;
    const fits = next?.actorId === actor.id && types.includes(next.actionType ?? '');
    return fits ? this.unread.shift() : undefined;
  }
}

import type { Dice, Judge } from '@rulewright/spec';
import type {
  ActStep,
  Cell,
  CombatAction,
  DiceTable,
  Encounter,
  Fighter,
  Party,
  PartyClause,
  PartyParameters,
  Step,
} from '@rulewright/spec-party';
import { hostilesOf, planStep } from '@rulewright/spec-party/toolkit';
import { automaticRolls } from './rolls.js';

/** What a cheating client might add to a request. */
const HINTS = {
  weaponId: 'greatsword',
  metadata: { damage: 99, isHit: true, roll: 20, bonusAction: true },
};

const PASSING = ['END_TURN', 'TIMEOUT_END', 'AUTO_ACTION'];

/** Writes steps, and plays each on the spec's model to see what the next one finds. */
export class Planner {
  readonly steps: Step[] = [];

  readonly encounter: Encounter;
  readonly parameters: PartyParameters;

  /**
   * @param run - the run of the rules that has played the script so far
   * @param eager - the chance that a d20 is simply high, and not aimed at a threshold
   */
  constructor(
    readonly run: Judge<Party>,
    readonly dice: Dice,
    readonly eager: number,
  ) {
    this.encounter = run.state;
    this.parameters = run.parameters;
  }

  has(feature: string): boolean {
    return this.run.features.has(feature);
  }

  /** Whether the engine is held to a ruling. */
  follows(ruling: PartyClause): boolean {
    return this.run.applies(ruling);
  }

  hostilesOf(fighter: Fighter): Fighter[] {
    return hostilesOf(this.run, this.encounter, fighter);
  }

  /** The active hero, while the model can still say who that is. */
  get hero(): Fighter | undefined {
    const { closed, result, active } = this.encounter;
    return closed || result ? undefined : active;
  }

  add(step: Step): void {
    this.steps.push(step);
    planStep(this.run, step);
  }

  /** Dice for the AI turns that a step may set off. */
  aiDice(idle?: Fighter): { dice?: DiceTable } {
    const rolled = this.has('ai') || idle;
    return rolled ? { dice: automaticRolls(this, idle) } : {};
  }

  /** A request from a hero's own player. */
  request(
    hero: Fighter,
    action: Omit<CombatAction, 'entityId'>,
    rolls?: Record<string, number>,
  ): ActStep {
    const { resources } = this.encounter;
    const spent = [
      !resources.actionAvailable,
      !resources.bonusActionAvailable,
      resources.moveRemaining < 1,
    ];
    const mayPass = PASSING.includes(action.type) || spent.filter(Boolean).length === 2;
    const { dice } = mayPass ? this.aiDice() : {};
    return {
      op: 'act',
      playerId: hero.sheet.playerId ?? 'p1',
      entityId: hero.id,
      action: { ...action, entityId: hero.id },
      ...((dice ?? rolls) && { dice: { ...dice, ...(rolls && { [hero.id]: rolls }) } }),
    };
  }

  act(hero: Fighter, action: Omit<CombatAction, 'entityId'>, rolls?: Record<string, number>): void {
    const hinted = !action.type.startsWith('USE_') && this.dice.chance(0.08);
    this.add(this.request(hero, { ...action, ...(hinted && HINTS) }, rolls));
  }

  move(hero: Fighter, path: Cell[]): void {
    const targetCell = path.at(-1);
    if (targetCell) this.act(hero, { type: 'MOVE', path, targetCell });
  }

  ending(hero: Fighter): Step {
    if (this.dice.chance(0.5)) return this.request(hero, { type: 'END_TURN' });
    return {
      op: 'end-turn',
      playerId: hero.sheet.playerId ?? 'p1',
      entityId: hero.id,
      ...this.aiDice(),
    };
  }
}

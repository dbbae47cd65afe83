import {
  copyOf,
  type Dice,
  type Judge,
  type Match,
  recordOf,
  type Referee,
  type Still,
} from '@rulewright/spec';
import type {
  AnswerOutcome,
  CombatEntity,
  CombatState,
  DiceTable,
  Input,
  Outcome,
  Party,
  Step,
} from '@rulewright/spec-party';
import { liveStep } from '@rulewright/spec-party/toolkit';
import { castOf } from '../pictures/cast.js';
import { still } from '../pictures/film.js';
import type { PartyMove, PartyView } from './captain.js';

/** The requests after which a hero's turn is ended for it. */
const MOST_REQUESTS = 12;
const SIDES = [4, 6, 8, 10, 12, 20];

/** An encounter in which one bot plays all heroes, and the rules play the enemies. */
export class PartyMatch implements Match<PartyView, PartyMove> {
  private readonly run: Judge<Party>;
  private outcome: Outcome;
  private state: CombatState;
  /** The requests of the turn in hand. */
  private requests = 0;
  private refused: string | undefined;

  constructor(
    private readonly input: Input,
    rules: Referee<Party>,
    private readonly dice: Dice,
  ) {
    const start = { ...input.start, dice: this.rolls() };
    this.run = rules.follow({ ...input, start, steps: [] });
    this.outcome = this.run.state.outcomes[0] as Outcome;
    if (!this.outcome?.state)
      throw new Error(
        'The rules refuse to start this encounter. It needs a hero and a mob, each with an id and a cell of its own.',
      );
    this.state = this.outcome.state;
  }

  get turn(): number {
    return this.state.round - (this.state.result ? 0 : 1);
  }

  view(): PartyView {
    return copyOf({ state: this.state, logs: this.outcome.logs });
  }

  play([move]: readonly (PartyMove | undefined)[]): Iterable<string> {
    const { activeEntityId: entityId = '', entities, round } = this.state;
    const sender = {
      playerId: entities[entityId]?.controllerPlayerId,
      entityId,
      dice: this.rolls(),
    };
    const isHeard = move !== undefined && ++this.requests <= MOST_REQUESTS;
    const taken = isHeard && this.send({ op: 'act', ...sender, action: { ...move, entityId } });
    this.refused = isHeard && !taken ? move.type : undefined;
    if (!taken && !this.send({ op: 'end-turn', ...sender }))
      throw new Error(`The rules do not let ${entityId} end its turn.`);
    if (this.state.activeEntityId !== entityId || this.state.round !== round) this.requests = 0;
    return this.run.recap();
  }

  refusal(): string | undefined {
    return this.refused;
  }

  winner(): number | undefined {
    return this.state.result && Number(this.state.result === 'DEFEAT');
  }

  actionsIn(move: PartyMove): string[] {
    const { type } = recordOf(move);
    return type === 'END_TURN' ? [] : [String(type)];
  }

  standing(side: number): Record<string, number> {
    return { HP: this.team(side).reduce((sum, { hp }) => sum + hp, 0) };
  }

  survival(side: number): number {
    const team = this.team(side);
    return team.filter(({ hp }) => hp > 0).length / team.length;
  }

  mix(side: number): string | undefined {
    const archers = this.team(0).filter((one) => one.equipmentSnapshot?.rangedWeapon).length;
    const counts = [
      [this.team(0).length - archers, 'fighter'],
      [archers, 'archer'],
    ] as const;
    const words = counts.flatMap(([count, noun]) =>
      count > 0 ? `${count} ${noun}${count > 1 ? 's' : ''}` : [],
    );
    return side === 0 ? words.join(' and ') : undefined;
  }

  still(): Still {
    const outcome = this.outcome as AnswerOutcome;
    const { grid, ...rest } = still(`Round ${this.state.round}`, outcome, castOf(this.input));
    // The heroes are the first side of a match, and the second of a picture.
    const turned = <T extends { side?: number }>(all: T[] = []): T[] =>
      all.map((one) => (one.side === 0 || one.side === 1 ? { ...one, side: 1 - one.side } : one));
    return {
      ...rest,
      grid: {
        ...grid,
        marks: turned(grid.marks),
        legend: turned(grid.legend),
        arrows: turned(grid.arrows),
      },
    };
  }

  private team(side: number): CombatEntity[] {
    return Object.values(this.state.entities).filter(
      ({ team }) => (team === 'ENEMY') === (side === 1),
    );
  }

  private send(step: Step): boolean {
    const outcome = liveStep(this.run, step);
    if (!outcome?.accepted || !outcome.state) return false;
    [this.outcome, this.state] = [outcome, outcome.state];
    return true;
  }

  /** In one step, all of an entity's dice of one kind show the same face. */
  private rolls(): DiceTable {
    const faces = (): Record<string, number> =>
      Object.fromEntries(SIDES.map((sides) => [`d${sides}`, this.dice.between(1, sides)]));
    return Object.fromEntries(castOf(this.input).map(({ creature }) => [creature.id, faces()]));
  }
}

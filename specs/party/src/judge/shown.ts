import type { Judge } from '@rulewright/spec';
import type { AnswerEntity, AnswerLog, AnswerOutcome, PartyParameters } from '../messages/index.js';
import type { Stances } from '../rules/stances.js';
import type { Party } from '../shapes.js';
import { type Action, isActionType } from '../state/action.js';
import { isNewEvent } from '../state/added.js';
import type { Play } from '../state/play.js';
import { OwnModifiers } from './modifiers.js';

/** The judge of an encounter. */
export type PartyJudge = Judge<Party>;

/** What an engine has shown of one encounter, and how far the judge has read it. */
export class Shown {
  /** That of the step in hand. It is absent when the rules run without an engine. */
  outcome: AnswerOutcome | undefined;
  /** The step's log entries that no rule has explained yet. */
  unread: AnswerLog[] = [];
  /** The same for the events that proposals have added. Their place among the others is not judged. */
  unreadEvents: AnswerLog[] = [];
  /** The entry of each action, once it has been read. */
  readonly entries = new Map<Action, AnswerLog | undefined>();
  /** Checks how a turn that the server played was closed. It waits until that turn is passed. */
  checkClosing: (() => void) | undefined;

  // What earlier steps have shown.
  combatId: string | undefined;
  version = 0;
  occupiedKeys: string[] = [];
  readonly logIds = new Set<unknown>();
  readonly modifiers = new OwnModifiers();
  /** By id, the AC that the engine's own formula gives a hero with gear. */
  readonly armor = new Map<string, unknown>();
  /** Whether each stance has outlasted the start of another's turn. */
  readonly stancesLast: Partial<Stances> = {};

  beginStep(outcome: AnswerOutcome | undefined, p: PartyParameters): void {
    const { logs = [] } = outcome ?? {};
    this.outcome = outcome;
    this.unread = logs.filter(
      ({ actionType }) => isActionType(actionType, p) && actionType !== 'AUTO_ACTION',
    );
    this.unreadEvents = logs.filter(({ actionType }) => isNewEvent(actionType, p));
    this.entries.clear();
    this.checkClosing = undefined;
  }

  /** An entity as the engine shows it after the step. */
  entity(id: string): AnswerEntity | undefined {
    return this.outcome?.state?.entities[id];
  }

  /** Reads the next log entry, if it is this entity's and of one of these types. */
  read(actorId: string, ...types: string[]): AnswerLog | undefined {
    const goesOn = ([next]: AnswerLog[]): boolean =>
      next?.actorId === actorId && types.includes(next.actionType ?? '');
    return [this.unread, this.unreadEvents].find(goesOn)?.shift();
  }

  entryOf(action: Action): AnswerLog | undefined {
    if (!this.entries.has(action))
      this.entries.set(action, this.read(action.actor.id, action.type));
    return this.entries.get(action);
  }
}

/** It is kept apart from the state, so that the rules cannot reach it. */
const byJudge = new WeakMap<PartyJudge, Shown>();

export function shownTo(judge: PartyJudge): Shown {
  let shown = byJudge.get(judge);
  if (!shown) byJudge.set(judge, (shown = new Shown()));
  return shown;
}

/** The step in hand. */
export const playOf = ({ state }: PartyJudge): Play => state.play as Play;

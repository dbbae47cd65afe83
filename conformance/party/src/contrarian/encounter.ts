import type {
  CombatEntity,
  CombatLog,
  DiceTable,
  PartyParameters,
  Start,
  Store,
} from '@rulewright/spec-party/messages';
import type { Readings, Ruling } from './freedoms.js';

/** What is fixed for one engine. */
export interface Rules {
  parameters: PartyParameters;
  take: Readings;
  /** Whether it has a way of its own in place of a ruling. */
  own: (ruling: Ruling) => boolean;
}

/** A log entry. Only an extra one lacks its action type. */
export type Entry = Partial<CombatLog>;

/** One run. Heroes hold the store's own inventory rows. */
export interface Encounter extends Rules {
  start: Start;
  store: Store;
  entities: CombatEntity[];
  /** Everyone, in the order of the first round. */
  order: CombatEntity[];
  queue: CombatEntity[];
  index: number;
  round: number;
  active?: CombatEntity;
  /** Who has had, or must go without, a turn in this round. */
  acted: Set<CombatEntity>;
  /** Whose bleedout may not fall again in this round. */
  bled: Set<CombatEntity>;
  cellsAtTurnStart: Record<string, string[]>;
  now: number;
  deadline?: number;
  dice: DiceTable;
  log: Entry[];
  changes: number;
  /** True while the server plays a hero. */
  fallback: boolean;
  result?: 'VICTORY' | 'DEFEAT';
}

/** Thrown before a request has changed anything. */
export class Refusal extends Error {}

export function demand(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new Refusal(reason);
}

export const isHero = (one: CombatEntity): boolean => one.type === 'PLAYER';
export const stands = (one: CombatEntity): boolean => one.statuses.includes('ACTIVE');
export const isKnocked = (one: CombatEntity): boolean => one.statuses.includes('KNOCKED');
export const areHostile = (one: CombatEntity, other: CombatEntity): boolean =>
  (one.team === 'ENEMY') !== (other.team === 'ENEMY');

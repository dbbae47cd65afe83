import type { Fixture, Game } from './game.js';
import type { Measure, MeasureKind, MeasureName } from './playtest-report.js';

/** One value of one measure. */
export interface Reading extends MeasureName {
  value: number;
}

/** A game that gives no value for a measure of these kinds has a value of 0. */
export const COUNTS: readonly MeasureKind[] = ['action', 'refusal', 'clause'];

/** The kinds whose values are from 0 to 1. */
export const SHARES: readonly MeasureKind[] = ['side', 'bot', 'mix', 'survival'];

/** Whether chance does not explain a difference. That a changed clause decides more often is no news, nor that a bot errs. */
export function isChange({ kind, difference }: Measure): boolean {
  return (
    kind !== 'clause' &&
    kind !== 'refusal' &&
    difference !== undefined &&
    (difference.low > 0 || difference.high < 0)
  );
}

/** What a designer asks of one game. */
export function readingsOf(
  { match, winner, standings, actions, refusals, decisions }: Game,
  { scenario: { sides }, bots, playtest: { turn = 'turn' } }: Fixture,
  watched: ReadonlySet<string>,
): Reading[] {
  const readings: Reading[] = [];
  const add = (
    kind: MeasureKind,
    measure: string,
    value: number | undefined,
    at?: Reading['at'],
  ): void => {
    if (value === undefined) return;
    if (!Number.isFinite(value)) throw new Error(`"${measure}" is ${value}, and no number.`);
    readings.push({ kind, measure, value, ...(at && { at }) });
  };
  const won = (side: number): number => Number(winner === side);
  const mixes = sides.map((_, side) => match.mix?.(side));

  for (const [side, name] of sides.entries()) add('side', `wins of ${name}`, won(side));
  add('side', 'draws', Number(winner === 'draw'));
  // A game against its like says nothing of a bot or a mix.
  const isAlone = <T>(one: T, all: readonly T[]): boolean =>
    all.indexOf(one) === all.lastIndexOf(one);
  for (const [side, bot] of bots.entries())
    if (isAlone(bot, bots)) add('bot', `wins of the bot ${bot.id}`, won(side));
  for (const [side, mix] of mixes.entries())
    if (mix && isAlone(mix, mixes)) add('mix', `wins with ${mix}`, won(side));
  add('length', `length, in ${turn}s`, match.turn);
  for (const [side, name] of sides.entries())
    add('survival', `survival of ${name}`, match.survival?.(side));
  for (const { turn: after, sides: all } of standings) {
    for (const [side, standing] of all.entries()) {
      for (const [quantity, value] of Object.entries(standing)) {
        const measure = `${quantity} of ${sides[side]} after ${turn} ${after}`;
        add('standing', measure, value, { quantity, side, turn: after });
      }
    }
  }
  for (const [name, count] of actions) add('action', `uses of ${name}`, count);
  for (const [side, { id }] of bots.entries())
    for (const [reason, count] of refusals[side] ?? [])
      add('refusal', `refused moves of the bot ${id}: ${reason}`, count);
  for (const id of watched) add('clause', id, decisions.get(id) ?? 0);
  return readings;
}

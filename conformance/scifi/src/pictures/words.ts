import { listOf, recordOf, rowsOf, type Span } from '@rulewright/spec';
import type { Action, AnswerStep, Point, Step } from '@rulewright/spec-scifi';
import { rounded } from '@rulewright/spec-scifi/toolkit';
import { commandsOf } from '../generators/scenes/inputs.js';

/** The steps that are written out. The rest are in the JSON. */
export const MOST_STEPS = 40;

/** The decimals of a caption. They still show a millimetre, and the least leak that is noticed. */
export const short = (value: number): number => rounded(value, 3);

export const at = ({ x, y }: Point): string => `(${short(x)}, ${short(y)})`;

export function spanText({ least, most }: Span): string {
  return [...new Set([least, most].map(short))].join(' to ');
}

export const listed = (items: readonly string[]): string =>
  new Intl.ListFormat('en-GB').format(items);

function actionText({ id, type, ...fields }: Action): string {
  const words = Object.entries(fields).map(([name, value]) => `${name} ${JSON.stringify(value)}`);
  return `${type} (${id})${words.length > 0 ? ` with ${listed(words)}` : ''}`;
}

export const ticksIn = (step: Step): number => (step.op === 'wait' ? step.ticks : 1);

export function stepText(step: Step): string {
  const sent = commandsOf(step).map(
    ({ playerId, actions }) =>
      `${playerId} sends ${actions.map(actionText).join('; then ') || 'no action'}.`,
  );
  const passing = ticksIn(step) > 1 ? `${ticksIn(step)} ticks pass.` : 'A tick passes.';
  const { disconnected: away = [] } = step;
  return [
    ...(sent.length > 0 ? sent : [passing]),
    ...(step.op === 'tick' && step.paused ? ['Actions are paused.'] : []),
    ...(away.length > 0 ? [`${listed(away)} ${away.length > 1 ? 'are' : 'is'} disconnected.`] : []),
  ].join(' ');
}

/**
 * The results and the hits of a step.
 * @param before - the ticks that came before it
 */
export function happenings({ frames = {}, ticks }: AnswerStep, before: number): string[] {
  const results = Object.entries(frames).flatMap(([id, { actionResults = [] }]) => {
    const outcomes = actionResults.map(({ outcome }) => outcome).join(', then ');
    return outcomes
      ? [`→ ${id} gets ${actionResults.length > 1 ? 'the results' : 'the result'} ${outcomes}.`]
      : [];
  });
  const hits = ticks.flatMap(({ hits = [] }, n) =>
    hits.map(({ actionId, targetId = 'nobody', position }) => {
      const what = position ? `blows up at ${at(position)}` : `hits ${targetId}`;
      return `→ ${actionId} ${what} in tick ${before + n + 1}.`;
    }),
  );
  return [...results.sort(), ...hits.slice(0, MOST_STEPS)];
}

/** How things stand after a step: locks, tethers, hacks and drones. */
export function standing({ frames = {}, towing, hacking, drones }: AnswerStep): string[] {
  const locks = Object.entries(frames).flatMap(([id, { self }]) => {
    const left = self.projectOverheatSecondsRemaining;
    return typeof left === 'number' && left !== 0
      ? [`${id} is overheated for ${short(left)} s more.`]
      : [];
  });
  const links = Object.entries({ tows: towing, hacks: hacking }).flatMap(([verb, held]) =>
    Object.entries(recordOf(held)).map(([id, target]) => `${id} ${verb} ${textOf(target)}.`),
  );
  const flights = rowsOf(drones).map(
    ({ ownerId, targetId }) =>
      `A drone of ${textOf(ownerId)} ${targetId === undefined ? 'scouts' : `hunts ${textOf(targetId)}`}.`,
  );
  return [...locks, ...links, ...flights].sort();
}

/** The units that a frame says are in sight. */
export const seenBy = ({ frames }: AnswerStep, id: string): unknown[] =>
  listOf(frames?.[id]?.visiblePlayers);

const textOf = (value: unknown): string =>
  typeof value === 'string' ? value : String(JSON.stringify(value));

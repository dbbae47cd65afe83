import type { Action, Point, Step } from '@rulewright/spec-scifi';
import { rounded } from '@rulewright/spec-scifi/toolkit';
import { commandsOf } from '../generators/scenes/inputs.js';

/** The steps that are written out. The rest are in the JSON. */
export const MOST_STEPS = 40;

export const at = ({ x, y }: Point): string => `(${rounded(x)}, ${rounded(y)})`;

function actionText({ id, type, ...fields }: Action): string {
  const words = Object.entries(fields).map(([name, value]) => `${name} ${JSON.stringify(value)}`);
  return [`${type} (${id})`, words.join(', ')].filter(Boolean).join(' ');
}

export function stepText(step: Step): string {
  const sent = commandsOf(step).map(
    ({ playerId, actions }) => `${playerId}: ${actions.map(actionText).join('; then ')}`,
  );
  const passing =
    step.op === 'wait' && step.ticks > 1 ? `${step.ticks} ticks pass` : 'a tick passes';
  return [
    ...(sent.length > 0 ? sent : [passing]),
    ...(step.op === 'tick' && step.paused ? ['Actions are paused'] : []),
    ...(step.disconnected?.length ? [`Disconnected: ${step.disconnected.join(', ')}`] : []),
  ].join('. ');
}

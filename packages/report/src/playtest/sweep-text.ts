import type { Measure, PlaytestReport } from '@rulewright/runner/pure';
import { plainLine } from '../plain-text.js';
import { intervalText, isShare, meanText } from './words.js';

const BAR = 30;

/** A measure against the swept parameter, as bars of text. */
export function sweepLines(measure: Measure, { sweep }: PlaytestReport): string[] {
  const { swept } = measure;
  if (!sweep || !swept) return [];
  const most = isShare(measure) ? 1 : Math.max(...swept.map((one) => one?.mean ?? 0));
  const widest = Math.max(...sweep.values.map((value) => String(value).length));
  const bars = swept.map((one, n) => {
    const bar = '█'.repeat(Math.round((BAR * (one?.mean ?? 0)) / most) || 0).padEnd(BAR, '·');
    const value = String(sweep.values[n]).padStart(widest);
    return `  ${value} ${bar} ${meanText(one, measure).padStart(6)}  ${intervalText(one, measure)}`;
  });
  return [plainLine(`${measure.measure}, by ${sweep.parameter}`), ...bars];
}

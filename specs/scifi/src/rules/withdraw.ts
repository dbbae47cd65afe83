import { Chapter } from '@rulewright/spec';
import type { Deed } from './deed.js';
import type { ScifiParameters } from '../messages/index.js';
import { drain, RESERVE } from './energy.js';
import { pausedWithdraw } from './pause.js';

export const chapter = new Chapter<ScifiParameters>();

const eliminates = chapter.clause({
  id: 'withdraw.eliminates',
  text: () => '`withdraw` eliminates the unit at once, as `withdrawn`. Its reserve goes to nobody.',
});

export const lastFrame = chapter.clause({
  id: 'withdraw.last-frame',
  text: () => 'A unit that withdraws gets the frame of that tick, with the result `withdrawn`.',
});

export const noMoreFrames = chapter.clause({
  id: 'withdraw.no-more-frames',
  text: () => 'After that frame, its observation is `null`.',
});

export function withdraw(deed: Deed): void {
  const { tick, actor } = deed;
  if (!deed.passes(tick.paused ? pausedWithdraw : eliminates, 'withdrawn')) return;
  tick.step.cite(eliminates, actor.id, RESERVE, 'eliminated');
  deed.sundries = actor.reserve;
  drain(tick, actor, 'withdrawal', actor.reserve);
  actor.reserve = { least: 0, most: 0 };
  actor.spent = true;
  actor.withdrewAt = tick.number;
}

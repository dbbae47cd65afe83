import type { Judged } from '@rulewright/kit';
import type { Picture } from '@rulewright/spec';
import type { Input, Scifi, ScifiParameters, World } from '@rulewright/spec-scifi';
import { arena } from './arena.js';
import { film } from './film.js';
import { ledgers } from './ledger.js';
import { measures } from './measures.js';
import { type Moment, replay } from './replay.js';
import { happenings, MOST_STEPS, stepText, ticksIn } from './words.js';

function setting({ widthMeters, heightMeters, energyRegenPerSecond, actionDebug }: World): string {
  return [
    `The arena is ${widthMeters} × ${heightMeters} m.`,
    ...(energyRegenPerSecond ? [`Units regain ${energyRegenPerSecond} energy a second.`] : []),
    ...(actionDebug ? ['actionDebug is on.'] : []),
  ].join(' ');
}

/** Each step with its ticks, and what the answer made of it. */
function script({ steps }: Input, moments: readonly Moment[]): string[] {
  let time = 0;
  const lines = steps.slice(0, MOST_STEPS).flatMap((step, n) => {
    const [first, last, moment] = [time + 1, (time += ticksIn(step)), moments[n]];
    return [
      `Step ${n + 1}, ${last > first ? `ticks ${first} to ${last}` : `tick ${first}`}: ${stepText(step)}`,
      ...(moment ? happenings(moment.result, moment.ticks[0]) : []),
    ];
  });
  const left = steps.length - MOST_STEPS;
  return left > 0 ? [...lines, `The input has ${left} more steps.`] : lines;
}

/** The arena and the steps. For a wrong answer, also the ledgers and the distances that decide it. */
export function picture(input: Input, p: ScifiParameters, judged?: Judged<Scifi>): Picture {
  const panels = (moments: readonly Moment[], more: string[]): Picture['panels'] => [
    arena(input.world, p),
    { kind: 'notes', lines: [setting(input.world), ...script(input, moments)] },
    ...(more.length > 0 ? [{ kind: 'notes' as const, lines: more }] : []),
  ];
  if (!judged) return { panels: panels([], []), names: {} };
  const played = replay(input, judged);
  const wrong = played.mismatches.length > 0;
  const workings = wrong ? [...measures(played), ...ledgers(input, played, judged.referee)] : [];
  return {
    panels: panels(wrong ? played.moments : [], workings),
    names: {},
    film: film(input, played.moments, p, judged.referee),
  };
}

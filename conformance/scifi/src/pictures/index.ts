import type { Picture, Referee } from '@rulewright/spec';
import type { Answer, Input, Scifi, ScifiParameters } from '@rulewright/spec-scifi';
import { miscounted, spelled } from '@rulewright/spec-scifi/toolkit';
import { arena } from './arena.js';
import { film } from './film.js';
import { MOST_STEPS, stepText } from './words.js';

/** The judge's own ledger, up to the failure, for each unit whose reserve is wrong. */
function ledgers(input: Input, answer: Answer, referee: Referee<Scifi>): string[] {
  const match = referee.follow(input, answer);
  return miscounted(match).map(({ id, ledger }) => {
    const start = input.world.units.find((one) => one.id === id)?.energyReserve;
    const entries = Object.entries(ledger).map(([entry, { least, most }]) =>
      most > 0
        ? `+ ${spelled({ least, most })} ${entry}`
        : `− ${spelled({ least: 0 - most, most: 0 - least })} ${entry}`,
    );
    return `Ledger of ${id}, up to tick ${match.state.clock}: ${start} at the start${entries.length > 0 ? ' ' : ', and no entry'}${entries.join(' ')}`;
  });
}

/** The arena, the steps and, for a wrong reserve, the ledger. */
export function picture(
  input: Input,
  p: ScifiParameters,
  judged?: { answer: Answer; referee: Referee<Scifi> },
): Picture {
  const { world, steps } = input;
  const setting = [
    `Arena ${world.widthMeters} × ${world.heightMeters} m`,
    ...(world.energyRegenPerSecond ? [`regeneration ${world.energyRegenPerSecond} a second`] : []),
    ...(world.actionDebug ? ['actionDebug'] : []),
  ];
  const lines = [
    setting.join(', '),
    ...steps.slice(0, MOST_STEPS).map((step, n) => `Step ${n + 1}: ${stepText(step)}`),
    ...(steps.length > MOST_STEPS ? [`and ${steps.length - MOST_STEPS} more steps`] : []),
    ...(judged ? ledgers(input, judged.answer, judged.referee) : []),
  ];
  return {
    panels: [arena(world, p), { kind: 'notes', lines }],
    names: {},
    ...(judged && { film: film(input, judged.answer, p) }),
  };
}

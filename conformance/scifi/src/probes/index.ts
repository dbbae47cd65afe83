import type { Wire } from '@rulewright/probes';
import type { Scifi } from '@rulewright/spec-scifi';
import * as clauses from './clauses.js';
import { disconnects } from './absence.js';
import { bursts, debugging, paused, rejected, results } from './commands.js';
import { backs } from './glimpses.js';
import { envelopes, othersUnits, tokens } from './impostors.js';
import { promptness } from './promptness.js';
import { review } from './review.js';
import { Table } from './table.js';
import { withdrawal } from './withdrawal.js';

/** How a SciFi server is tried. */
export const wire: Wire<Scifi, Table> = {
  clauses: clauses.chapter.clauses,
  objection: ({ players }) =>
    players.every(({ id }) => id !== undefined)
      ? undefined
      : 'Each token needs the id of its unit, as in ada=TOKEN.',
  seat: (visit) => new Table(visit),
  join: (_, table) => table.join(),
  probes: [
    results,
    bursts,
    rejected,
    promptness,
    tokens,
    othersUnits,
    envelopes,
    debugging,
    backs,
    paused,
    disconnects,
    withdrawal,
  ],
  review,
};

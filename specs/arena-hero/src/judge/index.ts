import type { Domain, Model } from '@rulewright/spec';
import { citeEnvelope, compareEvents } from './compare-events.js';
import { writeEvents } from './write-events.js';
import { advances, compareWorld, untouched } from './compare-world.js';
import { contradiction } from './contradiction.js';
import { objection, refuse } from './objection.js';
import { regular, silent } from './recorded-run.js';
import { relevant } from './relevant.js';
import { uses } from './uses.js';
import { messages } from './edition-schemas.js';
import type { Arena, ArenaTrace } from '../shapes.js';
import { Tick } from '../state/tick.js';
import { compareViews, viewers } from './compare-views.js';
import { viewOf } from '../rules/views/view-of.js';

export const model: Domain<Arena> & Model<Arena> = {
  objection,
  uses,
  refuse,
  contradiction,
  relevant,
  regular,
  silent,
  messages,

  begin(input, trace) {
    trace.cite(advances, 'world');
    if (input.world.objects.length > 0) trace.cite(untouched, 'world');
    return new Tick(input, (trace as ArenaTrace).answer);
  },

  compare(tick, answer, trace) {
    const { features } = trace;
    const world = [...tick.found, ...compareWorld(tick, answer.world, trace)];
    const events = features.has('events') ? compareEvents(tick, answer, trace) : [];
    citeEnvelope(tick, trace);
    // A view of a wrong world says nothing about the engine's fog.
    const sound = features.has('views') && world.every(({ reach }) => reach !== 'spreads');
    const all = [...world, ...events, ...(sound ? compareViews(tick, answer, trace) : [])];
    for (const { otherwise, reach, decidedBy, direct, at, ...mismatch } of all)
      trace.differ(mismatch, { id: otherwise, text: () => '' }, { reach, decidedBy, direct, at });
  },

  finish(tick, trace) {
    const { features } = trace;
    const views = features.has('views') ? viewers(tick, trace) : undefined;
    citeEnvelope(tick, trace);
    return {
      world: tick.board.toWorld(tick.number + 1),
      ...(features.has('events') && { events: writeEvents(tick, trace) }),
      ...(views && {
        views: Object.fromEntries(
          views.map((one) => [one.id, viewOf(one, tick.board, trace, () => false)]),
        ),
      }),
      ...(features.has('plans') && { receipts: tick.receipts }),
    };
  },
};

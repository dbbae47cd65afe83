import type { Model } from '@rulewright/spec';
import { citeEnvelope, compareEvents } from './events/compare-events.js';
import { writeEvents } from './events/write-events.js';
import { advances, compareWorld, untouched } from './judge/compare-world.js';
import { contradiction } from './judge/contradiction.js';
import { objection, refuse } from './judge/objection.js';
import { regular, silent } from './judge/recorded-run.js';
import { relevant } from './judge/relevant.js';
import { uses } from './judge/uses.js';
import { messages } from './messages.js';
import type { Arena } from './shapes.js';
import { Tick } from './tick.js';
import { compareViews, viewers } from './views/compare-views.js';
import { viewOf } from './views/view-of.js';

export const model: Model<Arena> = {
  objection,
  uses,
  refuse,
  contradiction,
  relevant,
  regular,
  silent,
  messages,

  begin(input, answer, trace) {
    trace.cite(advances, 'world');
    if (input.world.objects.length > 0) trace.cite(untouched, 'world');
    return new Tick(input, answer);
  },

  compare(tick, answer, trace) {
    const { features } = trace;
    const world = [...tick.found, ...compareWorld(tick, answer.world, trace)];
    const events = features.has('events') ? compareEvents(tick, answer, trace) : [];
    citeEnvelope(tick, trace);
    // A view of a wrong world says nothing about the engine's fog.
    const sound = features.has('views') && world.every(({ reach }) => reach !== 'spreads');
    return [...world, ...events, ...(sound ? compareViews(tick, answer, trace) : [])];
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

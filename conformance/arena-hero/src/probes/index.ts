import type { Wire } from '@rulewright/probes';
import type { Arena } from '@rulewright/spec-arena-hero';
import * as clauses from './clauses.js';
import {
  bodies,
  firstMoment,
  keys,
  largeBody,
  lateBody,
  mediaTypes,
  order,
  otherTicks,
  tokens,
} from './envelopes.js';
import { othersKeys, usedKeys } from './idempotency.js';
import { inFlight, rate } from './limits.js';
import { flaws, foreignUnits, lastPlan } from './plans.js';
import { review } from './review.js';
import { misses, shotAnswers } from './shots.js';
import { cleanSlate, clientMessages, handshakes, receipts, snapshot } from './sockets.js';
import { Table } from './table.js';

/** The Ticks that a new player may wait for its first Core. */
const ADMISSION = 4;

/** How an Arena Hero server is tried. */
export const wire: Wire<Arena, Table> = {
  clauses: clauses.chapter.clauses,
  seat: (visit) => new Table(visit),
  async join(_, table) {
    for (const seat of table.seats.slice(0, 2)) {
      let turn = await table.turn(seat);
      for (let waited = 0; !turn.core && waited < ADMISSION; waited++)
        turn = await table.pass(seat, turn.tick);
    }
    // In a new Tick, nothing is left of an earlier client's plans or of its count of requests.
    const ticks = await Promise.all(table.seats.slice(0, 2).map((seat) => table.turn(seat)));
    await table.pass(table.first, Math.max(...ticks.map(({ tick }) => tick)));
    for (const seat of table.seats.slice(1, 2))
      await table.turn(seat, (await table.turn(table.first)).tick);
  },
  probes: [
    firstMoment,
    handshakes,
    tokens,
    mediaTypes,
    keys,
    bodies,
    order,
    otherTicks,
    lateBody,
    flaws,
    foreignUnits,
    shotAnswers,
    usedKeys,
    othersKeys,
    lastPlan,
    receipts,
    snapshot,
    cleanSlate,
    misses,
    clientMessages,
    rate,
    largeBody,
    inFlight,
  ],
  review,
};

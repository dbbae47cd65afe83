import type { Domain, Model } from '@rulewright/spec';
import { viewOf } from '../rules/views/view-of.js';
import { beginTick, nextTick } from '../rules/world.js';
import type { Arena } from '../shapes.js';
import { settledMoves } from './choices/moves.js';
import { newIds } from './choices/new-ids.js';
import { checkReceiptCount, receipts } from './choices/receipts.js';
import { anyPoints, newPoints } from './choices/refill.js';
import {
  checkDistances,
  coreCells,
  placedOrDelayed,
  waitLengths,
  workerCells,
} from './choices/respawn.js';
import { compareViews, flankedObstacles, shownOwners, viewers } from './compare-views.js';
import { compareWorld } from './compare-world.js';
import { contradiction } from './contradiction.js';
import { messages } from './edition-schemas.js';
import { compareEvents } from './events/compare.js';
import { unclaimedTypes } from './events/kinds.js';
import { writeEvents } from './events/write.js';
import { objection, refuse } from './objection.js';
import { regular, silent } from './recorded-run.js';
import { relevant } from './relevant.js';
import { uses } from './uses.js';

/** All that surrounds the rules: which inputs they speak of, and how answers are read, compared and written. */
export const model: Domain<Arena> & Model<Arena> = {
  objection,
  uses,
  refuse,
  leftOut: unclaimedTypes,
  contradiction,
  relevant,
  regular,
  silent,
  messages,
  begin: beginTick,
  choices: [
    receipts,
    settledMoves,
    newIds,
    waitLengths,
    placedOrDelayed,
    coreCells,
    workerCells,
    newPoints,
    anyPoints,
    flankedObstacles,
    shownOwners,
  ],

  compare(tick, answer, judge) {
    const { features } = judge;
    if (features.has('plans')) checkReceiptCount(tick, answer, judge);
    checkDistances(tick, judge);
    compareWorld(tick, answer.world, judge);
    // A view of a wrong world says nothing about the engine's fog.
    const worldIsRight = judge.findings.every(({ reach }) => reach !== 'spreads');
    if (features.has('events')) compareEvents(tick, answer, judge);
    if (features.has('views') && worldIsRight) compareViews(tick, answer, judge);
  },

  finish(tick, judge) {
    const { features } = judge;
    const views = features.has('views') && viewers(tick, judge);
    return {
      world: tick.board.toWorld(judge.decide(nextTick, tick.number)),
      ...(features.has('events') && { events: writeEvents(tick, judge) }),
      ...(views && {
        views: Object.fromEntries(views.map((one) => [one.id, viewOf(one, tick.board, judge)])),
      }),
      ...(features.has('plans') && { receipts: tick.receipts }),
    };
  },
};

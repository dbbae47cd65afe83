import type { EventBody, Receipt } from '@rulewright/spec-arena-hero/messages';
import type { Board, Side } from './board.js';
import { eventIds } from './ids.js';
import { styler, type Fields } from './styling.js';
import { viewOf } from './view.js';
import { writeWorld } from './write-world.js';

const eventFields = ['reason_code', 'actor_id', 'target_id', 'position', 'values'];
const valueFields = ['amount', 'source', 'capacity', 'remaining'];
const viewFields = ['respawn_at_tick', 'population_tier', 'upkeep_next_tick', 'events'];
const seenFields = {
  OBSTACLE: ['id', 'position'],
  RESOURCE: ['id', 'position'],
  CORE: ['owner_username', 'move_direction', 'move_progress', 'move_required_ticks', 'destination'],
  UNIT: ['cargo', 'shield'],
};

/** The whole answer to one `run`. */
export function writeAnswer(board: Board, receipts: readonly Receipt[]): Fields {
  const events: Fields = {};
  const views: Fields = {};
  for (const side of board.choose.arrange('key-order', board.sides, 'players')) {
    views[side.id] = writeView(board, side);
    const silence =
      side.events.length === 0 && board.choose.reading('player-without-events', side.id);
    if (silence !== 'left-out')
      events[side.id] = silence === 'null' ? null : writeEvents(board, side);
  }
  const answer = {
    world: writeWorld(board),
    events,
    views,
    receipts: receipts.map((receipt) => writeReceipt(board, receipt)),
  };
  return styler(board, 'absent-world-fields')(answer, [], 'answer');
}

function writeEvents(board: Board, side: Side): Fields[] {
  const style = styler(board, 'absent-event-fields');
  const idAt = eventIds(board, side.id);
  return inLegalOrder(board.choose.arrange('event-order', side.events, side.id)).map(
    (body, index) => {
      const id = idAt(index);
      const event: Fields = { event_id: id, tick: board.tick };
      Object.assign(event, body);
      if (body.values) event.values = style(body.values, valueFields, index);
      return style(event, eventFields, id.slice(-4));
    },
  );
}

/** The one order that the rules fix: a self-destruct is told before the respawn that follows it. */
function inLegalOrder(events: EventBody[]): EventBody[] {
  const end = events.findIndex((event) => event.reason_code === 'SELF_DESTRUCT');
  const rebirth = events.findIndex((event) => event.event_type === 'CORE_RESPAWNED');
  if (rebirth >= 0 && end > rebirth) events.splice(rebirth, 0, ...events.splice(end, 1));
  return events;
}

function writeView(board: Board, side: Side): Fields {
  const style = styler(board, 'absent-view-fields');
  const view = viewOf(board, side);
  const beacon = style(view.champion_beacon, ['status', 'carrier_id'], 'beacon');
  const objects = view.objects.map((seen, index) => style(seen, seenFields[seen.kind], index));
  return style({ ...view, champion_beacon: beacon, objects }, viewFields, side.id);
}

function writeReceipt(board: Board, receipt: Receipt): Fields {
  const style = styler(board, 'absent-receipt-fields');
  const about = receipt.accepted ? 'accepted' : receipt.error;
  const details = receipt.accepted
    ? undefined
    : receipt.details?.map((detail) => style(detail, ['unit_id'], detail.reason));
  return style({ ...receipt, ...(details && { details }) }, ['error', 'details'], about);
}

import { Chapter } from '@rulewright/spec';
import { orSilent, send, silentOr, tell, under, type Way } from './events/expectation.js';
import { about } from './events/failure.js';
import { cellKey } from '../state/geometry.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import type { Tick } from '../state/tick.js';
import type { Core, Entity, EventBody, Unit } from '../messages/index.js';
import { falls, ground } from './beacon.js';
import { alreadyMoving } from './migration.js';
import { startWaiting } from './respawn.js';
import { trim } from './storage.js';
import { zeroEvents } from './zero-events.js';

export const chapter = new Chapter<ArenaParameters>({ needs: [['combat', 'economy']] });

export const fleetRemoved = chapter.clause({
  id: 'destruction.fleet',
  text: () =>
    "A destroyed Core takes all of its owner's Units with it, wherever they are, and they do " +
    'nothing more in that Tick.',
});

const cargoOfTheDead = chapter.clause({
  id: 'destruction.cargo',
  needs: ['economy'],
  text: (p) =>
    p.cargoPiles
      ? 'However a Worker dies, its cargo is added to the pile on its last cell.'
      : 'The cargo of a dead Worker is lost.',
});

const fleetDrops = chapter.openPoint({
  id: 'open.fleet-drops',
  needs: ['events', ['beacon', 'economy']],
  question: 'Are there events for the Beacon and cargo that fall when a Core is destroyed?',
  readings: { sent: 'Yes.', silent: 'No.' },
});

const lastRefusal = chapter.openPoint({
  id: 'open.refusal-of-the-dead',
  needs: ['events', 'migration'],
  question: 'Does a Core that is destroyed in this Tick report its refused action?',
  readings: { 'if-reached': 'Only if it lived until then.', otherwise: 'Never, or always.' },
});

/** An event that befalls an object, on its cell. */
export function befalls(
  target: Entity,
  event_type: EventBody['event_type'],
  reason_code: string,
  values?: EventBody['values'],
): EventBody {
  return { event_type, reason_code, target_id: target.id, position: target.position, values };
}

/**
 * Takes a Unit off the board, with all that follows from it.
 * @param withCore - whether its Core goes at the same time
 */
export function removeUnit(unit: Unit, withCore: boolean, tick: Tick, trace: ArenaTrace): void {
  const reported = (ways: Way[]): Way[] => (withCore ? orSilent(fleetDrops, ways) : ways);
  loseBeacon(unit, reported, tick, trace);
  tick.board.remove(unit);
  const core = tick.board.coreOf(unit.owner_id);
  if (core && !withCore) trim(core, tick, trace);
  if (unit.unit_type !== 'WORKER') return;

  const amount = unit.cargo ?? 0;
  const cell = cellKey(unit.position);
  const acted = tick.actions.get(unit.id)?.type === 'DEPOSIT';
  if (amount > 0 || acted) trace.cite(cargoOfTheDead, cell, 'pile');
  if (!trace.parameters.cargoPiles) return;
  const dropped = send(about(unit, 'WORKER_CARGO_DROPPED', { values: { amount } }));
  tell(tick, trace, unit.owner_id, amount > 0 ? reported(dropped) : silentOr(zeroEvents, dropped));
  if (amount === 0) return;
  const heap = (tick.board.piles.get(cell)?.amount ?? 0) + amount;
  tick.board.piles.set(cell, { position: unit.position, amount: heap });
}

/** Takes a Core and its fleet off the board. Its caller reports why. */
export function removeCore(core: Core, tick: Tick, trace: ArenaTrace): void {
  const { board } = tick;
  for (const unit of board.unitsOf(core.owner_id)) {
    trace.cite(fleetRemoved, unit.id, 'exists');
    removeUnit(unit, true, tick, trace);
  }
  loseBeacon(core, (ways) => orSilent(fleetDrops, ways), tick, trace);
  excuseRefusal(core, tick);
  board.remove(core);
  tick.defeated.add(core.owner_id);
  startWaiting(board.ownerOf(core), tick, trace);
}

function loseBeacon(
  entity: Entity,
  reported: (ways: Way[]) => Way[],
  tick: Tick,
  trace: ArenaTrace,
): void {
  if (tick.board.carrier() !== entity) return;
  trace.cite(falls, 'Beacon', 'carrier_id', 'position');
  ground(entity, tick, trace);
  tell(tick, trace, entity.owner_id, reported(send(about(entity, 'BEACON_DROPPED_ON_DEATH'))));
}

/** An engine may look at a Core's action before the Core dies, or only afterwards. */
function excuseRefusal(core: Core, tick: Tick): void {
  const refusal = tick.expected.find(
    ({ sample }) => sample.event_type === 'CORE_ACTION_FAILED' && sample.actor_id === core.id,
  );
  refusal?.ways.push(...under(lastRefusal, 'otherwise', send()));
}

/** The same, for a Core that dies before its migration is looked at. */
export function allowEarlyRefusal(core: Core, tick: Tick, trace: ArenaTrace): void {
  const type = tick.actions.get(core.id)?.type ?? 'WAIT';
  if (!core.move_direction || type === 'WAIT') return;
  const early = type === 'CANCEL_MOVE' ? about(core, 'CORE_MOVE_CANCELLED') : alreadyMoving(core);
  tell(tick, trace, core.owner_id, [...send(), ...under(lastRefusal, 'otherwise', send(early))]);
}

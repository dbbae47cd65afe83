import { Chapter } from '@rulewright/spec';
import { coresCanDie } from '../features.js';
import type { Core, Entity, Unit } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import { cellKey } from '../state/geometry.js';
import type { Tick } from '../state/tick.js';
import { beaconFalls, groundBeacon } from './beacon.js';
import { about, optional, zeroEvents } from './events/notices.js';
import { startWaiting } from './respawn.js';
import { trimStore } from './storage.js';

export const chapter = new Chapter<ArenaParameters>({ needs: [['combat', 'economy']] });

export const fleetRemoved = chapter.clause({
  id: 'destruction.fleet',
  title: 'The fleet goes with its Core',
  claimed: coresCanDie,
  text: () =>
    "A destroyed Core takes all of its owner's Units with it, wherever they are, and they do " +
    'nothing more in that Tick.',
  /** The Units that are removed. */
  rule: (fleet: Unit[]): Unit[] => fleet,
});

export const cargoOfTheDead = chapter.clause({
  id: 'destruction.cargo',
  title: "A dead Worker's cargo",
  needs: ['economy'],
  text: (p) =>
    p.cargoPiles
      ? 'However a Worker dies, its cargo is added to the pile on its last cell.'
      : 'The cargo of a dead Worker is lost.',
  /** What lies on the cell afterwards. */
  rule: (cargo: number, pile: number, p: ArenaParameters): number =>
    p.cargoPiles ? pile + cargo : pile,
  mistakes: { 'replaces the pile with the cargo': (cargo) => cargo },
});

const fleetDrops = chapter.openPoint({
  id: 'open.fleet-drops',
  needs: ['events', ['beacon', 'economy']],
  question: 'Are there events for the Beacon and cargo that fall when a Core is destroyed?',
  readings: { sent: 'Yes.', silent: 'No.' },
});

export const lastRefusal = chapter.openPoint({
  id: 'open.refusal-of-the-dead',
  needs: ['events', 'migration'],
  question: 'Does a Core that is destroyed in this Tick report its refused action?',
  readings: { 'if-reached': 'Only if it lived until then.', otherwise: 'Never, or always.' },
});

/**
 * Takes a Unit off the board, with all that follows from it.
 * @param withCore - whether its Core goes at the same time
 */
export function removeUnit(unit: Unit, withCore: boolean, tick: Tick, trace: ArenaTrace): void {
  loseBeacon(unit, withCore, tick, trace);
  tick.board.remove(unit);
  const core = tick.board.coreOf(unit.owner_id);
  if (core && !withCore) trimStore(core, tick, trace);
  if (unit.unit_type === 'WORKER') loseCargo(unit, withCore, tick, trace);
}

/** Takes a Core and its fleet off the board. Its caller reports why. */
export function removeCore(core: Core, tick: Tick, trace: ArenaTrace): void {
  const { board } = tick;
  for (const unit of trace.decide(fleetRemoved, board.unitsOf(core.owner_id))) {
    trace.cite(fleetRemoved, unit.id, 'exists');
    removeUnit(unit, true, tick, trace);
  }
  loseBeacon(core, true, tick, trace);
  board.remove(core);
  tick.defeated.add(core.owner_id);
  tick.lostInventories.set(core.id, board.ownerOf(core).resources);
  startWaiting(board.ownerOf(core), tick, trace);
}

function loseBeacon(entity: Entity, withCore: boolean, tick: Tick, trace: ArenaTrace): void {
  if (!trace.decide(beaconFalls, entity, tick.board.beacon)) return;
  trace.cite(beaconFalls, 'Beacon', 'carrier_id', 'position');
  groundBeacon(entity, tick, trace);
  const event = about(entity, 'BEACON_DROPPED_ON_DEATH');
  tick.tell(entity.owner_id, withCore ? optional(fleetDrops, event, trace) : event);
}

function loseCargo(worker: Unit, withCore: boolean, tick: Tick, trace: ArenaTrace): void {
  const { owner_id, position, cargo = 0 } = worker;
  const { piles } = tick.board;
  const cell = cellKey(position);
  if (cargo > 0 || tick.actionOf(worker) === 'DEPOSIT') trace.cite(cargoOfTheDead, cell, 'pile');
  const amount = trace.decide(cargoOfTheDead, cargo, piles.get(cell)?.amount ?? 0);
  if (amount !== 0) piles.set(cell, { position, amount });
  if (!trace.parameters.cargoPiles) return;

  const event = about(worker, 'WORKER_CARGO_DROPPED', { values: { amount: cargo } });
  if (cargo === 0) tick.tell(owner_id, optional(zeroEvents, event, trace));
  else tick.tell(owner_id, withCore ? optional(fleetDrops, event, trace) : event);
}

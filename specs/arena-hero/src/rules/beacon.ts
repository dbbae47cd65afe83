import { Chapter } from '@rulewright/spec';
import type { Board } from '../state/board.js';
import { send, tell, under, type Way } from './events/expectation.js';
import { about, failure, holding, type Reason } from './events/failure.js';
import { cellKey, sameCell } from '../state/geometry.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import { sharesCells } from '../state/stats.js';
import type { Tick } from '../state/tick.js';
import type { Entity, EventType } from '../messages/index.js';
import { alreadyMoving, busy, onEitherCell } from './migration.js';
import type { Intent } from '../state/move-graph.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['beacon'] });

const pickup = chapter.clause({
  id: 'beacon.pickup',
  text: () => 'A Unit or a Core at rest can pick up the Beacon from the ground of its own cell.',
});

export const pickupTie = chapter.clause({
  id: 'beacon.pickup-tie',
  when: sharesCells,
  text: () => 'Of several objects that reach for the Beacon, the one with the lowest UUID gets it.',
});

const noHandover = chapter.clause({
  id: 'beacon.no-handover',
  text: () =>
    'A Beacon that was carried when the Tick began cannot be picked up in that Tick, even if it ' +
    'reaches the ground.',
});

const drop = chapter.clause({
  id: 'beacon.drop',
  text: () => 'The carrier, and nobody else, can drop the Beacon on its own cell.',
});

export const follows = chapter.clause({
  id: 'beacon.follows',
  needs: ['movement'],
  text: () => 'The Beacon goes wherever its carrier goes. On the ground it blocks nothing.',
});

export const falls = chapter.clause({
  id: 'beacon.falls',
  needs: [['combat', 'economy']],
  text: () => "When its carrier dies or is removed, the Beacon lands on the carrier's last cell.",
});

export const beaconShield = chapter.clause({
  id: 'beacon.shield',
  text: (p) =>
    p.beaconShieldCap === p.shieldCap
      ? `The shield cap is ${p.shieldCap}, with or without the Beacon, which adds no shield.`
      : `Holding the Beacon raises the shield cap from ${p.shieldCap} to ${p.beaconShieldCap}, and ` +
        `adds no shield. Losing it cuts the shield to ${p.shieldCap} at once.`,
});

const busyEvent = chapter.openPoint({
  id: 'open.beacon-while-migrating',
  needs: ['migration', 'events'],
  question: 'Which event refuses the Beacon action of a migrating Core?',
  readings: {
    action: '`CORE_ACTION_FAILED`.',
    beacon: "The Beacon's own failure event.",
    both: 'Both of them.',
  },
});

export function shieldCap(playerId: string, board: Board, p: ArenaParameters): number {
  return board.holdsBeacon(playerId) ? p.beaconShieldCap : p.shieldCap;
}

export function followCarrier(
  intents: readonly Intent[],
  { board }: Tick,
  trace: ArenaTrace,
): void {
  const { beacon } = board;
  const touches = ({ from, to }: Intent): boolean => [from, to].includes(cellKey(beacon.position));
  if (intents.some(touches)) trace.cite(follows, 'Beacon', 'position');
  beacon.position = board.carrier()?.position ?? beacon.position;
}

/** Puts the Beacon on the ground where its carrier stands. */
export function ground(carrier: Entity, { board }: Tick, trace: ArenaTrace): void {
  delete board.beacon.carrier_id;
  const core = board.coreOf(carrier.owner_id);
  if (!core || core.shield <= trace.parameters.shieldCap) return;
  core.shield = trace.parameters.shieldCap;
  trace.cite(beaconShield, core.id, 'shield');
}

export const beaconActions: ArenaPhase = {
  id: 'beacon',
  run(tick, trace) {
    for (const [entity] of tick.doing('DROP_BEACON')) tryDrop(entity, tick, trace);
    const claimants = tick.doing('PICKUP_BEACON').map(([entity]) => entity);
    const winner = pickUp(claimants, tick, trace);
    for (const loser of claimants.filter((one) => one !== winner)) {
      const reasons = whyNotPickedUp(loser, tick);
      tell(tick, trace, loser.owner_id, refusal(loser, 'BEACON_PICKUP_FAILED', reasons, tick));
    }
    const holder = tick.board.coreOf(tick.board.carrier()?.owner_id ?? '');
    if (holder && (winner || holder.shield > trace.parameters.shieldCap)) {
      trace.cite(beaconShield, holder.id, 'shield');
    }
  },
};

function tryDrop(entity: Entity, tick: Tick, trace: ArenaTrace): void {
  const carries = tick.input.world.beacon.carrier_id === entity.id;
  const refused = tick.busy.has(entity.id);
  trace.cite(refused ? busy : drop, 'Beacon', 'carrier_id', 'position');
  if (carries && !refused) {
    ground(entity, tick, trace);
    tell(tick, trace, entity.owner_id, send(about(entity, 'BEACON_DROPPED')));
  } else {
    const reasons = holding(!carries && 'NOT_BEACON_CARRIER');
    tell(tick, trace, entity.owner_id, refusal(entity, 'BEACON_DROP_FAILED', reasons, tick));
  }
}

function pickUp(claimants: Entity[], tick: Tick, trace: ArenaTrace): Entity | undefined {
  const { beacon } = tick.board;
  const present = claimants.filter(({ position }) => sameCell(position, beacon.position));
  const [winner, runnerUp] = present.filter(({ id }) => !tick.busy.has(id));
  const wasCarried = tick.input.world.beacon.carrier_id !== undefined;
  const deciding = [
    claimants.length > 0 && pickup,
    present.some(({ id }) => tick.busy.has(id)) && busy,
    runnerUp !== undefined && !wasCarried && pickupTie,
    winner !== undefined && wasCarried && noHandover,
  ];
  for (const clause of deciding) if (clause) trace.cite(clause, 'Beacon', 'carrier_id', 'position');
  if (!winner || wasCarried) return undefined;
  beacon.carrier_id = winner.id;
  tell(tick, trace, winner.owner_id, send(about(winner, 'BEACON_PICKED_UP')));
  return winner;
}

function whyNotPickedUp(entity: Entity, { board, input }: Tick): Reason[] {
  const here = sameCell(entity.position, board.beacon.position);
  const before = input.world.beacon.carrier_id;
  const now = board.beacon.carrier_id;
  const reasons = holding(
    (before ?? now) !== undefined && 'ALREADY_CARRIED',
    (!here || before !== now) && 'BEACON_NOT_PRESENT',
  );
  return here || before ? reasons : reasons.reverse();
}

function refusal(entity: Entity, type: EventType, reasons: Reason[], tick: Tick): Way[] {
  if (entity.kind !== 'CORE' || !tick.busy.has(entity.id)) return failure(entity, type, reasons);
  const general = alreadyMoving(entity);
  const own = failure(entity, type, ['CORE_MOVING', ...reasons]);
  const both = own.map(({ events, taken }) => ({ events: [general, ...events], taken }));
  const others = [...under(busyEvent, 'beacon', own), ...under(busyEvent, 'both', both)];
  return onEitherCell(entity, [...send(general), ...others], tick);
}

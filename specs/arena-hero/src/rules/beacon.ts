import { ANYONE, Chapter } from '@rulewright/spec';
import type { Beacon, Entity, EventType } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import { byId, cellKey, sameCell } from '../state/geometry.js';
import type { Intent } from '../state/move-graph.js';
import { sharesCells } from '../state/stats.js';
import type { Tick } from '../state/tick.js';
import { citeAll } from './cite-all.js';
import { about, eventsOf, failure, type Reason } from './events/notices.js';
import { alreadyMoving, migrationBusy, tellRefusal } from './migration.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['beacon'] });

export const beaconPickup = chapter.clause({
  id: 'beacon.pickup',
  title: 'Picking up the Beacon',
  text: () => 'A Unit or a Core at rest can pick up the Beacon from the ground of its own cell.',
  rule: (claimant: Entity, beacon: Beacon): boolean => sameCell(claimant.position, beacon.position),
});

export const beaconTie = chapter.clause({
  id: 'beacon.pickup-tie',
  title: 'Two reach for the Beacon',
  when: sharesCells,
  text: () => 'Of several objects that reach for the Beacon, the one with the lowest UUID gets it.',
  rule: (claimants: Entity[]): Entity | undefined => claimants.toSorted(byId)[0],
  mistakes: { 'gives it to the highest UUID': (claimants) => claimants.toSorted(byId).at(-1) },
});

export const beaconNoHandover = chapter.clause({
  id: 'beacon.no-handover',
  title: 'No handover within a Tick',
  text: () =>
    'A Beacon that was carried when the Tick began cannot be picked up in that Tick, even if it ' +
    'reaches the ground.',
  /** Whether pickups fail. */
  rule: (atStart: Beacon, _now: Beacon): boolean => atStart.carrier_id !== undefined,
  mistakes: { 'allows a pickup after a drop': (_atStart, now) => now.carrier_id !== undefined },
});

export const beaconDrop = chapter.clause({
  id: 'beacon.drop',
  title: 'Dropping the Beacon',
  text: () => 'The carrier, and nobody else, can drop the Beacon on its own cell.',
  rule: (dropper: Entity, beacon: Beacon): boolean => dropper.id === beacon.carrier_id,
});

export const beaconFollows = chapter.clause({
  id: 'beacon.follows',
  title: 'The Beacon goes with its carrier',
  needs: ['movement'],
  text: () => 'The Beacon goes wherever its carrier goes. On the ground it blocks nothing.',
  /** Whether the Beacon goes along with a mover. */
  rule: (mover: Entity, beacon: Beacon): boolean => mover.id === beacon.carrier_id,
});

export const beaconFalls = chapter.clause({
  id: 'beacon.falls',
  title: 'The Beacon falls with its carrier',
  needs: [['combat', 'economy']],
  text: () => "When its carrier dies or is removed, the Beacon lands on the carrier's last cell.",
  /** Whether the Beacon lands when this object is removed. */
  rule: (removed: Entity, beacon: Beacon): boolean => removed.id === beacon.carrier_id,
});

export const beaconShield = chapter.clause({
  id: 'beacon.shield',
  title: 'The Beacon and the shield cap',
  text: (p) =>
    p.beaconShieldCap === p.shieldCap
      ? `The shield cap is ${p.shieldCap}, with or without the Beacon, which adds no shield.`
      : `Holding the Beacon raises the shield cap from ${p.shieldCap} to ${p.beaconShieldCap}, and ` +
        `adds no shield. Losing it cuts the shield to ${p.shieldCap} at once.`,
  rule: (holdsBeacon: boolean, p: ArenaParameters): number =>
    holdsBeacon ? p.beaconShieldCap : p.shieldCap,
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

export const beaconPhase: ArenaPhase = {
  id: 'beacon',
  run(tick, trace) {
    for (const [entity] of tick.doing('DROP_BEACON')) drop(entity, tick, trace);
    const claimants = tick.doing('PICKUP_BEACON').map(([entity]) => entity);
    const winner = pickUp(claimants, tick, trace);
    for (const loser of claimants.filter((one) => one !== winner)) {
      refuse(loser, 'BEACON_PICKUP_FAILED', whyNotPickedUp(loser, tick), tick, trace);
    }
    const holder = tick.board.coreOf(tick.board.carrier()?.owner_id ?? '');
    if (holder && (winner || holder.shield > trace.parameters.shieldCap)) {
      trace.cite(beaconShield, holder.id, 'shield');
    }
  },
};

/** Takes the Beacon along with its carrier, once these moves have been made. */
export function carryBeacon(moves: readonly Intent[], tick: Tick, trace: ArenaTrace): void {
  const { beacon } = tick.board;
  const cell = cellKey(beacon.position);
  const nearby = moves.filter(({ from, to }) => from === cell || to === cell);
  if (nearby.length > 0) trace.cite(beaconFollows, 'Beacon', 'position');
  for (const { mover } of nearby) {
    if (trace.decide(beaconFollows, mover, beacon)) beacon.position = mover.position;
  }
}

/** Puts the Beacon on the ground, and cuts the shield of the player who held it. */
export function groundBeacon(carrier: Entity, { board }: Tick, trace: ArenaTrace): void {
  delete board.beacon.carrier_id;
  const core = board.coreOf(carrier.owner_id);
  const cap = trace.decide(beaconShield, false);
  if (!core) return;
  if (core.shield <= cap) return trace.cite(beaconShield, ANYONE, 'shield');
  core.shield = cap;
  trace.cite(beaconShield, core.id, 'shield');
}

/** Whether the Beacon is carried now, or was when the Tick began. */
export function beaconInPlay({ board, input }: Tick): boolean {
  return (board.beacon.carrier_id ?? input.world.beacon.carrier_id) !== undefined;
}

function drop(entity: Entity, tick: Tick, trace: ArenaTrace): void {
  const allowed = trace.decide(beaconDrop, entity, tick.input.world.beacon);
  const busy = tick.busy.has(entity.id);
  trace.cite(busy ? migrationBusy : beaconDrop, 'Beacon', 'carrier_id', 'position');
  if (allowed && !busy) {
    groundBeacon(entity, tick, trace);
    tick.tell(entity.owner_id, about(entity, 'BEACON_DROPPED'));
  } else refuse(entity, 'BEACON_DROP_FAILED', [!allowed && 'NOT_BEACON_CARRIER'], tick, trace);
}

function pickUp(claimants: Entity[], tick: Tick, trace: ArenaTrace): Entity | undefined {
  if (claimants.length === 0) return undefined;
  const { beacon } = tick.board;
  const present = claimants.filter((one) => trace.decide(beaconPickup, one, beacon));
  const able = present.filter(({ id }) => !tick.busy.has(id));
  const locked = trace.decide(beaconNoHandover, tick.input.world.beacon, beacon);
  const winner = locked ? undefined : trace.decide(beaconTie, able);
  const deciding = [
    beaconPickup,
    able.length < present.length && migrationBusy,
    able.length > 1 && !locked && beaconTie,
    able.length > 0 && locked && beaconNoHandover,
  ];
  citeAll(trace, deciding, ['Beacon', 'carrier_id', 'position']);
  if (!winner) return undefined;
  beacon.carrier_id = winner.id;
  tick.tell(winner.owner_id, about(winner, 'BEACON_PICKED_UP'));
  return winner;
}

function whyNotPickedUp(entity: Entity, tick: Tick): (Reason | false)[] {
  const { position, carrier_id: now } = tick.board.beacon;
  const before = tick.input.world.beacon.carrier_id;
  const here = sameCell(entity.position, position);
  const reasons = [
    beaconInPlay(tick) && 'ALREADY_CARRIED',
    (!here || before !== now) && 'BEACON_NOT_PRESENT',
  ];
  return here || before ? reasons : reasons.reverse();
}

function refuse(
  entity: Entity,
  type: EventType,
  reasons: (Reason | false)[],
  tick: Tick,
  trace: ArenaTrace,
): void {
  if (entity.kind !== 'CORE' || !tick.busy.has(entity.id)) {
    return tick.tell(entity.owner_id, failure(entity, type, reasons, trace));
  }
  const general = alreadyMoving(entity);
  const own = failure(entity, type, ['CORE_MOVING', ...reasons], trace);
  tellRefusal(
    entity,
    () => {
      const reading = trace.choose(busyEvent, entity.id);
      if (reading === 'action') return [general];
      return reading === 'both' ? [general, ...eventsOf(own)] : eventsOf(own);
    },
    tick,
    trace,
  );
}

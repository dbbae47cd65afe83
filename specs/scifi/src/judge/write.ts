import { typesOf } from '../features.js';
import { farthestCorner } from '../state/terrain.js';
import { isRunning } from '../state/timer.js';
import { isScanned } from '../rules/scan.js';
import { enemiesOf, sees } from '../rules/sight.js';
import { hears, signalOf } from '../rules/signals.js';
import type { Actor, Link } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import type { Frame, Self, Signal, StepResult, TickRecord } from '../messages/index.js';

/** The truth at the end of a tick that the model played itself. */
export function writeRecord({ scene, hits }: Tick): TickRecord {
  const things = scene.bodies.filter(({ kind }) => kind !== 'unit');
  const units = scene.actors.map(({ id, at, reserve, spent }) => [
    id,
    { ...at, energyReserve: spent ? 0 : reserve.most, eliminated: spent },
  ]);
  return {
    units: Object.fromEntries(units) as TickRecord['units'],
    ...(things.length > 0 && { objects: Object.fromEntries(things.map(({ id, at }) => [id, at])) }),
    ...(hits.length > 0 && { hits: [...hits] }),
  };
}

function writeSelf(tick: Tick, actor: Actor, breakdown: { channel: string; cost: number }[]): Self {
  const { rules, number, world } = tick;
  const { lock, scan } = actor;
  const scanning = scan && isRunning(scan, number) !== false && number < scan.from + scan.ticks;
  const locked = lock && !lock.doubtful ? Math.max(0, lock.from + lock.ticks - number - 1) : 0;
  return {
    energyReserve: actor.reserve.most,
    upperBodyFacingDegrees: actor.upper,
    lowerBodyFacingDegrees:
      world.units.find(({ id }) => id === actor.id)?.lowerBodyFacingDegrees ?? 0,
    ...(tick.has('vision') && { resolvedMaxSightRangeMeters: farthestCorner(world, actor.at) }),
    ...(scanning && {
      activeVisionArcDegrees: scan.arc,
      activeVisionRangeMeters: scan.range.most,
      visionExpiresAtMs: ((scan.from - 1 + scan.ticks) * 1000) / rules.ticksPerSecond,
    }),
    ...(tick.has('heat') && { projectOverheatSecondsRemaining: locked / rules.ticksPerSecond }),
    ...(tick.has('drones') && { dronesRemaining: actor.dronesLeft }),
    ...(tick.has('towing') && { allowsTow: actor.consents }),
    ...(world.actionDebug && breakdown.length > 0 && { lastActionDebug: { breakdown } }),
  };
}

function writeFrame(tick: Tick, actor: Actor): Frame {
  const { scene, rules, number, messages } = tick;
  const deeds = tick.deeds.filter((one) => one.actor === actor);
  const priced = deeds.flatMap(({ action, price }) => (price ? [{ ...action, ...price }] : []));
  const heard = (list: 'signals' | 'interceptedSignals'): Signal[] =>
    messages.filter((one) => hears(tick, actor, one, list) === true).map(signalOf);
  const seen = enemiesOf(tick, actor).filter((one) => sees(tick, actor, one, true) !== false);
  const drones = scene.drones.filter(({ ownerId }) => ownerId === actor.id);
  return {
    timeMs: (number * 1000) / rules.ticksPerSecond,
    arena: { allowedActions: tick.paused ? ['withdraw'] : typesOf(tick.step.features) },
    self: writeSelf(
      tick,
      actor,
      priced.map(({ type, cost }) => ({ channel: type, cost: cost.most })),
    ),
    actionResults: deeds.map(({ result }) => ({ ...result, channel: result.type })),
    ...(tick.has('debug') && {
      events: priced.map(
        ({ id, cost, left }) =>
          `Execute ${id}: cost ${cost.most.toFixed(2)}e, reserve ${left.most.toFixed(2)}.`,
      ),
    }),
    ...(tick.has('vision') && {
      visiblePlayers: seen.map(({ id }) => id),
      wasScanned: isScanned(tick, actor),
    }),
    ...(tick.has('drones') && { visibleDrones: drones.map(({ id = '' }) => id) }),
    ...(tick.has('signals') && { signals: heard('signals') }),
    ...(tick.has('hacking') && { interceptedSignals: heard('interceptedSignals') }),
  };
}

/** What a step of one tick shows, besides its record. */
export function writeResult(tick: Tick): Omit<StepResult, 'ticks'> {
  const { scene, number, order } = tick;
  const served = scene.actors.filter(
    ({ id, spent, withdrewAt }) =>
      withdrewAt === number || (!spent && !order.disconnected?.includes(id)),
  );
  const links = (linkOf: (actor: Actor) => Link | undefined): Record<string, string> =>
    Object.fromEntries(
      scene.actors.flatMap((one) => {
        const link = linkOf(one);
        return link ? [[one.id, link.targetId]] : [];
      }),
    );
  const drones = scene.drones.map(({ id = '', ownerId, targetId, at }) => ({
    id,
    ownerId,
    targetId,
    ...at,
  }));
  return {
    frames: Object.fromEntries(served.map((actor) => [actor.id, writeFrame(tick, actor)])),
    ...(tick.has('towing') && { towing: links(({ tether }) => tether) }),
    ...(tick.has('hacking') && { hacking: links(({ hack }) => hack) }),
    ...(tick.has('drones') && { drones }),
  };
}

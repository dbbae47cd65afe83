import type { Exchange } from '@rulewright/spec';
import type { Action, Input, Scifi, ScifiParameters, Unit } from '@rulewright/spec-scifi';
import { clearance, distance, hasRecovery, offsets } from '@rulewright/spec-scifi/toolkit';
import { actionsIn, commandsOf } from '../generators/scenes/inputs.js';
import { recordsIn, sentIn } from './outcomes.js';
import { paired, pathOf } from './tracks.js';

/** How far a unit has got since its grab, and what it has paid, after each tick for which it surely tows. */
export interface Haul {
  /** It is 0 without cargo, and absent for a unit, whose mass is the engine's own. */
  massKg: number | undefined;
  meters: number[];
  costs: number[];
}

/** What a haul came to over some ticks. */
export interface Tally {
  massKg: Haul['massKg'];
  meters: number;
  cost: number;
}

/** Where the first move of a script leads, in the world frame. */
export function headingOf(input: Input, mover: Unit): number | undefined {
  const { directionDegrees, directionFrame } = actionsIn(input).find(isMove) ?? {};
  const from = directionFrame === 'body' ? mover.lowerBodyFacingDegrees : 0;
  return directionDegrees === undefined ? undefined : from + directionDegrees;
}

const isMove = ({ type }: Action): boolean => type === 'move';

/** The haul of a run in which a unit last tries to grab the first other body, or aims in place of that, and goes one way at the top speed. */
export function haulOf(run: Exchange<Scifi>, rules: ScifiParameters): Haul | undefined {
  const { world, steps } = run.input;
  const sent = sentIn(run);
  const grab = sent.findLast(({ action }) => action.type === 'grab' || action.type === 'aim');
  const moves = sent.filter(({ action }) => isMove(action));
  const holder = world.units.find(({ id }) => id === grab?.playerId);
  const cargo = [...world.units, ...(world.objects ?? [])].find((one) => one !== holder);
  const heading = holder && headingOf(run.input, holder);
  const sprints = moves.every(
    ({ action, result }) =>
      result?.success && action.speedMetersPerSecond === rules.maxSpeedMetersPerSecond,
  );
  if (!holder || !cargo || hasRecovery(world)) return undefined;
  if (!grab || heading === undefined || !sprints) return undefined;

  const held = grab.result?.outcome === 'grabbed';
  if (held && grab.action.targetId !== cargo.id) return undefined;
  const start = steps.findIndex((step) => commandsOf(step)[0]?.actions.includes(grab.action));
  const reserves = recordsIn(run).map(({ units }) => units[holder.id]?.energyReserve ?? 0);
  const places = paired(pathOf(run, holder.id), pathOf(run, cargo.id)).slice(start);
  // Cargo that lags may snap its tether, and an edge of the arena may stop the haul.
  const end = places.findIndex(
    ([at, behind]) =>
      (held && distance(at, behind) > rules.towBreakDistanceMeters) ||
      clearance({ ...world, walls: [] }, at) < 1,
  );
  const path = places.slice(0, end < 0 ? undefined : end);
  return {
    massKg: !held ? 0 : 'massKg' in cargo ? cargo.massKg : undefined,
    meters: path.map(([at]) => offsets(holder, heading, at).along),
    costs: path.map((_, n) => (reserves[start] ?? 0) - (reserves[start + n] ?? 0)),
  };
}

/** What each of two hauls came to, over the ticks that both have, or the last few of them. */
export function sideBySide(first: Haul, second: Haul, ticks = Infinity): [Tally, Tally] {
  const to = Math.min(first.meters.length, second.meters.length) - 1;
  const span = (values: number[]): number =>
    (values[to] ?? 0) - (values[Math.max(0, to - ticks)] ?? 0);
  const tally = ({ massKg, meters, costs }: Haul): Tally => ({
    massKg,
    meters: span(meters),
    cost: span(costs),
  });
  return [tally(first), tally(second)];
}

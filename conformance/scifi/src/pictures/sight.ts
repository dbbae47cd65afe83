import type { Figure } from '@rulewright/spec';
import type { ScifiParameters, Unit, World } from '@rulewright/spec-scifi';
import { angleBetween, bearing, distance, isRunning } from '@rulewright/spec-scifi/toolkit';
import { sideOf } from './arena.js';
import { outlineOf, spotOf, wallOn } from './geometry.js';
import type { Moment } from './replay.js';
import { listed, seenBy, short } from './words.js';

interface Scan {
  arc: number;
  range: number;
}

const isAlive = ({ energyReserve }: Unit): boolean => energyReserve > 0;

const enemiesOf = ({ team }: Unit, { units }: World): Unit[] =>
  units.filter((one) => one.team !== team && isAlive(one));

/** A unit's scan, as its frame shows it. Without a frame it is the one that the rules give. */
function scanOf({ id }: Unit, { result, actors, ticks }: Moment): Scan | undefined {
  const frame = result.frames?.[id];
  if (!frame) {
    const { scan } = actors.find((one) => one.id === id) ?? {};
    return scan && isRunning(scan, ticks[1] + 1) === true
      ? { arc: scan.arc, range: scan.range.most }
      : undefined;
  }
  const { activeVisionArcDegrees: arc, activeVisionRangeMeters: range } = frame.self;
  // A frame may fill in the arc and the range of passive sight too. Only a scan has time left.
  const [end, now] = [frame.self.visionExpiresAtMs, frame.timeMs];
  const running = typeof end === 'number' && typeof now === 'number' && end > now;
  return running && typeof arc === 'number' && typeof range === 'number'
    ? { arc, range }
    : undefined;
}

/** What each unit can see, a line to each enemy that it does see, and one to each that a wall hides. */
export function sightFigures(moment: Moment, p: ScifiParameters): Figure[] {
  const [, world] = moment.worlds;
  return world.units.filter(isAlive).flatMap((unit): Figure[] => {
    const { id, upperBodyFacingDegrees: facing } = unit;
    const [at, side, scan] = [spotOf(unit), sideOf(unit.team, world), scanOf(unit, moment)];
    const { arc, range } = scan ?? { arc: p.passiveArcDegrees };
    const enemies = enemiesOf(unit, world);
    const lines = enemies.flatMap((enemy): Figure[] => {
      const line = { kind: 'strike', stroke: 'thin', side } as const;
      if (seenBy(moment.result, id).includes(enemy.id))
        return [{ ...line, points: [at, spotOf(enemy)], name: 'line of sight' }];
      const inView =
        angleBetween(facing, bearing(unit, enemy)) <= arc / 2 &&
        distance(unit, enemy) <= (range ?? Infinity);
      const wall = inView && wallOn(world, unit, enemy);
      return wall ? [{ ...line, points: [at, wall], stopped: true, name: 'blocked sight' }] : [];
    });
    if (!scan && enemies.length === 0) return [];
    const outline = outlineOf(world, unit, facing, { arc, range });
    const look = scan ? { range, name: 'scan' } : { faint: true, name: 'passive sight' };
    return [{ kind: 'sight', at, facing, arc, side, outline, ...look }, ...lines];
  });
}

/** Who scans, who sees whom, and who is told of a scan. */
export function sightLines(moment: Moment): string[] {
  const { result, worlds } = moment;
  return worlds[1].units.filter(isAlive).flatMap((unit) => {
    const { id } = unit;
    const [scan, frame] = [scanOf(unit, moment), result.frames?.[id]];
    const enemies = enemiesOf(unit, worlds[1]).map((one) => one.id);
    const seen = enemies.filter((one) => seenBy(result, id).includes(one));
    const facts = [
      scan && `scans ${short(scan.arc)}° out to ${short(scan.range)} m`,
      frame && enemies.length > 0 && `sees ${listed(seen) || 'no enemy'}`,
      frame?.wasScanned === true && 'is told of a scan',
    ].filter((one) => typeof one === 'string');
    return facts.length > 0 ? [`${id} ${listed(facts)}.`] : [];
  });
}

import type { Input, Point } from '@rulewright/spec-scifi';
import { ahead, bearing, distance, rounded, wrapped } from '@rulewright/spec-scifi/toolkit';
import { actionsIn, edited, omittedBy } from '../scenes/inputs.js';

/** What numbers are likely to do as well as any. */
const USUAL: Readonly<Record<string, readonly number[]>> = {
  widthMeters: [15],
  heightMeters: [15],
  energyReserve: [50, 10],
  energyAmount: [10, 5],
  arcDegrees: [360, 90],
  durationSeconds: [1],
  speedMetersPerSecond: [1],
  upperBodyFacingDegrees: [0],
  lowerBodyFacingDegrees: [0],
  directionDegrees: [0, 90],
};

type Holder = Record<string, unknown>;

/** Every object within a value, in a fixed order. */
function holdersIn(value: unknown): Holder[] {
  if (typeof value !== 'object' || value === null) return [];
  const inner = Object.values(value).flatMap(holdersIn);
  return Array.isArray(value) ? inner : [value as Holder, ...inner];
}

function placesIn({ world }: Input): Point[] {
  return [...world.units, ...(world.objects ?? []), ...(world.zones ?? []), ...(world.walls ?? [])];
}

function alternatives(field: string, value: unknown): unknown[] {
  if (field === 'directionFrame') return ['world'];
  if (typeof value !== 'number' || field === 'ticks') return [];
  const steps = [...(field.endsWith('Degrees') ? [90] : []), 10, 5, 1, 0.5, 0.1, 0.01];
  const nearby = steps.map((step) => rounded(Math.round(value / step) * step) + 0);
  // A size that becomes 0 changes its meaning.
  const sized = nearby.filter(
    (one) => one !== 0 || field.endsWith('FacingDegrees') || field === 'directionDegrees',
  );
  return [...new Set([...(USUAL[field] ?? []), ...sized])];
}

export function* plainerValues(input: Input): Generator<Input> {
  for (const [n, action] of actionsIn(input).entries()) {
    for (const field of omittedBy(action)) {
      for (const value of field === 'directionFrame' ? ['world'] : (USUAL[field] ?? [0])) {
        yield edited(input, (copy) => Object.assign(actionsIn(copy)[n] ?? {}, { [field]: value }));
      }
    }
  }
  for (const [n, holder] of holdersIn(input).entries()) {
    for (const [field, value] of Object.entries(holder)) {
      for (const other of alternatives(field, value).filter((one) => one !== value)) {
        yield edited(input, (copy) => Object.assign(holdersIn(copy)[n] ?? {}, { [field]: other }));
      }
    }
  }
}

/** Turns the whole scene about a unit until another lies due east of it, and moves it to round numbers. */
export function* plainerLayouts(input: Input): Generator<Input> {
  const [anchor, other] = placesIn(input);
  if (!anchor) return;
  const turns = other && !input.world.walls ? [90 - bearing(anchor, other), 0] : [0];
  const homes = [
    { x: 5, y: 5 },
    { x: Math.round(anchor.x), y: Math.round(anchor.y) },
  ];
  for (const turn of turns) {
    for (const home of homes) yield edited(input, (copy) => rearrange(copy, anchor, home, turn));
  }
}

function rearrange(input: Input, anchor: Point, home: Point, turn: number): void {
  const turned = (degrees: number): number =>
    turn === 0 ? degrees : Math.round(wrapped(degrees + turn)) % 360;
  for (const place of placesIn(input)) {
    const { x, y } = ahead(home, bearing(anchor, place) + turn, distance(anchor, place));
    Object.assign(place, { x: rounded(x, 2), y: rounded(y, 2) });
  }
  for (const unit of input.world.units) {
    unit.upperBodyFacingDegrees = turned(unit.upperBodyFacingDegrees);
    unit.lowerBodyFacingDegrees = turned(unit.lowerBodyFacingDegrees);
  }
  for (const action of actionsIn(input)) {
    if (action.directionDegrees === undefined || action.directionFrame === 'body') continue;
    action.directionDegrees = turned(action.directionDegrees);
  }
}

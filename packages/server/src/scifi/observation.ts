import type { ActionResult, Frame, Point, Self, TickRecord } from '@rulewright/spec-scifi/messages';
import type { Played } from './live-arena.js';

/** The engine's frame, with what a client needs in order to steer. */
export interface Observation extends Frame {
  self: Self & { position: Point; bodyRadiusMeters: number };
  actionResults?: (ActionResult & { id?: string })[];
  /** Each as JSON. Writing a unit once for all who see it halves the cost of a crowded tick. */
  sightings?: string[];
  objects?: TickRecord['objects'];
}

/** Makes a function that gives a player's observation of one tick, or `null` if there is none. */
export function observer(
  { orders, result: { frames = {}, ticks } }: Played,
  bodyRadiusMeters: number,
): (playerId: string) => Observation | null {
  const { units = {}, objects } = ticks[0] ?? {};
  const sightings = new Map(
    Object.entries(units).map(([id, { x, y, eliminated }]): [string, string] => [
      id,
      JSON.stringify({
        id,
        x: millimetres(x),
        y: millimetres(y),
        eliminated: eliminated || undefined,
      }),
    ]),
  );
  return (playerId) => {
    const [frame, body] = [frames[playerId], units[playerId]];
    if (!Object.hasOwn(frames, playerId) || !frame || !body) return null;
    const sent = orders.get(playerId);
    return {
      ...frame,
      self: { ...frame.self, position: { x: body.x, y: body.y }, bodyRadiusMeters },
      actionResults: frame.actionResults?.map((one, index) => ({ id: sent?.[index]?.id, ...one })),
      sightings: frame.visiblePlayers?.map((id) => sightings.get(id) as string),
      objects,
    };
  };
}

/** One message of a stream. */
export function frameText(envelope: object, observation: Observation | null): string {
  const sightings = observation?.sightings;
  if (!sightings) return JSON.stringify({ ...envelope, observation });
  const rest = JSON.stringify({
    ...envelope,
    observation: { ...observation, sightings: undefined },
  });
  return `${rest.slice(0, -'}}'.length)},"sightings":[${sightings.join()}]}}`;
}

function millimetres(meters: number): number {
  return Math.round(meters * 1000) / 1000;
}

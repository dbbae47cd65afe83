import { type Grid, recordOf, type Still } from '@rulewright/spec';
import type { Answer, AnsweredEvent, ArenaParameters, Input } from '@rulewright/spec-arena-hero';
import { byId, cellKey, sameCell } from '@rulewright/spec-arena-hero/toolkit';
import type { Cast } from './cast.js';
import { addGround, groundAfter, pieceOf, spotOf, stateOf, waiting } from './marks.js';

/** The world that an answer leaves, with the fallen where they last stood. */
export function aftermath(
  { world: before }: Input,
  answer: Answer,
  cast: Cast,
  p: ArenaParameters,
  beaconMatters: boolean,
): Still {
  const world = { ...answer.world, ...groundAfter(before, answer.world) };
  const earlier = new Map(before.objects.map((one) => [one.id, one]));
  const living = new Map((world.objects ?? []).map((one) => [one.id, one]));
  const grid: Grid & Required<Pick<Grid, 'arrows'>> = {
    kind: 'grid',
    marks: [],
    legend: [],
    arrows: [],
  };
  const newcomers = [...living.values()].filter(({ id }) => !earlier.has(id));
  for (const first of [...before.objects.toSorted(byId), ...newcomers]) {
    const now = living.get(first.id);
    const piece = pieceOf(now ?? first, cast, p);
    const moved = now && !sameCell(now.position, first.position);
    const facts = [
      `${earlier.has(first.id) ? '' : 'new '}${cast.describe(now ?? first)}`,
      ...(now ? stateOf(now, world) : ['gone']),
      ...(moved ? [`moved to ${cellKey(now.position)}`] : []),
    ];
    const { glyph, side } = piece;
    grid.marks.push(now ? piece : { ...piece, gauges: undefined, faded: true });
    grid.legend.push({ glyph, side, text: facts.join(', ') });
    if (moved)
      grid.arrows.push({
        kind: 'move',
        from: spotOf(first.position),
        to: spotOf(now.position),
        side,
      });
  }
  const strayed = world.beacon && !sameCell(world.beacon.position, before.beacon.position);
  addGround(grid, world, beaconMatters || Boolean(strayed), []);
  const lines = [
    ...waiting(world, cast),
    ...refusals(answer),
    ...events(answer, cast),
    ...views(answer, cast),
  ];
  return { title: `After Tick ${before.tick}`, grid, lines };
}

function refusals({ receipts = [] }: Answer): string[] {
  return receipts.flatMap(({ accepted, error = 'no error named' }, index) =>
    accepted ? [] : [`Plan ${index + 1} is refused: ${error}.`],
  );
}

function events({ events = {} }: Answer, cast: Cast): string[] {
  const text = ({ event_type, reason_code }: AnsweredEvent): string =>
    typeof reason_code === 'string' && reason_code !== event_type
      ? `${event_type} (${reason_code})`
      : event_type;
  return Object.keys(recordOf(events))
    .sort()
    .flatMap((id) => {
      const told = (events[id] ?? []).map(text).sort();
      return told.length > 0 ? [`${cast.nameOf(id)} is told of ${told.join(', ')}.`] : [];
    });
}

/** What each view shows beside the player's own objects. */
function views({ world, views = {} }: Answer, cast: Cast): string[] {
  return Object.keys(views)
    .sort()
    .map((player) => {
      const { objects = [], champion_beacon } = views[player] ?? {};
      const seen = objects
        .filter(({ controlled }) => controlled !== true)
        .flatMap(
          ({ kind, id, positions }) =>
            positions?.map((cell) => `${kind} ${cellKey(cell)}`) ?? cast.nameOf(id ?? kind),
        );
      if (world.beacon && champion_beacon?.status !== undefined) seen.push("the Beacon's status");
      const others = seen.sort().join(', ') || 'nothing of others, and no terrain';
      return `The view of ${cast.nameOf(player)} shows ${others}.`;
    });
}

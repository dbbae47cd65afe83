import type { Judged } from '@rulewright/kit';
import { type Arrow, type Grid, groupBy, type Picture } from '@rulewright/spec';
import type {
  Answer,
  Arena,
  ArenaParameters,
  Input,
  Submission,
} from '@rulewright/spec-arena-hero';
import {
  asWritten,
  Board,
  byId,
  cellKey,
  neighbour,
  planFlaws,
  sameCell,
} from '@rulewright/spec-arena-hero/toolkit';
import { aftermath } from './aftermath.js';
import { Cast } from './cast.js';
import { fogOf } from './fog.js';
import { addGround, pieceOf, spotOf, stateOf, waiting } from './marks.js';
import { parkedCores } from './parked-cores.js';
import { remarks } from './remarks.js';
import { isCell, isDirection, ordersIn } from '../generators/scenes/inputs.js';
import { isSidelined } from '../generators/shrinking/idle-beacon.js';

const ARROWS = { UP: '↑', DOWN: '↓', LEFT: '←', RIGHT: '→' };

/** An input as a board with a legend, and notes on what the board cannot show. */
export function picture(input: Input, p: ArenaParameters, given?: Judged<Arena>): Picture {
  const judged = given && claimedPart(given);
  const { world, plans } = input;
  const board = new Board(world);
  const objects = world.objects.toSorted(byId);
  const players = [...board.players.values()];
  const cast = new Cast(input, judged?.answer.world.objects);
  const { names } = cast;
  // Where each player has one valid plan, actions go in the legend. Otherwise the plans are listed.
  const simple =
    groupBy(plans, ({ player_id }) => player_id).size === plans.length &&
    plans.every(
      (one) => one.source === 'AGENT' && !planFlaws(one, board, world.tick, asWritten(p)).length,
    );
  const orders = new Map(simple ? ordersIn(input).map(({ actor, action }) => [actor, action]) : []);

  const arrows: Arrow[] = [];
  const grid: Grid = { kind: 'grid', marks: [], legend: [], arrows };
  for (const one of objects) {
    const action = orders.get(one.id);
    const heading = action?.direction ?? (one.kind === 'CORE' && one.move_direction);
    const piece = pieceOf(one, cast, p);
    const { glyph, side } = piece;
    grid.marks.push(
      isDirection(heading) ? { ...piece, glyph: glyph + ARROWS[heading], label: glyph } : piece,
    );
    const facts = [cast.describe(one), ...stateOf(one, world)];
    grid.legend.push({
      glyph,
      side,
      text: [...facts, ...(action ? [phrase(action, names)] : [])].join(', '),
    });
    const goal = isDirection(heading) ? neighbour(one.position, heading) : action?.expected_cell;
    const kind = action?.type === 'SWEEP' || action?.type === 'SHOOT' ? 'attack' : 'move';
    if (isCell(goal)) arrows.push({ kind, from: spotOf(one.position), to: spotOf(goal), side });
  }
  const aims = [...orders.values()].flatMap(({ expected_cell: aim }) =>
    isCell(aim) && board.at(aim).length === 0 ? [aim] : [],
  );
  const { violations = [], exercised } = judged?.referee.judge(input, judged.answer) ?? {};
  // A game begins with the Beacon on the origin. A wrong answer is shrunk, and keeps it there only if it must.
  const isAtStart = violations.length === 0 && sameCell(world.beacon.position, [0, 0]);
  const beaconMatters =
    !(isAtStart || isSidelined(world)) ||
    JSON.stringify(plans).includes('BEACON') ||
    board.carrier() !== undefined;
  addGround(grid, world, beaconMatters, aims);

  const mismatches = violations.flatMap((one) => one.mismatches);
  const due = waiting({ ...world, players }, cast);
  const tickMatters =
    world.tick !== 1 ||
    !simple ||
    due.length > 0 ||
    violations.some(({ id }) => id.startsWith('refill.')) ||
    mismatches.some(({ field }) => field.includes('tick'));
  const ties = orders.size > 1 || objects.some(({ position }) => board.at(position).length > 1);
  const byIds = `Objects are listed by id, lowest first.${players.length > 2 ? ` By id, the players are ${players.map(({ username }) => username).join(', ')}.` : ''}`;
  const arrival = `Plans arrive from ${plans.map(({ player_id }) => names[player_id]).join(', then ')}.`;
  const lines = [
    ...(ties ? [byIds] : []),
    ...(simple && plans.length > 1 ? [arrival] : []),
    ...(tickMatters ? [`This is Tick ${world.tick}.`] : []),
    ...due,
    ...(simple ? [] : plans.map((one, index) => `Plan ${index + 1} ${describePlan(one, names)}`)),
    ...(judged ? remarks(violations, judged.answer, cast) : []),
  ];
  const film = judged && { stills: [aftermath(input, judged.answer, cast, p, beaconMatters)] };
  const fog = judged ? fogOf(input, judged, mismatches, cast) : [];
  const idsDecide = judged?.referee.edition.clauses.some(
    ({ id, text }) =>
      exercised?.has(id) && /lowest (player )?UUID|order of (player )?UUID/.test(text(p)),
  );
  const ofViews = [
    ...(judged ? parkedCores(input, judged.answer).map((one) => cast.glyphOf(one)) : []),
    ...(film?.stills[0]?.lines.filter((line) => line.startsWith('The view of ')) ?? []),
  ];
  const asides = judged &&
    violations.length === 0 && [
      ...ofViews.map((text) => ({ text, families: ['views'] })),
      ...[...(idsDecide ? [] : [byIds]), arrival].map((text) => ({ text })),
    ];
  const panels: Picture['panels'] = [grid, { kind: 'notes', lines }, ...fog];
  return { panels, names, ...(film && { film }), ...(asides && { asides }) };
}

/** A right answer has more than an engine claims, which would look like a difference beside the engine's. */
function claimedPart({ answer, referee }: Judged<Arena>): Judged<Arena> {
  return { answer: referee.edition.relevant(answer, referee) as Answer, referee };
}

function phrase(action: Record<string, unknown>, names: Record<string, string>): string {
  const { type, direction, unit_type, target_id, expected_cell } = action;
  if (!isCell(expected_cell)) return [type, direction ?? unit_type].filter(Boolean).join(' ');
  const target =
    typeof target_id === 'string' ? `${names[target_id] ?? 'an id that is nobody'} at ` : '';
  return `${type} ${target}${cellKey(expected_cell)}`;
}

function describePlan(
  { player_id, source, plan }: Submission,
  names: Record<string, string>,
): string {
  const text = JSON.stringify(plan ?? null).replace(/"([^"]*)"/g, (quoted, id: string) =>
    Object.hasOwn(names, id) ? `<${names[id]}>` : quoted,
  );
  return `is from ${names[player_id]}, as ${source}: ${text}`;
}

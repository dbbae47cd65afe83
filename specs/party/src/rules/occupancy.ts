import { Chapter } from '@rulewright/spec';
import type { Cell, PartyParameters } from '../messages/index.js';
import type { PartyClause, PartyTrace } from '../shapes.js';
import { type Encounter, type Fighter, isHero, stands } from '../state/encounter.js';
import { sameCell } from '../state/grid.js';
import type { Play } from '../state/play.js';
import { allyFalls, fellInAnyWay } from './damage.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['movement'] });

export const exclusive = chapter.clause({
  id: 'occupancy.exclusive',
  title: 'Enemies and allies stand alone',
  text: () => 'An enemy or an ally shares its cell with nobody. A move that ends there is refused.',
  /** Whether it keeps these two off one cell. */
  rule: (a: Fighter, b: Fighter): boolean => !isHero(a) || !isHero(b),
  mistakes: { 'lets an ally share': (a, b) => a.team === 'ENEMY' || b.team === 'ENEMY' },
});

export const heroesShare = chapter.clause({
  id: 'occupancy.heroes-share',
  title: 'Heroes may share a cell',
  text: () => 'Heroes may share a cell with each other.',
  rule: (_hero: Fighter, _other: Fighter): boolean => true,
});

export const bodies = chapter.clause({
  id: 'occupancy.bodies',
  title: 'A knocked hero is in the way',
  echoOf: ['occupancy.cells'],
  origin: 'ruling',
  needs: ['knockout', 'rulings'],
  text: () => 'A knocked hero holds its cell.',
  /** Whether it holds its cell. */
  rule: (_knocked: Fighter): boolean => true,
});

export const remains = chapter.clause({
  id: 'occupancy.disabled',
  title: 'The disabled are not in the way',
  origin: 'ruling',
  needs: ['attacks', 'rulings'],
  text: () => 'A disabled entity frees its cell.',
  /** Whether it holds its cell. */
  rule: (_disabled: Fighter): boolean => false,
});

export const automaticMoves = chapter.clause({
  id: 'occupancy.automatic',
  title: 'The server keeps off taken cells too',
  needs: [['ai', 'timeout']],
  text: () => "The AI's moves and a timeout's obey the same rules of occupancy as a player's.",
  /** Whether the server may end a move on a cell. */
  rule: (aPlayerMay: boolean): boolean => aPlayerMay,
});

export const legalStart = chapter.clause({
  id: 'occupancy.start',
  title: 'No crowded start',
  echoOf: ['occupancy.exclusive'],
  text: () => 'An encounter never starts with two entities on a cell that they cannot share.',
  rule: (crowded: Fighter[]): boolean => crowded.length === 0,
});

export const occupiedCells = chapter.clause({
  id: 'occupancy.cells',
  title: 'The list of taken cells',
  text: () =>
    '`occupiedCells` has a key `x,y` for each taken cell. It is rebuilt when a turn starts, and ' +
    'may be stale until the next one does.',
  rule: ({ x, y }: Cell): string => `${x},${y}`,
  mistakes: { 'writes y before x': ({ x, y }) => `${y},${x}` },
});

const cellRuling = ({ health }: Fighter): typeof bodies =>
  health === 'disabled' ? remains : bodies;

const holdsCell = (trace: PartyTrace, one: Fighter): boolean =>
  stands(one) || trace.decide(cellRuling(one), one);

/** The ruling on which it depends whether a fallen entity holds its cell. */
export function rulingOnFallen(trace: PartyTrace, fallen: Fighter): PartyClause {
  return fellInAnyWay(trace, fallen) ? allyFalls : cellRuling(fallen);
}

function mayShare(trace: PartyTrace, a: Fighter, b: Fighter): boolean {
  return !trace.decide(exclusive, a, b) && trace.decide(heroesShare, a, b);
}

export function othersAt({ everyone }: Encounter, mover: Fighter, cell: Cell): Fighter[] {
  return everyone.filter((one) => one !== mover && sameCell(one.position, cell));
}

/** The clause that keeps an entity from stopping where these others are, if any does. */
export function blockedBy(
  trace: PartyTrace,
  mover: Fighter,
  others: Fighter[],
): PartyClause | undefined {
  const rivals = others.filter((one) => !mayShare(trace, one, mover));
  if (rivals.some(stands)) return exclusive;
  const body = rivals.find((one) => holdsCell(trace, one));
  return body && rulingOnFallen(trace, body);
}

/** Those who are on a cell that they cannot share. */
export function crowded(trace: PartyTrace, all: Fighter[]): Fighter[] {
  return all.filter((a) =>
    all.some((b) => a !== b && sameCell(a.position, b.position) && !mayShare(trace, a, b)),
  );
}

/** Those who hold their cells. */
export function holders({ encounter, trace }: Play): Fighter[] {
  return encounter.everyone.filter((one) => holdsCell(trace, one));
}

import { Chapter } from '@rulewright/spec';
import type { Encounter, Fighter } from '../state/encounter.js';
import { cellKey, sameCell } from '../state/grid.js';
import type { Play } from '../state/play.js';
import type { PartyClause } from '../shapes.js';
import type { Cell, PartyParameters } from '../messages/index.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['movement'] });

export const exclusive = chapter.clause({
  id: 'occupancy.exclusive',
  text: () => 'An enemy or an ally shares its cell with nobody. A move that ends there is refused.',
});

export const heroesShare = chapter.clause({
  id: 'occupancy.heroes-share',
  text: () => 'Heroes may share a cell with each other.',
});

export const bodies = chapter.clause({
  id: 'occupancy.bodies',
  origin: 'ruling',
  needs: ['attacks', 'rulings'],
  text: () => 'A knocked hero holds its cell, and a disabled entity frees it.',
});

export const automaticMoves = chapter.clause({
  id: 'occupancy.automatic',
  needs: [['ai', 'timeout']],
  text: () => "The AI's moves and a timeout's obey the same rules of occupancy as a player's.",
});

export const legalStart = chapter.clause({
  id: 'occupancy.start',
  text: () => 'An encounter never starts with two entities on a cell that they cannot share.',
});

export const occupiedCells = chapter.clause({
  id: 'occupancy.cells',
  text: () => '`occupiedCells` has a key `x,y` for each taken cell, rebuilt when a turn starts.',
});

export function mayShare(a: Pick<Fighter, 'team'>, b: Pick<Fighter, 'team'>): boolean {
  return a.team === 'PLAYER' && b.team === 'PLAYER';
}

export function othersAt(encounter: Encounter, mover: Fighter, cell: Cell): Fighter[] {
  return encounter.everyone.filter((one) => one !== mover && sameCell(one.position, cell));
}

/** The clause that keeps an entity from stopping on a cell, if any does. */
export function blockedBy(play: Play, mover: Fighter, cell: Cell): PartyClause | undefined {
  const rivals = othersAt(play.encounter, mover, cell).filter((one) => !mayShare(one, mover));
  if (rivals.some(({ health }) => health === 'standing')) return exclusive;
  // A hero may bleed out at any point of the step.
  const holds = (one: Fighter): boolean =>
    one.health !== 'disabled' && !play.shown(one)?.statuses.includes('DISABLED');
  return rivals.some(holds) ? bodies : undefined;
}

export function occupiedKeys({ everyone }: Encounter): string[] {
  const holders = everyone.filter(({ health }) => health !== 'disabled');
  return [...new Set(holders.map(({ position }) => cellKey(position)))].sort();
}

import { Chapter } from '@rulewright/spec';
import type { Cell, Item, PartyParameters, Range } from '../messages/index.js';
import { cellsIn } from '../state/grid.js';
import type { Play } from '../state/play.js';
import { type Conditions, REQUEST } from './acceptance.js';
import { requireRange } from './targets.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['items'] });
const origin = 'ruling';

export const itemRange = chapter.clause({
  id: 'item.range',
  title: 'An item has a range',
  text: () =>
    'An item is refused for a target or a cell beyond its range. Whatever that range is, it takes ' +
    'in all that is Close, and nothing beyond Far.',
  rule: (apart: number, reach: number): boolean => apart <= reach,
});

/** The sentence, the rule and the mistake of a clause that takes a range from a parameter. */
function reaching(
  what: string,
  parameter: (p: PartyParameters) => [name: string, range: Range],
): {
  text(p: PartyParameters): string;
  rule(p: PartyParameters): number;
  mistakes: Record<string, (p: PartyParameters) => number>;
} {
  const rule = (p: PartyParameters): number => cellsIn(parameter(p)[1], p);
  return {
    text: (p) => `${what} reaches \`${parameter(p)[0]}\` (${parameter(p)[1]}).`,
    rule,
    // On a grid, Close has to grow by a whole cell before it reaches any other.
    mistakes: { 'is too high': (p) => rule(p) + 1 },
  };
}

export const throwRange = chapter.clause({
  id: 'item.throw-range',
  title: 'The reach of a damage item',
  origin,
  needs: ['rulings'],
  ...reaching('A damage item', (p) => ['throwRange', p.throwRange]),
});

export const hazardRange = chapter.clause({
  id: 'item.hazard-range',
  title: 'The reach of a hazard',
  origin,
  needs: ['rulings'],
  ...reaching('A hazard', (p) =>
    p.hazardRange ? ['hazardRange', p.hazardRange] : ['throwRange', p.throwRange],
  ),
});

export const healRange = chapter.clause({
  id: 'item.heal-range',
  title: 'The reach of a healing item',
  origin,
  needs: ['rulings'],
  ...reaching('A healing item', (p) => ['supportRange', p.supportRange]),
});

export const reviveItemRange = chapter.clause({
  id: 'item.revive-range',
  title: 'The reach of a revive item',
  origin,
  needs: ['knockout', 'rulings'],
  ...reaching('A revive item', (p) =>
    p.reviveItemRange ? ['reviveItemRange', p.reviveItemRange] : ['supportRange', p.supportRange],
  ),
});

/** The ruling on the range of each kind of item. */
export const ITEM_RANGES = {
  DAMAGE: throwRange,
  HAZARD: hazardRange,
  HEAL: healRange,
  REVIVE: reviveItemRange,
};

/** Requires the cell at which an item is aimed to be in its range. */
export function requireItemRange(
  play: Play,
  attempt: Conditions,
  { effect }: Item,
  cells: [Cell, Cell],
): void {
  const { trace } = play;
  const ruling = ITEM_RANGES[effect];
  const bound = trace.applies(ruling);
  const reach = trace.free(ownReach, trace.decide(ruling), bound);
  trace.cite(itemRange, REQUEST);
  requireRange(play, attempt, cells, bound ? ruling : itemRange, reach, (apart) =>
    trace.decide(itemRange, apart, reach),
  );
}

/** An engine that no ruling binds gives an item any range from Close to Far. */
export const ownReach = (reach: number, _bound: boolean): number => reach;

import { Chapter } from '@rulewright/spec';
import type { Cell, Core, Unit } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import { byId, distance, offset } from '../state/geometry.js';
import type { Tick } from '../state/tick.js';
import { counted } from './counted.js';
import { removeUnit } from './destruction.js';
import { against } from './events/notices.js';

export const chapter = new Chapter<ArenaParameters>({
  needs: ['economy'],
  when: (p) => p.upkeep && p.upkeepHurtsUnits,
});

export const attrition = chapter.clause({
  id: 'economy.attrition',
  title: 'Unpaid upkeep hurts Units',
  echoOf: ['economy.upkeep'],
  text: () =>
    'Each resource of upkeep that a player cannot pay is 1 damage to a Unit, and none to the Core. ' +
    'One Unit takes all of it until it dies, and then the next does.',
  /** The damage to the Unit whose turn it is. */
  rule: (hp: number, unpaid: number): number => Math.min(hp, unpaid),
  mistakes: {
    'deals each Unit 1 damage': () => 1,
    'kills a Unit for any deficit': (hp) => hp,
    'stops at the first Unit': (_hp, unpaid) => unpaid,
  },
});

const farthestFirst =
  (measure: (a: Cell, b: Cell) => number, tie = byId) =>
  (units: Unit[], { position }: Core): Unit[] =>
    units.toSorted(
      (a, b) => measure(position, b.position) - measure(position, a.position) || tie(a, b),
    );

export const attritionOrder = chapter.clause({
  id: 'economy.attrition-order',
  title: 'The farthest Units suffer first',
  text: () =>
    'Unpaid upkeep hurts Units in order of their Manhattan distance from the Core, the farthest ' +
    'first, and of equals the one with the lowest UUID.',
  rule: farthestFirst(distance),
  mistakes: {
    'takes the nearest first': farthestFirst((a, b) => -distance(a, b)),
    'measures in a straight line': farthestFirst((a, b) => Math.hypot(...offset(a, b))),
    'takes the highest UUID of equals': farthestFirst(distance, (a, b) => byId(b, a)),
  },
});

export const attritionSpares = chapter.clause({
  id: 'economy.attrition-spares',
  title: 'The nearest Units are spared',
  text: (p) =>
    `Unpaid upkeep never hurts the ${counted(p.upkeepSparedUnits, 'Unit')} nearest the Core.`,
  rule: (p: ArenaParameters): number => p.upkeepSparedUnits,
  legal: () => ({
    'is too low':
      'The farthest suffer first, so a deficit gets as far as the nearest only in a fleet of 780 Units or more.',
  }),
});

export const attritionDeath = chapter.clause({
  id: 'economy.attrition-death',
  title: 'Upkeep can kill a Unit',
  echoOf: ['economy.upkeep', 'economy.attrition', 'economy.attrition-order'],
  text: () =>
    'A Unit that upkeep brings to 0 HP is removed before anything moves, and nobody gets ' +
    'participation. One that survives still acts.',
  rule: (unit: Unit): boolean => unit.hp === 0,
});

const sparedTie = chapter.openPoint({
  id: 'open.spared-tie',
  question: 'Several Units are equally far from the Core, and only some can be spared. Which?',
  readings: { highest: 'Those with the highest UUIDs.', lowest: 'Those with the lowest.' },
});

/** Deals a player's unpaid upkeep to their Units. */
export function wearDownFleet(core: Core, unpaid: number, tick: Tick, trace: ArenaTrace): void {
  const fleet = tick.board.unitsOf(core.owner_id);
  trace.cite(attrition, core.id, 'shield', 'hp', 'exists');
  for (const { id } of fleet) trace.cite(attritionOrder, id, 'hp');
  for (const [unit, damage] of victims(fleet, core, unpaid, trace)) {
    unit.hp = Math.max(0, unit.hp - damage);
    trace.cite(attritionSpares, unit.id);
    trace.cite(attrition, unit.id, 'hp');
    const values = { damage, hp: unit.hp };
    tick.tell(core.owner_id, against(unit, 'UNIT_DAMAGED', 'UPKEEP_DEFICIT', values));
    const dies = trace.decide(attritionDeath, unit);
    if (tick.actionOf(unit) !== 'WAIT') trace.cite(attritionDeath, unit.id, 'action');
    if (!dies) continue;
    trace.cite(attritionDeath, unit.id, 'exists');
    tick.noteChange(unit.position, { entity: unit, clause: attritionDeath });
    removeUnit(unit, false, tick, trace);
  }
}

/** The Units that are hurt, each with its damage. */
function victims(fleet: Unit[], core: Core, unpaid: number, trace: ArenaTrace): [Unit, number][] {
  const order = trace.decide(attritionOrder, fleet, core);
  const exposed = order.slice(0, Math.max(0, order.length - trace.decide(attritionSpares)));
  const hurt = share(exposed, unpaid, trace);

  const away = (unit: Unit): number => distance(core.position, unit.position);
  const [last] = exposed.slice(-1);
  const isTied = (unit: Unit): boolean => last !== undefined && away(unit) === away(last);
  const [tied, taken] = [order.filter(isTied), exposed.filter(isTied).length];
  const open = tied.length > taken && hurt.some(([unit]) => isTied(unit));
  if (!open || trace.choose(sparedTie, core.id) === 'highest') return hurt;
  return share([...exposed.filter((one) => !isTied(one)), ...tied.slice(-taken)], unpaid, trace);
}

function share(units: readonly Unit[], unpaid: number, trace: ArenaTrace): [Unit, number][] {
  const hurt: [Unit, number][] = [];
  let left = unpaid;
  for (const unit of units) {
    if (left <= 0) break;
    const damage = trace.decide(attrition, unit.hp, left);
    hurt.push([unit, damage]);
    left -= damage;
  }
  return hurt;
}

// What a proposal's rule can do to the board. Each verb sees to the deaths, drops and events that follow.
import type { Cell, Entity, EventBody, EventType, Unit } from '../messages/index.js';
import { added } from '../state/added.js';
import { friends } from '../state/move-graph.js';
import { maxHp, roleOf } from '../state/stats.js';
import type { Tick } from '../state/tick.js';
import { settleWounds } from './casualties.js';
import { WOUNDED } from './damage.js';
import { about } from './events/notices.js';
import { untouched } from './world.js';

const isThere = ({ board }: Tick, { id }: Entity): boolean => board.entities.has(id);

/** `CORE`, or the type of a Unit, which may be one that a proposal has added. */
export function typeOf(entity: Entity): string {
  return roleOf(entity);
}

/** Adds an attack to this Tick's combat, in which all damage is dealt at once. Call it before combat. */
export function attack(tick: Tick, attacker: Unit, victims: Entity[], damage: number): void {
  tick.trace.verb('attack', [damage]);
  const cells = victims.map(({ position }) => position);
  tick.attacks.push({ attacker, cells, victims, atStake: victims, damage });
  for (const { id } of victims) tick.trace.cite(untouched, id, ...WOUNDED);
}

/**
 * Damages an object at once, as combat does.
 * @param by - the object whose owner is credited with it
 */
export function hurt(tick: Tick, victim: Entity, damage: number, by?: Entity): void {
  tick.trace.verb('hurt', [damage]);
  if (damage <= 0 || !isThere(tick, victim)) return;
  const shares = new Map(by ? [[by.owner_id, damage]] : []);
  tick.trace.cite(untouched, victim.id, ...WOUNDED);
  settleWounds([{ victim, hits: 1, damage, shares }], tick, tick.trace);
}

/** Destroys an object, as a blow for all of its HP and shield does. */
export function fall(tick: Tick, victim: Entity, by?: Entity): void {
  hurt(tick, victim, victim.hp + (victim.kind === 'CORE' ? victim.shield : 0), by);
}

/** Gives an object HP, up to those of an unhurt one. */
export function heal(tick: Tick, entity: Entity, hp: number): void {
  tick.trace.verb('heal', [hp]);
  const healed = Math.min(entity.hp + hp, maxHp(roleOf(entity), tick.trace.parameters));
  if (healed <= entity.hp || !isThere(tick, entity)) return;
  entity.hp = healed;
  tick.trace.cite(untouched, entity.id, 'hp');
}

/** Puts an object on a cell, with any Beacon that it carries, and says whether there was room. */
export function move(tick: Tick, entity: Entity, cell: Cell): boolean {
  tick.trace.verb('move', cell);
  const { board, trace } = tick;
  const there = board.at(cell).filter((one) => one !== entity);
  const barred = board.isObstacle(cell) || (entity.kind === 'CORE' && board.isResource(cell));
  const hasRoom =
    there.length < trace.parameters.cellCapacity && there.every((one) => friends(one, entity));
  if (barred || !hasRoom || !isThere(tick, entity)) return false;
  board.move(entity, cell);
  trace.cite(untouched, entity.id, 'position');
  if (board.carrier() !== entity) return true;
  board.beacon.position = cell;
  trace.cite(untouched, 'Beacon', 'position');
  return true;
}

/** Takes resources from the store of an object's owner, and says whether it had enough. */
export function spend(tick: Tick, entity: Entity, resources: number): boolean {
  tick.trace.verb('spend', [resources]);
  const owner = tick.board.ownerOf(entity);
  if (owner.resources < resources) return false;
  owner.resources -= resources;
  tick.trace.cite(untouched, owner.id, 'resources');
  return true;
}

/**
 * Tells an object's owner of an event with that object as its actor.
 * @throws if no proposal has declared its type under `events`.
 */
export function tell(tick: Tick, actor: Entity, type: string, values?: EventBody['values']): void {
  tick.trace.verb('tell');
  if (!Object.hasOwn(added(tick.trace.parameters).events, type))
    throw new Error(`There is no event ${type}. Declare it under "events".`);
  tick.tell(actor.owner_id, about(actor, type as EventType, values && { values }));
  tick.trace.cite(untouched, actor.id, `${type} event`);
}

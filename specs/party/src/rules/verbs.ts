// What a proposal's rule can do in an encounter. Each verb sees to the knock-outs, the queue, the
// result and the log. It does nothing to an entity that has fallen, or once the encounter is over.
import type { Cell, CombatActionType } from '../messages/index.js';
import type { Action } from '../state/action.js';
import { isNewEvent } from '../state/added.js';
import { type Fighter, stands } from '../state/encounter.js';
import { distance } from '../state/grid.js';
import type { Play } from '../state/play.js';
import { attack as rollAttack } from './attacks.js';
import { land } from './damage.js';
import { record } from './log.js';
import { blockedBy, othersAt } from './occupancy.js';
import { untouched } from './state.js';
import { areHostile } from './targets.js';
import { RESOURCES } from './turns.js';

/** Who does something to whom, and how that is logged. */
export interface Deed {
  /** The entity that does it. */
  by: Fighter;
  /** The entity that it is done to. */
  to: Fighter;
  /** The type of its log entry, which a proposal has declared under `events`. */
  as: string;
}

/** The deed as an action to log, unless it comes too late. */
function actionOf({ encounter, trace }: Play, { by, to, as }: Deed): Action | undefined {
  if (!isNewEvent(as, trace.parameters))
    throw new Error(`There is no event ${as}. Declare it under "events".`);
  if (encounter.result || !stands(to)) return undefined;
  return { actor: by, type: as as CombatActionType, by: 'ai', targetId: to.id };
}

/** The standing foes of an entity within melee reach of a cell, which by default is its own. */
export function foesNear(play: Play, fighter: Fighter, cell = fighter.position): Fighter[] {
  const { encounter, trace } = play;
  return encounter.queue.filter(
    (one) =>
      areHostile(trace, fighter, one) &&
      distance(one.position, cell) <= trace.parameters.closeRange,
  );
}

/** Rolls a melee or ranged attack with the step's dice. It spends nothing. */
export function attack(play: Play, deed: Deed & { ranged?: boolean }): void {
  play.trace.verb('attack');
  const action = actionOf(play, deed);
  if (action) rollAttack(play, { ...action, ranged: deed.ranged }, deed.to);
}

/** Deals damage that needs no roll. */
export function hurt(play: Play, deed: Deed, damage: number): void {
  play.trace.verb('hurt', [damage]);
  const action = actionOf(play, deed);
  const blow = { hit: { value: true, bound: true }, damage: { value: damage, bound: true } };
  if (action && damage > 0) land(play, action, deed.to, blow, {});
}

/** Takes all of an entity's HP, so that a hero is knocked and a mob is out. */
export function fall(play: Play, deed: Deed): void {
  hurt(play, deed, deed.to.hp);
}

/** Gives a standing entity HP, up to its `maxHp`. */
export function heal(play: Play, deed: Deed, hp: number): void {
  play.trace.verb('heal', [hp]);
  const { to } = deed;
  if (!tell(play, deed)) return;
  to.hp = Math.min(to.sheet.maxHp, to.hp + Math.max(0, hp));
  play.trace.cite(untouched, to.id, 'hp');
}

/** Puts an entity on a cell, and says whether that was free for it. It spends nothing. */
export function move(play: Play, deed: Deed, { x, y }: Cell): boolean {
  play.trace.verb('move', [x, y]);
  const { encounter, trace } = play;
  const { to } = deed;
  const action = actionOf(play, deed);
  if (!action || blockedBy(trace, to, othersAt(encounter, to, { x, y }))) return false;
  record(play, action, { target: to, positionFrom: to.position, positionTo: { x, y } });
  to.position = { x, y };
  trace.cite(untouched, to.id, 'position');
  return true;
}

/** Spends some of the turn in hand, and says whether that was left. */
export function spend(
  { encounter: { resources, active }, trace }: Play,
  { action = false, bonusAction = false, movement = 0 },
): boolean {
  trace.verb('spend', [movement], Number.isFinite);
  const lacks =
    (action && !resources.actionAvailable) || (bonusAction && !resources.bonusActionAvailable);
  if (!active || lacks || movement > resources.moveRemaining) return false;
  resources.actionAvailable &&= !action;
  resources.bonusActionAvailable &&= !bonusAction;
  resources.moveRemaining -= movement;
  trace.cite(untouched, active.id, ...RESOURCES);
  return true;
}

/** Only logs a deed, and says whether it did. */
export function tell(play: Play, deed: Deed): boolean {
  play.trace.verb('tell');
  const action = actionOf(play, deed);
  if (action) record(play, action, { target: deed.to });
  return action !== undefined;
}

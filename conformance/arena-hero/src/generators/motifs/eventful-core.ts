import { type Core, type CoreAction, rules } from '@rulewright/spec-arena-hero';
import { DIRECTIONS } from '@rulewright/spec-arena-hero/toolkit';
import type { Scene } from '../scenes/scene.js';
import { attack } from './combat.js';
import { fillFleet } from './fill-fleet.js';
import { push } from './movement.js';

/** What can befall a Core before it acts. Each says whether it could be set up. */
const EVENTS: ((scene: Scene, core: Core) => boolean)[] = [
  (): boolean => true,
  (scene, core): boolean => attack(scene, core) !== undefined,
  (scene, core): boolean => {
    if (scene.p.migrationTicks > 1) push(scene, core, scene.dice.pick(DIRECTIONS));
    return core.move_direction !== undefined;
  },
  // Its store is empty when the upkeep is due, so only a deposit can pay for what it does.
  (scene, { owner_id }): boolean => {
    if (!scene.p.upkeep) return false;
    fillFleet(scene, owner_id, scene.p.upkeepTierSize);
    scene.funds.set(owner_id, 0);
    scene.starves = true;
    return true;
  },
];

const ACTIONS: CoreAction[] = [
  { type: 'REPAIR_SHIELD' },
  { type: 'HEAL' },
  { type: 'SPAWN', unit_type: 'WORKER' },
  { type: 'SELF_DESTRUCT' },
  { type: 'DROP_BEACON' },
];

/**
 * A Core that acts in a Tick in which something befalls it: any action with any event, whole or hurt,
 * with the Beacon or without. Motifs that are piled on each other seldom meet in one Core.
 */
export function eventfulCore(scene: Scene): void {
  const { dice, board } = scene;
  const owner = scene.newPlayer();
  const core = scene.home(owner);
  if (scene.has('beacon') && !scene.beaconPlaced && dice.chance(0.6)) {
    const carrier = dice.chance(0.6) ? core : scene.unit(owner, scene.vacant());
    board.beacon.carrier_id = (carrier ?? core).id;
    scene.beaconPlaced = true;
  }
  const cap = scene.shieldCap(owner);
  core.shield = dice.pick([cap, cap, 0, core.shield]);
  scene.funds.set(owner, scene.referee.decide(rules.price, 'WORKER', 0) + dice.between(0, 3));
  dice.shuffle(EVENTS).some((befall) => befall(scene, core));
  dice.shuffle(ACTIONS).some((action) => scene.act(core, { ...action }));
  if (!scene.starves && dice.chance(0.7)) return;
  const porter = scene.unit(owner, scene.goal(core), 'WORKER');
  if (porter) scene.load(porter);
  scene.act(porter, { type: 'DEPOSIT' });
}

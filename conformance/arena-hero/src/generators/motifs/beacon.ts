import type { Entity } from '@rulewright/spec-arena-hero';
import { DIRECTIONS, maxHp, neighbour, roleOf } from '@rulewright/spec-arena-hero/toolkit';
import type { Scene } from '../scenes/scene.js';
import { assault, attack, addKiller } from './combat.js';
import { reaper } from './economy.js';
import { push } from './movement.js';

/** Something that is in the scene already, or else something new. */
function someone(scene: Scene): Entity | undefined {
  const known = scene.dice.chance(0.6) && scene.dice.pickAny(scene.entities);
  return known || scene.body(scene.player(), scene.vacant());
}

/** The Beacon on the ground, with one or two objects that try to pick it up, from its cell or the next. */
export function beaconOnGround(scene: Scene): void {
  const first = someone(scene);
  if (!scene.has('beacon') || !first || scene.beaconPlaced) return;
  const { dice } = scene;
  const cell = dice.chance(0.85)
    ? scene.goal(first)
    : neighbour(first.position, dice.pick(DIRECTIONS));
  scene.board.beacon.position = cell;
  scene.beaconPlaced = true;
  const second = dice.chance(0.5) ? scene.body(first.owner_id, first.position) : undefined;
  for (const one of [first, second])
    scene.act(one, { type: dice.chance(0.9) ? 'PICKUP_BEACON' : 'DROP_BEACON' });
  if (dice.chance(0.15)) addKiller(scene, dice.pick([first, second, scene.home(first.owner_id)]));
}

/** One attack on an unhurt object. */
function wound(scene: Scene, victim: Entity): void {
  if (attack(scene, victim)) victim.hp = maxHp(roleOf(victim), scene.p);
}

/** A carried Beacon, with a raised shield, and lost in any of the ways that it can be. */
export function beaconCarried(scene: Scene): void {
  const carrier = someone(scene);
  if (!scene.has('beacon') || !carrier || scene.beaconPlaced) return;
  const { dice, p } = scene;
  scene.board.beacon.carrier_id = carrier.id;
  scene.beaconPlaced = true;
  const core = scene.home(carrier.owner_id, carrier.position, 4);
  const fate = dice.between(0, p.unitSelfDestruct ? 11 : 9);
  if (fate < 3) scene.act(carrier, { type: 'DROP_BEACON' });
  if (fate === 3) scene.act(carrier, { type: 'PICKUP_BEACON' });
  if (fate > 9) scene.act(carrier, { type: 'SELF_DESTRUCT' });
  if (fate === 4 || fate === 5 || dice.chance(0.1)) push(scene, carrier, dice.pick(DIRECTIONS));
  if (fate === 5 || fate === 6) addKiller(scene, carrier);
  if (fate === 8 || fate === 9) wound(scene, carrier);
  if (fate === 7) assault(scene, core);
  if (fate === 8 && dice.chance(0.5)) scene.act(core, { type: 'SELF_DESTRUCT' });
  if (fate !== 7 && !(carrier === core && (fate === 5 || fate === 6)) && dice.chance(0.75)) {
    core.shield = dice.pick([p.beaconShieldCap, dice.between(p.shieldCap, p.beaconShieldCap)]);
  }
  if (dice.chance(0.3)) for (let n = dice.pick([1, 1, 2, 3, 6]); n > 0; n--) attack(scene, core);
  if (dice.chance(0.45)) {
    const other = dice.chance(0.7)
      ? scene.body(carrier.owner_id, scene.goal(carrier))
      : someone(scene);
    scene.act(other, { type: dice.chance(0.75) ? 'PICKUP_BEACON' : 'DROP_BEACON' });
  }
}

/** A player who holds the Beacon, and makes use of it to repair near its cap and to harvest. */
export function beaconAtWork(scene: Scene): void {
  const { board, dice, p } = scene;
  const core = scene.home(board.carrier()?.owner_id ?? scene.player());
  const worker = reaper(scene, core.owner_id);
  if (!scene.beaconPlaced) board.beacon.carrier_id = dice.pick([core, worker ?? core]).id;
  scene.beaconPlaced = true;
  if (worker && dice.chance(0.4)) scene.pile(worker.position);
  if (!scene.act(core, { type: 'REPAIR_SHIELD' })) return;
  const cap = p.beaconShieldCap;
  core.shield = dice.pick([cap, Math.max(0, cap - 1), dice.between(p.shieldCap, cap)]);
  scene.funds.set(core.owner_id, dice.between(1, 3));
}

/** A Core with a full shield repairs, in the Tick in which one of its Units takes or drops the Beacon. */
export function repairAsBeaconPasses(scene: Scene): void {
  const { board, dice } = scene;
  const core = scene.home(scene.player());
  const bearer = scene.unit(core.owner_id, scene.vacant());
  if (!bearer || scene.beaconPlaced) return;
  const drops = dice.chance(0.5);
  Object.assign(board.beacon, { position: bearer.position }, drops && { carrier_id: bearer.id });
  scene.beaconPlaced = true;
  scene.act(bearer, { type: drops ? 'DROP_BEACON' : 'PICKUP_BEACON' });
  scene.act(core, { type: 'REPAIR_SHIELD' });
  core.shield = scene.p.shieldCap;
  scene.funds.set(core.owner_id, 1);
}

/** A Unit dies with the Beacon, in the combat that hits its Core's raised shield. */
export function carrierFallsUnderFire(scene: Scene): void {
  const { board, dice, p } = scene;
  const core = scene.home(scene.player());
  const carrier = scene.unit(core.owner_id, scene.vacant());
  if (!carrier || scene.beaconPlaced) return;
  board.beacon.carrier_id = carrier.id;
  scene.beaconPlaced = true;
  addKiller(scene, carrier);
  for (let n = dice.pick([1, 1, 2, 3, 6]); n > 0; n--) attack(scene, core);
  core.shield = dice.pick([p.beaconShieldCap, dice.between(p.shieldCap, p.beaconShieldCap)]);
}

export function beacon(scene: Scene): void {
  (scene.dice.chance(0.35) ? beaconOnGround : beaconCarried)(scene);
}

import { type Cell, type Core, rules } from '@rulewright/spec-arena-hero';
import {
  DIRECTIONS,
  neighbour,
  shieldCap,
  shifted,
  UNIT_TYPES,
} from '@rulewright/spec-arena-hero/toolkit';
import type { Scene } from '../scenes/scene.js';
import { assault, slay, toughen } from './combat.js';

/** A Core that is in the scene already, or else a new one. */
export function someCore(scene: Scene): Core {
  const known = scene.dice.chance(0.85) && scene.dice.pickAny(scene.board.livingCores());
  return known || scene.home(scene.player());
}

function capacityOf(scene: Scene, owner: string, fewer = 0): number {
  return Math.min(
    40,
    rules.storage.rule(Math.max(0, scene.board.population(owner) - fewer), scene.p),
  );
}

/** One or two Workers that harvest a point, a pile, both or neither. */
export function harvesters(scene: Scene): void {
  if (!scene.has('economy')) return;
  const { dice } = scene;
  const owner = scene.board.carrier()?.owner_id ?? scene.player();
  const cell = dice.chance(0.12) ? scene.home(owner).position : scene.vacant();
  if (dice.chance(0.75)) scene.point(cell);
  if (dice.chance(0.45)) scene.pile(cell);
  if (dice.chance(0.15)) scene.point(neighbour(cell, dice.pick(DIRECTIONS)));
  for (let n = dice.pick([1, 1, 2]); n > 0; n--) {
    const worker = scene.unit(owner, cell, 'WORKER');
    if (worker && dice.chance(0.7)) worker.cargo = 0;
    scene.act(worker, { type: 'HARVEST' });
  }
}

/** A Worker that deposits, on or beside a Core whose store is nearly full. */
export function depositor(scene: Scene): void {
  if (!scene.has('economy')) return;
  const { dice } = scene;
  const core = someCore(scene);
  const owner = dice.chance(0.92) ? core.owner_id : scene.player(core.owner_id);
  const cell = dice.chance(0.8)
    ? dice.pick([core.position, scene.goal(core)])
    : scene.near(core.position, 1);
  const worker = scene.unit(owner, cell, 'WORKER');
  if (worker && dice.chance(0.8)) scene.load(worker);
  scene.act(worker, { type: 'DEPOSIT' });
  if (dice.chance(0.3))
    for (let n = dice.between(1, 3); n > 0; n--) scene.unit(owner, scene.vacant());
  if (dice.chance(0.5)) scene.funds.set(owner, capacityOf(scene, owner) - dice.between(0, 2));
}

/** A Core that spawns, repairs or heals, with about as much as that costs. */
export function spender(scene: Scene, core: Core = someCore(scene)): void {
  if (!scene.has('economy')) return;
  const { dice, p, board } = scene;
  const owner = core.owner_id;
  const choice = dice.between(0, p.healing ? 9 : 7);
  let cost = 1;
  if (choice < 5) {
    const unit_type = dice.pick(UNIT_TYPES);
    scene.act(core, { type: 'SPAWN', unit_type });
    if (dice.chance(0.25)) scene.unit(owner, core.position);
    // A Ranger costs more than a Core with two Units can store.
    const price = (): number => rules.price.rule(unit_type, board.population(owner), p);
    for (let n = 0; n < 3 && price() > capacityOf(scene, owner) && dice.chance(0.9); n++) {
      scene.unit(owner, scene.vacant(core.position, 3));
    }
    cost = price();
  } else if (choice < 8) {
    scene.act(core, { type: 'REPAIR_SHIELD' });
    const cap = shieldCap(owner, board, p);
    if (dice.chance(0.6))
      core.shield = Math.max(0, dice.pick([cap, cap - 1, p.shieldCap, p.shieldCap - 1]));
  } else {
    scene.act(core, { type: 'HEAL' });
    cost = p.coreHp - core.hp;
  }
  const due = p.upkeep ? rules.upkeep.rule(board.population(owner), p) : 0;
  if (dice.chance(0.85))
    scene.funds.set(owner, due + cost + dice.pick([-2, -1, -1, 0, 0, 0, 1, 4]));
}

/** A Unit that asks to be healed, on its Core or off it, with funds for some of it. */
export function patient(scene: Scene): void {
  if (!scene.has('economy') || !scene.p.healing) return;
  const { dice } = scene;
  const core = someCore(scene);
  const cell = dice.chance(0.8)
    ? dice.pick([core.position, scene.goal(core)])
    : scene.near(core.position, 1);
  const unit = scene.unit(core.owner_id, cell, dice.pick(['VANGUARD', ...UNIT_TYPES]));
  if (unit && dice.chance(0.5)) unit.hp = 1;
  scene.act(unit, { type: 'HEAL' });
  if (dice.chance(0.7)) scene.funds.set(core.owner_id, dice.pick([0, 1, 2, 3, 4, 5, 6, 7]));
}

/** Units that die by their own hand or another's, while their Core's store is full. */
export function losses(scene: Scene): void {
  if (!scene.has('economy')) return;
  const { dice } = scene;
  const core = someCore(scene);
  const owner = core.owner_id;
  let cell = dice.chance(0.2) ? core.position : scene.vacant();
  const dying = dice.pick([1, 1, 2, 3]);
  for (let n = 0; n < dying; n++) {
    if (n > 0 && dice.chance(0.5)) cell = scene.vacant(cell);
    const unit = scene.unit(owner, cell, dice.pick(['WORKER', 'WORKER', 'RANGER']));
    if (dice.chance(0.25)) scene.pile(cell);
    if (dice.chance(0.15)) scene.point(cell);
    if (!(dice.chance(0.6) && scene.act(unit, { type: 'SELF_DESTRUCT' }))) slay(scene, unit);
  }
  for (let n = dice.between(0, 3); n > 0; n--) scene.unit(owner, scene.vacant(cell, 4));
  scene.funds.set(
    owner,
    capacityOf(scene, owner, dice.pick([0, 0, 1, dying])) + dice.between(-2, 1),
  );
}

export function suicide(scene: Scene): void {
  const core = someCore(scene);
  if (!scene.act(core, { type: 'SELF_DESTRUCT' })) return;
  for (let n = scene.dice.between(0, 2); n > 0; n--)
    scene.unit(core.owner_id, scene.near(core.position));
  if (scene.dice.chance(0.4)) assault(scene, core);
}

/** Fills a player's fleet up to a size, in a block away from the action. */
export function muster(scene: Scene, owner: string, population: number): void {
  const corner: Cell = [-4, 8 + 9 * [...scene.board.players.keys()].indexOf(owner)];
  for (let n = 0; scene.board.population(owner) < population && n < population * 2; n++) {
    const slot = Math.floor(n / scene.p.cellCapacity);
    scene.unit(owner, shifted(corner, [slot % 12, Math.floor(slot / 12)]));
  }
}

/** The populations on both sides of each step of upkeep and of price. */
function somePopulation({ dice, p }: Scene): number {
  const first = p.upkeep ? p.upkeepTierSize : p.priceThreshold;
  const step = p.upkeep ? p.upkeepTierSize : p.priceStep;
  const far = p.upkeep ? dice.between(2, 5) : dice.between(2, 19);
  const steps = dice.pick([0, 0, 0, 0, 0, 1, 1, 2, far]);
  return first + step * steps + dice.pick([-1, -1, 0, 0, 0, 1, dice.between(-5, 4)]);
}

/** A large fleet whose Core spends, starves or both, while its size changes. */
export function empire(scene: Scene): void {
  const { dice, p } = scene;
  const core = someCore(scene);
  const owner = core.owner_id;
  muster(scene, owner, somePopulation(scene));
  if (dice.chance(0.75)) spender(scene, core);
  const unit = dice.pickAny(scene.board.unitsOf(owner));
  if (dice.chance(0.3) && !(dice.chance(0.5) && scene.act(unit, { type: 'SELF_DESTRUCT' })))
    slay(scene, unit);
  if (!p.upkeep || dice.chance(0.4)) return;
  const due = rules.upkeep.rule(scene.board.population(owner), p);
  const paid = dice.pick([0, due, dice.between(0, due)]);
  scene.funds.set(owner, paid);
  toughen(scene, core, due - paid + dice.pick([-1, 0, 0, 1, 1, 2, 6]));
}

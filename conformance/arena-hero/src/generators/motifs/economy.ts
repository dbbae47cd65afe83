import { type Core, rules, type Unit } from '@rulewright/spec-arena-hero';
import {
  DIRECTIONS,
  leastOverflow,
  maxHp,
  neighbour,
  roleOf,
  UNIT_TYPES,
  unitTypes,
} from '@rulewright/spec-arena-hero/toolkit';
import type { Scene } from '../scenes/scene.js';
import { assault, addKiller } from './combat.js';
import { fillFleet } from './fill-fleet.js';

/** A Core that is in the scene already, or else a new one. */
export function someCore(scene: Scene): Core {
  const known = scene.dice.chance(0.85) && scene.dice.pickAny(scene.board.livingCores());
  return known || scene.home(scene.player());
}

function capacityOf(scene: Scene, owner: string, fewer = 0): number {
  const { p, board, referee } = scene;
  const capacity = referee.decide(rules.storage, Math.max(0, board.population(owner) - fewer));
  // Eight Units' worth, or plenty where there is no limit.
  return Math.min(capacity, p.storageLimit ? Math.max(p.storageFloor, 8 * p.storagePerUnit) : 40);
}

/** If a small fleet cannot overflow its store under these parameters, at times sets up one that can. */
function outgrowFloor(scene: Scene, owner: string): void {
  const { dice, p } = scene;
  const { population = 0, losses = 1 } = leastOverflow(p) ?? {};
  if ((population <= 3 && losses === 1) || !dice.chance(Math.min(0.5, 20 / population))) return;
  for (let n = 1; n <= losses; n++) {
    const unit = scene.unit(owner, [(n % 8) * 3 - 4, -5 - Math.floor(n / 8) * 3]);
    if (!scene.act(unit, { type: 'SELF_DESTRUCT' })) addKiller(scene, unit);
  }
  fillFleet(scene, owner, population + dice.between(0, 2));
  scene.funds.set(owner, p.storagePerUnit * scene.board.population(owner) - dice.between(0, 1));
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

/** A Worker that harvests a point, and can. */
export function reaper(scene: Scene, owner = scene.player()): Unit | undefined {
  const worker = scene.unit(owner, scene.vacant([0, 0], 3), 'WORKER');
  if (!worker) return undefined;
  worker.cargo = 0;
  scene.point(worker.position);
  scene.act(worker, { type: 'HARVEST' });
  return worker;
}

/** A Worker that deposits, on or beside a Core whose store is nearly full. */
export function depositor(scene: Scene, core: Core = someCore(scene)): void {
  if (!scene.has('economy')) return;
  const { dice } = scene;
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

/** A Core that is under way, cancels, or both, and is asked to take a cargo or to spawn. */
export function homeOnTheMove(scene: Scene): void {
  const { dice, p } = scene;
  const core = someCore(scene);
  const underWay = p.migrationTicks > 1 && dice.chance(0.6);
  if (underWay && !core.move_direction)
    Object.assign(core, { move_direction: dice.pick(DIRECTIONS), move_progress: 1 });
  if (underWay && dice.chance(0.4)) return recruiter(scene, core);
  if (!underWay || dice.chance(0.3)) scene.act(core, { type: 'CANCEL_MOVE' });
  const worker = scene.unit(core.owner_id, core.position, 'WORKER');
  if (worker) scene.load(worker);
  scene.act(worker, { type: 'DEPOSIT' });
  scene.funds.set(core.owner_id, 0);
}

/** A Core that spawns, repairs or heals, with about as much as that costs. */
export function spender(scene: Scene, core: Core = someCore(scene)): void {
  if (!scene.has('economy')) return;
  const { dice, p, board } = scene;
  const owner = core.owner_id;
  const choice = dice.between(0, p.healing ? 9 : 7);
  let cost = 1;
  if (choice < 5) {
    const unit_type = dice.pick(unitTypes(scene.p));
    scene.act(core, { type: 'SPAWN', unit_type });
    if (dice.chance(0.25)) scene.unit(owner, core.position);
    // A Ranger costs more than a Core with two Units can store.
    const price = (): number =>
      scene.referee.decide(rules.price, unit_type, board.population(owner));
    for (let n = 0; n < 3 && price() > capacityOf(scene, owner) && dice.chance(0.9); n++) {
      scene.unit(owner, scene.vacant(core.position, 3));
    }
    cost = price();
  } else if (choice < 8) {
    scene.act(core, { type: 'REPAIR_SHIELD' });
    const cap = scene.shieldCap(owner);
    if (dice.chance(0.6))
      core.shield = Math.max(0, dice.pick([cap, cap - 1, p.shieldCap, p.shieldCap - 1]));
  } else {
    scene.act(core, { type: 'HEAL' });
    cost = p.coreHp - core.hp;
  }
  const due = p.upkeep ? scene.referee.decide(rules.upkeep, board.population(owner)) : 0;
  if (dice.chance(0.85))
    scene.funds.set(owner, due + cost + dice.pick([-2, -1, -1, 0, 0, 0, 1, 4]));
}

/** A Core that spawns a Worker, and can pay for it. */
export function recruiter(scene: Scene, core: Core = someCore(scene)): void {
  if (!scene.has('economy')) return;
  const { board, referee } = scene;
  scene.act(core, { type: 'SPAWN', unit_type: 'WORKER' });
  const price = referee.decide(rules.price, 'WORKER', board.population(core.owner_id));
  scene.funds.set(core.owner_id, price);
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

/** Units that die by self-destruction or an attack, while their Core's store is full. */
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
    if (!(dice.chance(0.6) && scene.act(unit, { type: 'SELF_DESTRUCT' }))) addKiller(scene, unit);
  }
  for (let n = dice.between(0, 3); n > 0; n--) scene.unit(owner, scene.vacant(cell, 4));
  scene.funds.set(
    owner,
    capacityOf(scene, owner, dice.pick([0, 0, 1, dying])) + dice.between(-2, 1),
  );
  outgrowFloor(scene, owner);
}

/** A player whose inventory is from before the storage limit, and above it. */
export function hoard(scene: Scene): void {
  const { dice, p } = scene;
  const owner = someCore(scene).owner_id;
  if (p.upkeep && dice.chance(0.15)) fillFleet(scene, owner, p.upkeepTierSize);
  scene.excess.set(owner, dice.pick([1, 1, 2, 15, 1000]));
}

/** An idle Unit, which may be in someone's way, destroys itself. */
export function sacrifice(scene: Scene): void {
  const idle = scene.entities.filter(({ kind, id }) => kind === 'UNIT' && !scene.actions.has(id));
  scene.act(scene.dice.pickAny(idle), { type: 'SELF_DESTRUCT' });
}

export function selfDestruction(scene: Scene): void {
  const core = someCore(scene);
  if (!scene.act(core, { type: 'SELF_DESTRUCT' })) return;
  for (let n = scene.dice.between(0, 2); n > 0; n--)
    scene.unit(core.owner_id, scene.near(core.position));
  if (scene.dice.chance(0.4)) assault(scene, core);
}

/** A Core and the Unit on its cell both heal, on funds that are too little for both. */
export function sickbay(scene: Scene): void {
  const { dice, p } = scene;
  if (!p.healing) return sharedFunds(scene);
  const core = someCore(scene);
  const mate = scene.unit(core.owner_id, scene.goal(core), 'VANGUARD');
  for (const one of mate ? [core, mate] : [core]) {
    one.hp = dice.between(1, Math.max(1, maxHp(roleOf(one), p) - 1));
    scene.act(one, { type: 'HEAL' });
  }
  scene.funds.set(core.owner_id, dice.between(1, 2));
}

/** A Core whose store is nearly full spawns, in the Tick in which its fleet wins up to three rich prizes. */
export function plunder(scene: Scene): void {
  const { dice, p } = scene;
  const owner = scene.newPlayer();
  const victims = Array.from({ length: dice.between(1, 3) }, () => scene.newPlayer());
  const core = scene.home(owner, [-6, 0], 1);
  for (const [n, id] of victims.entries()) addKiller(scene, scene.home(id, [n * 8, 0], 1), owner);
  for (const id of [owner, ...victims]) {
    for (let n = dice.between(1, 3); n > 0; n--) scene.unit(id, scene.vacant([0, 6]));
    scene.funds.set(id, capacityOf(scene, id) - dice.between(0, p.storagePerUnit));
  }
  scene.act(core, { type: 'SPAWN', unit_type: dice.pick(unitTypes(scene.p)) });
}

/** A Core and the Unit on its cell both act, on funds that may not be enough for both. */
export function sharedFunds(scene: Scene): void {
  const { dice, p } = scene;
  const core = someCore(scene);
  const owner = core.owner_id;
  const heals = p.healing && dice.chance(0.6);
  const mate = scene.unit(owner, scene.goal(core), heals ? 'VANGUARD' : 'WORKER');
  if (mate && !heals) scene.load(mate);
  if (mate && heals) mate.hp = dice.between(1, mate.hp);
  scene.act(mate, { type: heals ? 'HEAL' : 'DEPOSIT' });
  Object.assign(core, { hp: dice.between(1, core.hp), shield: dice.between(0, core.shield) });
  const type = dice.pick(['REPAIR_SHIELD', p.healing ? 'HEAL' : 'REPAIR_SHIELD', 'SPAWN'] as const);
  scene.act(core, type === 'SPAWN' ? { type, unit_type: 'WORKER' } : { type });
  scene.funds.set(
    owner,
    type === 'SPAWN' ? p.workerPrice : dice.pick(heals ? [1, 1, 2, 3, 4] : [0, 0, 1]),
  );
  if (type === 'SPAWN' && dice.chance(0.7)) addKiller(scene, mate);
}

import { type Core, rules } from '@rulewright/spec-arena-hero';
import { UNIT_TYPES } from '@rulewright/spec-arena-hero/toolkit';
import type { Scene } from '../scenes/scene.js';
import { addKiller, attack, setToughness } from './combat.js';
import { depositor, recruiter, someCore, spender } from './economy.js';
import { fillFleet } from './fill-fleet.js';

/** How many Units beyond the first step of upkeep or of price the later ones are tried. */
const FARTHEST_STEP = 100;

/** A population on either side of one of the steps of upkeep or of price. */
function atAStep({ dice }: Scene, first: number, size: number, steps: number[]): number {
  const step = Math.min(dice.pick(steps), Math.ceil(FARTHEST_STEP / size));
  return first + size * step + dice.pick([-1, -1, 0, 0, 0, 0, 1, dice.between(-4, 4)]);
}

/** One Unit of a fleet dies in this Tick, by self-destruction or an attack. */
function loseOne(scene: Scene, { owner_id }: Core): void {
  const unit = scene.dice.pickAny(scene.board.unitsOf(owner_id));
  if (!(scene.dice.chance(0.5) && scene.act(unit, { type: 'SELF_DESTRUCT' })))
    addKiller(scene, unit);
}

/** A large fleet whose Core spawns, mostly with enough to pay. */
export function prices(scene: Scene): void {
  const { dice, p } = scene;
  const core = someCore(scene);
  const owner = core.owner_id;
  const steps = p.risingPrices ? [0, 0, 0, 0, 1, 1, 2, 2, 3, 4, 5, dice.between(6, 19)] : [0, 0, 1];
  fillFleet(scene, owner, atAStep(scene, p.priceThreshold, p.priceStep, steps));
  const unit_type = dice.pick(['WORKER', ...UNIT_TYPES] as const);
  const price = scene.referee.decide(rules.price, unit_type, scene.board.population(owner));
  scene.act(core, { type: 'SPAWN', unit_type });
  scene.funds.set(owner, dice.pick([price - 1, price, price + 1, price * 2, price * 2]));
  if (dice.chance(0.3)) loseOne(scene, core);
}

/** A large fleet whose Core can pay its upkeep, or some of it, and may die of the rest. */
export function upkeep(scene: Scene): void {
  const { dice, p } = scene;
  const core = someCore(scene);
  const owner = core.owner_id;
  if (scene.has('combat') && dice.chance(0.3))
    attack(scene, scene.home(scene.player(owner)), owner);
  fillFleet(
    scene,
    owner,
    atAStep(scene, p.upkeepTierSize, p.upkeepTierSize, [
      0,
      0,
      0,
      0,
      1,
      1,
      1,
      2,
      dice.between(3, 5),
    ]),
  );
  if (dice.chance(0.3)) spender(scene, core);
  if (dice.chance(0.3)) depositor(scene, core);
  if (dice.chance(0.15)) loseOne(scene, core);
  if (scene.has('beacon') && !scene.beaconPlaced && dice.chance(0.3)) {
    scene.board.beacon.carrier_id = dice.pick([core, ...scene.board.unitsOf(owner).slice(0, 2)]).id;
    scene.beaconPlaced = true;
  }
  const due = scene.referee.decide(rules.upkeep, scene.board.population(owner));
  const paid = dice.pick([0, 0, due - 1, due, due + 3, dice.between(0, due)]);
  scene.funds.set(owner, paid);
  scene.starves = true;
  if (dice.chance(0.7)) setToughness(scene, core, due - paid + dice.pick([-1, 0, 0, 0, 1, 2]));
}

/** A fleet that crosses the first step of upkeep in this Tick, by a spawn or by a loss. */
export function crossing(scene: Scene): void {
  const { dice, p, board, referee } = scene;
  const core = someCore(scene);
  const grows = dice.chance(0.35);
  fillFleet(scene, core.owner_id, p.upkeepTierSize + (grows ? -1 : dice.between(0, 1)));
  if (grows) return recruiter(scene, core);
  loseOne(scene, core);
  const due = referee.decide(rules.upkeep, board.population(core.owner_id));
  // A full store that the loss makes overflow must still pay.
  scene.funds.set(
    core.owner_id,
    dice.chance(0.5) ? due : p.storagePerUnit * (p.upkeepTierSize + 1),
  );
}

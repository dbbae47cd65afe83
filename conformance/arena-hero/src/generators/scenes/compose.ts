import { copyOf, type Dice, type Referee } from '@rulewright/spec';
import {
  type Arena,
  type Cell,
  type Input,
  type Plan,
  rules,
  type Submission,
} from '@rulewright/spec-arena-hero';
import { withExtraPlans } from '../motifs/plans.js';
import { fillChunks } from './full-chunks.js';
import { SYMMETRIES, turn } from './inputs.js';
import { aliasTarget, place } from './placement.js';
import { Scene } from './scene.js';
import { isValidAsBuilt, LAST_TICK, limits, dropImpossible } from './validity.js';

/** Adds something to a scene. */
export type Motif = (scene: Scene) => void;

/** Scenes are valid by construction, but one can be too large for a finite world. */
const TRIES = 1000;

/** A population that few scenes reach, apart from those about large fleets. */
const COMMON_FLEET = 12;

/** Rising prices outgrow the safe integers, within which all inventories together must stay. */
const RICHEST = 2 ** 48;

const TICKS = [1, 2, 3, 19, 10_583, 2 ** 16 - 1, 2 ** 31 - 2, 2 ** 32 - 1, LAST_TICK - 16];

/**
 * A valid input with a motif in it, turned any way and put anywhere.
 * @param extraPlansChance - how likely Manual, replaced and invalid plans are, where the engine claims them
 */
export function compose(
  motif: Motif,
  dice: Dice,
  referee: Referee<Arena>,
  extraPlansChance = 0.03,
): Input {
  for (let tries = 0; tries < TRIES; tries++) {
    const scene = new Scene(dice, referee);
    motif(scene);
    const input = settle(scene, extraPlansChance);
    if (!scene.pinned) {
      place(turn(input, dice.pick(SYMMETRIES)), dice, referee);
      if (scene.aliased) aliasTarget(input, dice);
      const refills = referee.decide(rules.refillPeriod, input.world.tick) || scene.atQuota;
      if (refills && scene.has('refill')) fillChunks(input, dice, referee);
    }
    if (!scene.beaconPlaced && dice.chance(0.6)) input.world.beacon.position = [0, 0];
    dropImpossible(input, referee);
    if (isValidAsBuilt(input, referee)) return input;
  }
  throw new Error('No valid scene could be built under these parameters.');
}

/** Fills in what the motifs left open, and writes the plans. */
function settle(scene: Scene, extraPlansChance: number): Input {
  const { board, dice } = scene;
  const tick = someTick(scene);
  const [centre = [0, 0] as Cell] = scene.entities.map(({ position }) => position);
  for (const player of board.players.values()) {
    const wait = scene.waiting.get(player.id);
    if (wait !== undefined) {
      player.respawn_at_tick = tick + wait;
      continue;
    }
    const core = scene.home(player.id, centre, dice.pick([2, 4, 9]));
    core.shield = Math.min(core.shield, scene.shieldCap(player.id));
    if (!scene.has('economy')) continue;
    const room = scene.referee.decide(rules.storage, board.population(player.id));
    const full = Math.min(room, 5000);
    const wanted =
      scene.funds.get(player.id) ?? dice.pick([0, 1, dice.between(0, 15), full - 1, full]);
    player.resources = Math.max(0, Math.min(room, RICHEST, wanted + allowance(scene, player.id)));
    const excess = scene.excess.get(player.id);
    if (excess) player.resources = room + excess;
  }
  const [min, max] = limits(scene.referee);
  // A Beacon that nobody reaches for must change nothing, even on a cell that someone moves to.
  const passer = dice.chance(0.4) && dice.pickAny(scene.entities);
  const anywhere = scene.pinned ? [0, 0] : passer ? scene.goal(passer) : scene.near(centre, 4);
  board.beacon.position =
    board.carrier()?.position ??
    (scene.beaconPlaced
      ? board.beacon.position
      : (anywhere.map((c) => Math.max(min, Math.min(max, c))) as Cell));
  return submit(scene, tick, extraPlansChance);
}

/** Where even small fleets pay upkeep, most are given it, or few Cores would live to act. */
function allowance({ p, dice, board, referee, starves }: Scene, player: string): number {
  if (!p.upkeep || p.upkeepTierSize >= COMMON_FLEET || starves || dice.chance(0.2)) return 0;
  return referee.decide(rules.upkeep, board.population(player));
}

/** The scene's world and actions as an input, with every list in an order of its own. */
export function submit(scene: Scene, tick: number, extraPlansChance: number): Input {
  const { dice } = scene;
  const world = scene.board.toWorld(tick);
  world.objects = dice.shuffle(world.objects);
  world.players = dice.shuffle(world.players);
  world.resources = dice.shuffle(world.resources);
  const regular = dice.shuffle(world.players).flatMap(({ id }) => planOf(id, tick, scene));
  const hasExtraPlans = scene.has('plans') && dice.chance(extraPlansChance);
  // Extra plans share action objects with the others. Each needs its own, to be moved and turned once.
  return { world, plans: hasExtraPlans ? copyOf(withExtraPlans(regular, tick, scene)) : regular };
}

function planOf(player_id: string, tick: number, scene: Scene): Submission[] {
  const { board, dice, actions } = scene;
  const core = board.coreOf(player_id);
  if (!core) return [];
  const units = dice.shuffle(board.unitsOf(player_id));
  for (const idle of [core, ...units]) if (dice.chance(0.1)) scene.act(idle, { type: 'WAIT' });
  const entries = units.filter(({ id }) => actions.has(id)).map(({ id }) => [id, actions.get(id)]);
  const plan = {
    tick,
    ...((entries.length > 0 || dice.chance(0.5)) && {
      unit_actions: Object.fromEntries(entries) as unknown,
    }),
    ...(actions.has(core.id) && { core_action: actions.get(core.id) }),
  } as Plan;
  const silent = entries.length === 0 && !plan.core_action && dice.chance(0.6);
  return silent ? [] : [{ player_id, source: 'AGENT', plan }];
}

function someTick({ dice, p, refills, referee }: Scene): number {
  let tick = dice.pick(TICKS) + dice.between(0, 3);
  const allowed = referee.features.has('refill');
  const wanted = allowed && (refills || dice.chance(0.08));
  for (let n = 0; n < p.refillPeriod && referee.decide(rules.refillPeriod, tick) !== wanted; n++)
    tick++;
  return tick;
}

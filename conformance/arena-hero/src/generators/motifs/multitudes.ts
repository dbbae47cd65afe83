import type { Cell } from '@rulewright/spec-arena-hero';
import { DIRECTIONS, shifted, STEPS, surrounding } from '@rulewright/spec-arena-hero/toolkit';
import { directionOf } from '../scenes/inputs.js';
import type { Scene } from '../scenes/scene.js';
import { addKiller, attack, fire, setToughness } from './combat.js';
import { recruiter } from './economy.js';
import { options } from './improvise.js';

// A real world has more of everything than a scene needs. These have it too, since engines keep
// players in bit sets, attackers in short arrays and orders in buffers.

/** Many players, each with a Core and a Unit. Several lose their Cores, spawn or return at once. */
export function manyPlayers(scene: Scene): void {
  const { dice } = scene;
  const count = dice.pick([5, 6, 9, 9, 11, 17, 34]);
  const players = Array.from({ length: count }, () => scene.newPlayer());
  const [raider = ''] = players;
  for (const [n, owner] of players.entries()) {
    // An earlier player's motif may have given this one an object, and then it cannot be waiting.
    const isAbsent = scene.entities.every(({ owner_id }) => owner_id !== owner);
    if (n > 0 && scene.has('respawn') && dice.chance(2 / count) && isAbsent) {
      scene.waiting.set(owner, 0);
      continue;
    }
    const core = scene.home(owner, [(n % 6) * 7, Math.floor(n / 6) * 7], 1);
    const unit = scene.unit(owner, scene.vacant(core.position, 1));
    if (unit) dice.shuffle(options(scene, unit)).some((one) => scene.act(unit, one));
    if (n > 0 && dice.chance(3 / count)) addKiller(scene, core, raider);
    else if (dice.chance(0.3)) attack(scene, unit ?? core, players[n - 1] ?? players[1]);
    if (dice.chance(0.4)) recruiter(scene, core);
  }
  scene.funds.set(raider, 0);
}

/** One object under fire from every cell that can reach it, by one player or by many. */
export function barrage(scene: Scene): void {
  const { dice, p } = scene;
  const owner = scene.newPlayer();
  const victim = dice.chance(0.7) ? scene.home(owner, [0, 0], 0) : scene.body(owner, [0, 0]);
  if (!victim) return;
  const players = Array.from({ length: dice.pick([1, 2, 4, 5, 8]) }, () => scene.newPlayer());
  const lines = p.diagonalShots ? surrounding([0, 0]) : Object.values(STEPS);
  const share = dice.pick([0.4, 0.7, 1]);
  const ranges = (): number[] =>
    p.piercingShots
      ? Array.from({ length: Math.min(p.shotRange, 3) }, (_, n) => n + 1)
      : [dice.between(1, p.shotRange)];
  const posts = lines.flatMap((line) =>
    ranges().map((steps): Cell => shifted(victim.position, line, steps)),
  );
  let hits = 0;
  for (const [n, post] of dice.shuffle(posts).entries()) {
    const side = players[n % players.length] as string;
    const direction = directionOf(post, victim.position);
    for (let mates = dice.chance(share) ? dice.between(1, 2) : 0; mates > 0; mates--, hits++) {
      if (!direction || dice.chance(0.4))
        fire(scene, scene.unit(side, post, 'RANGER'), victim.position, victim.id);
      else scene.act(scene.unit(side, post, 'VANGUARD'), { type: 'SWEEP', direction });
    }
  }
  if (victim.kind === 'CORE' && scene.has('beacon') && !scene.beaconPlaced && dice.chance(0.4)) {
    scene.board.beacon.carrier_id = victim.id;
    scene.beaconPlaced = true;
  }
  setToughness(scene, victim, hits + dice.pick([0, 1]));
}

/** A large fleet in which every Unit has an order. Those that march all go one way, and so none is held up. */
export function host(scene: Scene): void {
  const { dice } = scene;
  const owner = scene.newPlayer();
  const core = scene.home(owner, [-4, -4], 1);
  const way = dice.pick(DIRECTIONS);
  for (let n = dice.pick([18, 26, 35, 35, 80, 80, 140]); n > 0; n--) {
    const unit = scene.unit(owner, [n % 12, Math.floor(n / 12)]);
    if (!unit || (dice.chance(0.9) && scene.act(unit, { type: 'MOVE', direction: way }))) continue;
    if (dice.chance(0.3)) scene.point(unit.position);
    const others = options(scene, unit).filter(({ type }) => type !== 'MOVE');
    dice.shuffle(others).some((one) => scene.act(unit, one));
  }
  if (dice.chance(0.3)) addKiller(scene, core);
}

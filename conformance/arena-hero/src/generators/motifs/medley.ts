import { DIRECTIONS, neighbour } from '@rulewright/spec-arena-hero/toolkit';
import type { Motif } from '../scenes/compose.js';
import type { Scene } from '../scenes/scene.js';
import { beaconAtWork, beaconOnGround } from './beacon.js';
import { downfall, fire, shotWithOneFlaw } from './combat.js';
import {
  depositor,
  harvesters,
  losses,
  reaper,
  selfDestruction,
  sharedFunds,
  someCore,
} from './economy.js';
import { prices } from './fleets.js';
import { chain, headOn, loop, migrant } from './movement.js';
import { waitingPlayers } from './terrain.js';

/** A sweep and a shot at their own side. */
function friendlyFire(scene: Scene): void {
  const owner = scene.player();
  const friend = scene.body(owner, scene.vacant([0, 0], 4));
  if (!friend) return;
  const { id, position } = friend;
  const vanguard = scene.unit(owner, neighbour(position, 'UP'), 'VANGUARD');
  scene.act(vanguard, { type: 'SWEEP', direction: 'DOWN' });
  fire(scene, scene.unit(owner, neighbour(position, 'LEFT'), 'RANGER'), position, id);
}

/** A Worker that deposits into a Core which is under way, or has just given that up. */
function homeOnTheMove(scene: Scene): void {
  const { dice, p } = scene;
  const core = someCore(scene);
  if (p.migrationTicks > 1 && !core.move_direction)
    Object.assign(core, { move_direction: dice.pick(DIRECTIONS), move_progress: 1 });
  if (dice.chance(0.3)) scene.act(core, { type: 'CANCEL_MOVE' });
  depositor(scene, core);
}

/** The situations that are rarest in other scenes, each with the features that it needs. */
const PARTS: [Motif, ...needs: string[]][] = [
  [friendlyFire, 'combat'],
  [shotWithOneFlaw, 'combat'],
  [downfall, 'combat'],
  [chain, 'movement'],
  [loop, 'movement'],
  [headOn, 'movement'],
  [migrant, 'migration'],
  [homeOnTheMove, 'migration', 'economy'],
  [beaconOnGround, 'beacon'],
  [beaconAtWork, 'beacon', 'economy'],
  [harvesters, 'economy'],
  [sharedFunds, 'economy'],
  [losses, 'economy'],
  [selfDestruction, 'economy'],
  [(scene): void => void (scene.dice.chance(0.5) && prices(scene)), 'economy'],
  [waitingPlayers, 'respawn'],
  [
    (scene): void => {
      reaper(scene);
      scene.refills = true;
    },
    'refill',
  ],
];

/** Half of all that can happen in a Tick, at once, as in a world with many players. */
export function medley(scene: Scene): void {
  const possible = PARTS.filter(([, ...needs]) => needs.every((one) => scene.has(one)));
  const chosen = scene.dice.shuffle(possible).slice(0, Math.ceil(possible.length / 2));
  for (const [motif] of chosen) motif(scene);
}

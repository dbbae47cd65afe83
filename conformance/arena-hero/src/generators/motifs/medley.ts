import { neighbour } from '@rulewright/spec-arena-hero/toolkit';
import type { Motif } from '../scenes/compose.js';
import type { Scene } from '../scenes/scene.js';
import { beaconAtWork, beaconOnGround } from './beacon.js';
import { downfall, fire, shotWithOneFlaw } from './combat.js';
import {
  homeOnTheMove,
  harvesters,
  losses,
  reaper,
  selfDestruction,
  sharedFunds,
} from './economy.js';
import { prices, upkeep } from './fleets.js';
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

/** At times, a fleet that is large enough to raise prices or to owe upkeep. */
function largeFleet(scene: Scene): void {
  if (scene.dice.chance(0.5)) (scene.p.upkeep ? upkeep : prices)(scene);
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
  [largeFleet, 'economy'],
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

import type { Motif } from '../scenes/compose.js';
import type { Scene } from '../scenes/scene.js';
import { beacon } from './beacon.js';
import {
  assault,
  downfall,
  duel,
  lastStand,
  shotAtItsLimits,
  shotsAtAPair,
  siege,
  skirmish,
  sweepAmongBodies,
} from './combat.js';
import {
  depositor,
  harvesters,
  losses,
  patient,
  sacrifice,
  someCore,
  spender,
  selfDestruction,
} from './economy.js';
import { crowd, improvise } from './improvise.js';
import { chain, crossroads, loop, migrant, addMover, crowdedMoves, relay } from './movement.js';
import { scenery, sightlines, waitingPlayers } from './terrain.js';

/** One of these motifs. */
export function anyOf(...motifs: Motif[]): Motif {
  return (scene) => scene.dice.pick(motifs)(scene);
}

/** These motifs, one on top of the other. */
export function allOf(...motifs: Motif[]): Motif {
  return (scene) => motifs.forEach((motif) => motif(scene));
}

/** A motif, some of the time. */
export function maybe(probability: number, motif: Motif): Motif {
  return (scene) => (scene.dice.chance(probability) ? motif(scene) : undefined);
}

/** A motif, for an engine that has the feature. */
export function given(feature: string, motif: Motif): Motif {
  return (scene) => (scene.has(feature) ? motif(scene) : undefined);
}

export const fighting = anyOf(
  sweepAmongBodies,
  shotAtItsLimits,
  shotsAtAPair,
  skirmish,
  siege,
  duel,
  lastStand,
  downfall,
);
export const moving = anyOf(chain, loop, crossroads, crowdedMoves, relay);
export const trading = anyOf(harvesters, depositor, spender, spender, patient, losses);

/** An attack on something that is in the scene. */
export const underFire: Motif = (scene) => void assault(scene, scene.dice.pickAny(scene.entities));
export const coreUnderFire: Motif = given(
  'combat',
  (scene) => void assault(scene, someCore(scene)),
);

const TWISTS: [string, Motif][] = [
  ['combat', underFire],
  ['combat', lastStand],
  ['movement', addMover],
  ['movement', addMover],
  ['migration', migrant],
  ['beacon', beacon],
  ['economy', trading],
  ['economy', anyOf(trading, selfDestruction, sacrifice)],
];

/** Brings other phases to bear on what is there. Most scenes get little, and so stay small. */
export function twists(scene: Scene): void {
  const { dice } = scene;
  const possible = TWISTS.filter(([feature]) => scene.has(feature));
  for (let n = dice.pick([0, 0, 0, 1, 1, 2, 3]); n > 0; n--) dice.pickAny(possible)?.[1](scene);
  if (dice.chance(0.08)) scenery(scene);
  if (dice.chance(0.08)) improvise(scene, 0.5);
  if (dice.chance(0.02)) waitingPlayers(scene);
}

const THEMES: [string, Motif][] = [
  ['combat', fighting],
  ['combat', fighting],
  ['movement', moving],
  ['migration', migrant],
  ['beacon', beacon],
  ['economy', trading],
  ['views', sightlines],
];

/** Any theme of the features under test. */
export function anything(scene: Scene): void {
  const possible = THEMES.filter(([feature]) => scene.has(feature)).map(([, motif]) => motif);
  scene.dice.pick([...possible, crowd])(scene);
  twists(scene);
}

import type { CaseGenerator, Need } from '@rulewright/spec';
import type { Arena } from '@rulewright/spec-arena-hero';
import { playOn, spoilChoice } from './follow-ups.js';
import { beacon, beaconCarried } from './motifs/beacon.js';
import {
  downfall,
  lastStand,
  shotAtItsLimits,
  shotsAtAPair,
  siege,
  skirmish,
  sweepAmongBodies,
} from './motifs/combat.js';
import {
  depositor,
  empire,
  harvesters,
  losses,
  muster,
  patient,
  someCore,
  spender,
  suicide,
} from './motifs/economy.js';
import { crowd } from './motifs/improvise.js';
import { chain, crossroads, loop, migrant, stir, throng } from './motifs/movement.js';
import { fullChunk, scenery, sightlines, waitingPlayers } from './motifs/terrain.js';
import {
  allOf,
  anyOf,
  anything,
  coreUnderFire,
  fighting,
  given,
  maybe,
  moving,
  trading,
  twists,
  underFire,
} from './motifs/themes.js';
import type { Motif } from './scenes/compose.js';
import { scenes } from './scenes/scenes.js';

type Generator = CaseGenerator<Arena>;

function generator(id: string, weight: number, needs: Need[], ...motifs: Motif[]): Generator {
  return { id, weight, needs, inputs: scenes(allOf(...motifs, twists)) };
}

const atHome = anyOf(depositor, spender, patient);
const armies: Motif = (scene) => {
  for (const id of [...scene.board.players.keys()].slice(0, 3))
    muster(scene, id, scene.dice.between(8, 19));
};
const wealth: Motif = (scene) => void scene.funds.set(someCore(scene).owner_id, 60);

/** Each is aimed at some clauses, and then twisted with whatever else the engine claims. */
export const generators: Generator[] = [
  generator('crowd', 6, [], crowd),
  generator(
    'sparse',
    1,
    [],
    maybe(0.5, scenery),
    maybe(0.7, (scene) => void scene.newPlayer()),
  ),
  generator('large', 1, [], anything, anything, anything, maybe(0.5, armies)),
  { id: 'game', weight: 1, inputs: scenes(allOf(crowd, wealth, maybe(0.5, beacon))), next: playOn },

  generator('sweep', 4, ['combat'], sweepAmongBodies),
  generator('shot', 12, ['combat'], shotAtItsLimits),
  generator('shot-at-pair', 3, ['combat'], shotsAtAPair),
  generator('skirmish', 3, ['combat'], skirmish),
  generator('siege', 4, ['combat'], siege),
  generator('last-stand', 6, ['combat'], lastStand),
  generator('downfall', 3, ['combat'], downfall),

  generator('chain', 6, ['movement'], chain),
  generator('loop', 8, ['movement'], loop),
  generator('crossroads', 7, ['movement'], crossroads),
  generator('throng', 5, ['movement'], throng),
  generator(
    'moving-targets',
    4,
    ['movement', 'combat'],
    anyOf(allOf(moving, underFire), allOf(fighting, stir, stir)),
  ),
  generator('migrant', 8, ['migration'], migrant),
  generator(
    'busy-migrant',
    5,
    ['migration', ['beacon', 'economy']],
    migrant,
    anyOf(atHome, atHome, beacon, suicide),
  ),

  generator('beacon', 8, ['beacon'], beacon),
  generator(
    'beacon-economy',
    5,
    ['beacon', 'economy'],
    anyOf(
      allOf(beacon, harvesters),
      allOf(harvesters, beacon),
      allOf(beaconCarried, spender),
      allOf(spender, beacon),
    ),
  ),

  generator('harvest', 4, ['economy'], harvesters),
  generator('at-home', 9, ['economy'], atHome, maybe(0.6, atHome), maybe(0.3, coreUnderFire)),
  generator('losses', 4, ['economy'], anyOf(losses, losses, suicide), maybe(0.5, trading)),
  generator('empire', 5, ['economy'], maybe(0.4, anything), empire),
  {
    ...generator('loot', 5, ['economy', 'combat'], downfall, maybe(0.6, anyOf(trading, suicide))),
    when: (p) => p.loot,
  },
  { id: 'refill', weight: 3, needs: ['refill'], inputs: scenes(fullChunk), next: spoilChoice },
  {
    id: 'respawn',
    weight: 3,
    needs: ['respawn'],
    inputs: scenes(
      anyOf(waitingPlayers, waitingPlayers, allOf(given('combat', downfall), waitingPlayers)),
    ),
    next: spoilChoice,
  },

  { id: 'plans', weight: 20, needs: ['plans'], inputs: scenes(anything, 1) },
  generator('sightlines', 10, ['views'], sightlines),
];

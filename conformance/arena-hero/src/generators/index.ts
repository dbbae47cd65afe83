import type { CaseGenerator, Need } from '@rulewright/spec';
import type { Arena } from '@rulewright/spec-arena-hero';
import { laterTick, onceMore, playOn, spoilChoice } from './follow-ups.js';
import { attrition } from './motifs/attrition.js';
import {
  beacon,
  beaconAtWork,
  beaconCarried,
  carrierFallsUnderFire,
  repairAsBeaconPasses,
} from './motifs/beacon.js';
import {
  downfall,
  lastStand,
  shotAmongTheDying,
  shotAtItsLimits,
  shotsAtAPair,
  shotWithOneFlaw,
  siege,
  skirmish,
  sweepAmongBodies,
} from './motifs/combat.js';
import {
  depositor,
  harvesters,
  hoard,
  homeOnTheMove,
  sharedFunds,
  sickbay,
  plunder,
  losses,
  patient,
  reaper,
  recruiter,
  someCore,
  spender,
  selfDestruction,
} from './motifs/economy.js';
import { eventfulCore } from './motifs/eventful-core.js';
import { crossing, prices, upkeep } from './motifs/fleets.js';
import { crowd } from './motifs/improvise.js';
import {
  chain,
  crossroads,
  headOn,
  loop,
  relay,
  migrant,
  standoff,
  addMover,
  crowdedMoves,
  crowdedStart,
} from './motifs/movement.js';
import { fillFleet } from './motifs/fill-fleet.js';
import { medley } from './motifs/medley.js';
import { barrage, host, manyPlayers } from './motifs/multitudes.js';
import { flawedPlans } from './motifs/plans.js';
import { closedRing, settledChunks, strippedChunk } from './motifs/scarcity.js';
import { fullChunk, landmarks, scenery, sightlines, waitingPlayers } from './motifs/terrain.js';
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
import { hasNewTypes, newActions, newUnits } from './motifs/new-types.js';
import type { Motif } from './scenes/compose.js';
import { scenes } from './scenes/scenes.js';

type Generator = CaseGenerator<Arena>;

function generator(id: string, weight: number, needs: Need[], ...motifs: Motif[]): Generator {
  return { id, weight, needs, inputs: scenes(allOf(...motifs, twists)) };
}

/** For a generator that only some editions need. */
function when(condition: Generator['when'], one: Generator): Generator {
  return { ...one, when: condition };
}

const atHome = anyOf(depositor, spender, patient);
const wealth: Motif = (scene) => void scene.funds.set(someCore(scene).owner_id, 60);
const addElder: Motif = (scene) => void scene.unit(someCore(scene).owner_id, scene.vacant());
const atQuota: Motif = (scene) => void (scene.atQuota = true);
const aliased: Motif = (scene) => void (scene.aliased = true);
const armies: Motif = (scene) => {
  for (const id of [...scene.board.players.keys()].slice(0, 3))
    fillFleet(scene, id, scene.dice.between(8, 19));
};
const anyOneAct = anyOf(
  given('combat', skirmish),
  given('combat', shotWithOneFlaw),
  given('combat', sweepAmongBodies),
  given('movement', chain),
  anything,
);

/** Each is aimed at some clauses, and then twisted with whatever else the engine claims. */
export const generators: Generator[] = [
  generator('crowd', 4, [], crowd),
  generator(
    'sparse',
    1,
    [],
    maybe(0.5, scenery),
    maybe(0.7, (scene) => void scene.newPlayer()),
  ),
  generator('large', 1, [], anyOf(allOf(anything, anything, anything, maybe(0.5, armies)), host)),
  generator('many-players', 1, [], manyPlayers),
  { id: 'medley', weight: 3, inputs: scenes(medley, 0.5) },
  {
    id: 'once-more',
    weight: 1,
    needs: [['economy', 'respawn']],
    inputs: scenes(allOf(waitingPlayers, recruiter, maybe(0.7, given('economy', addElder)))),
    next: onceMore,
  },
  { id: 'aliased', weight: 8, inputs: scenes(allOf(anyOneAct, aliased)) },
  { id: 'game', weight: 1, inputs: scenes(allOf(crowd, wealth, maybe(0.5, beacon))), next: playOn },

  generator('sweep', 4, ['combat'], sweepAmongBodies),
  generator('shot', 7, ['combat'], shotAtItsLimits),
  generator('flawed-shot', 8, ['combat'], shotWithOneFlaw),
  generator('shot-at-pair', 3, ['combat'], shotsAtAPair),
  generator('skirmish', 3, ['combat'], skirmish),
  generator('siege', 4, ['combat'], siege),
  generator('barrage', 1, ['combat'], barrage),
  generator('last-stand', 4, ['combat'], lastStand),
  generator('among-the-dying', 1, ['combat'], shotAmongTheDying),
  generator('downfall', 3, ['combat'], downfall),

  generator('chain', 6, ['movement'], chain),
  generator('loop', 8, ['movement'], loop),
  generator('crossroads', 6, ['movement'], crossroads),
  generator('relay', 3, ['movement'], relay),
  generator('head-on', 2, ['movement'], headOn),
  generator('standoff', 2, ['movement'], standoff),
  generator('throng', 5, ['movement'], crowdedMoves),
  generator(
    'moving-targets',
    4,
    ['movement', 'combat'],
    anyOf(allOf(moving, underFire), allOf(fighting, addMover, addMover)),
  ),
  generator('migrant', 7, ['migration'], migrant),
  generator('crowded-start', 1, ['migration'], crowdedStart),
  generator(
    'busy-migrant',
    7,
    ['migration', ['beacon', 'economy']],
    migrant,
    anyOf(
      spender,
      spender,
      recruiter,
      depositor,
      patient,
      sharedFunds,
      sharedFunds,
      beacon,
      selfDestruction,
    ),
  ),

  generator('home-on-the-move', 1, ['migration', 'economy'], homeOnTheMove),

  generator('beacon', 9, ['beacon'], beacon),
  generator('fallen-carrier', 1, ['beacon', 'combat'], carrierFallsUnderFire),
  generator(
    'beacon-economy',
    6,
    ['beacon', 'economy'],
    anyOf(
      allOf(beacon, harvesters),
      allOf(harvesters, beacon),
      allOf(beaconCarried, spender),
      allOf(spender, beacon),
      beaconAtWork,
      repairAsBeaconPasses,
    ),
  ),

  generator('harvest', 4, ['economy'], harvesters),
  generator('at-home', 8, ['economy'], atHome, maybe(0.4, atHome), maybe(0.3, coreUnderFire)),
  generator('household', 4, ['economy'], anyOf(sharedFunds, sickbay)),
  generator('eventful-core', 6, ['economy'], eventfulCore),
  generator('losses', 4, ['economy'], anyOf(losses, losses, selfDestruction), maybe(0.5, trading)),
  when(
    (p) => p.upkeep && !p.upkeepHurtsUnits,
    generator('upkeep', 6, ['economy'], maybe(0.6, anyOf(migrant, anything, anything)), upkeep),
  ),
  when(
    (p) => p.upkeep && p.upkeepHurtsUnits,
    generator(
      'attrition',
      8,
      ['economy'],
      maybe(0.5, anything),
      anyOf(attrition, attrition, attrition, upkeep),
    ),
  ),
  generator('hoard', 2, ['upgrade'], maybe(0.6, trading), hoard),
  when((p) => p.upkeep, generator('crossing', 2, ['economy'], crossing)),
  when((p) => p.risingPrices, generator('rising-prices', 5, ['economy'], prices)),
  generator('prices', 1, ['economy'], prices),
  when(
    (p) => p.loot,
    generator(
      'loot',
      5,
      ['economy', 'combat'],
      downfall,
      maybe(0.7, anyOf(depositor, spender, trading, selfDestruction)),
    ),
  ),
  when((p) => p.loot, generator('plunder', 1, ['economy', 'combat'], plunder)),
  { id: 'refill', weight: 3, needs: ['refill'], inputs: scenes(fullChunk), next: spoilChoice },
  { id: 'full-chunk', weight: 2, needs: ['refill'], inputs: scenes(allOf(reaper, atQuota)) },
  { id: 'stripped', weight: 1, needs: ['refill'], inputs: scenes(strippedChunk), next: laterTick },
  {
    id: 'settled',
    weight: 1,
    needs: ['refill', 'respawn'],
    inputs: scenes(settledChunks),
    next: laterTick,
  },
  { id: 'closed-ring', weight: 1, needs: ['respawn'], inputs: scenes(closedRing) },
  {
    id: 'respawn',
    weight: 4,
    needs: ['respawn'],
    inputs: scenes(
      anyOf(waitingPlayers, waitingPlayers, allOf(given('combat', downfall), waitingPlayers)),
    ),
    next: spoilChoice,
  },

  {
    id: 'slots',
    weight: 8,
    needs: ['plans'],
    inputs: scenes(allOf(anything, maybe(0.1, waitingPlayers)), 1),
  },
  {
    id: 'paperwork',
    weight: 4,
    needs: ['plans'],
    inputs: scenes(allOf(flawedPlans, maybe(0.2, waitingPlayers)), 1),
  },
  generator('sightlines', 10, ['views'], sightlines),
  { id: 'landmarks', weight: 1, needs: ['views', 'respawn'], inputs: scenes(landmarks) },
  when(hasNewTypes, generator('new-types', 24, [], maybe(0.7, anything), newUnits, newActions)),
];

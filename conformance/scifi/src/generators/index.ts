import type { CaseGenerator } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { arrival, leftovers } from './motifs/aftermath.js';
import { brawl } from './motifs/brawl.js';
import { campaign } from './motifs/campaign.js';
import { convoy } from './motifs/convoy.js';
import { crowdedBlast, siege } from './motifs/damage.js';
import {
  bereavement,
  expedition,
  pursuit,
  salvo,
  scouting,
  sortie,
  strike,
  twinStrikes,
  untilBlast,
} from './motifs/drones.js';
import { lastDrop, lastGasp, lateHour, nonsense, pauper, spree, vigil } from './motifs/energy.js';
import { entangled } from './motifs/entangled.js';
import { draining, giving, scramble, screened } from './motifs/exchange.js';
import { fan, fusillade, joust, longShot } from './motifs/flight.js';
import { barrage, marathon } from './motifs/heat.js';
import { omissions, reaching, utmost } from './motifs/limits.js';
import { chatter, eavesdrop } from './motifs/links.js';
import { dash, march, shove, steer } from './motifs/motion.js';
import { hasNewTypes, newTypes } from './motifs/new-types.js';
import { patrol } from './motifs/patrol.js';
import { assembly, changeover, parting, wiretap } from './motifs/radio.js';
import { convalescence, homecoming, recovery, stations } from './motifs/recovery.js';
import { crowd, lookout, rescan, sweep } from './motifs/sight.js';
import { haul, standIn, tussle } from './motifs/towing.js';
import { acrossNorth, drill, volley } from './motifs/weapons.js';
import { withAbsences } from './scenes/absences.js';
import { withPrelude } from './scenes/preludes.js';
import { type Motif, scenes } from './scenes/stage.js';

/** What can come before a pause and leave the world still. */
const INSTANT = ['aim', 'signal', 'allow-tow', 'transfer-energy', 'hack', 'grab'] as const;

const times = (count: number, motif: Motif): Motif[] => new Array<Motif>(count).fill(motif);

/** The scenes of some motifs, as they are played: now and then with a prelude, or with clients away. Laws stage their own. */
const played = (...motifs: Motif[]): CaseGenerator<Scifi>['inputs'] =>
  scenes(...motifs.map(withPrelude).map(withAbsences));

export const generators: CaseGenerator<Scifi>[] = [
  { id: 'brawl', weight: 2, inputs: played(brawl({ spoil: 0.04 })) },
  { id: 'quarrel', weight: 3, inputs: played(brawl({ narrow: true, spoil: 0.02 })) },
  { id: 'nonsense', weight: 2, inputs: played(nonsense, nonsense, lastGasp) },
  { id: 'vigil', weight: 1, inputs: played(...times(6, vigil), ...times(3, campaign), lateHour) },
  {
    id: 'pause',
    weight: 1,
    needs: ['pause'],
    inputs: played(brawl({ types: INSTANT, pause: 0.4 }), brawl({ pause: 0.8 })),
  },
  {
    id: 'recovery',
    weight: 1,
    needs: ['recovery'],
    inputs: played(...times(5, recovery), stations, homecoming, convalescence),
  },
  { id: 'last-drop', weight: 1, needs: [['vision', 'projectiles']], inputs: played(lastDrop) },
  { id: 'spree', weight: 1, needs: ['projectiles'], inputs: played(spree, pauper) },
  {
    id: 'utmost',
    weight: 1,
    needs: [['vision', 'projectiles', 'siphon', 'transfer']],
    inputs: played(utmost, omissions),
  },
  { id: 'dash', weight: 1, needs: ['movement'], inputs: played(dash) },
  {
    id: 'steer',
    weight: 1,
    needs: ['movement'],
    inputs: played(steer, patrol, patrol, patrol, march, convoy),
  },
  { id: 'shove', weight: 1, needs: ['movement'], inputs: played(shove) },
  {
    id: 'sight',
    weight: 3,
    needs: ['vision'],
    inputs: played(lookout, lookout, sweep, sweep, sweep, rescan, crowd, crowd),
  },
  { id: 'draining', weight: 2, needs: ['siphon'], inputs: played(draining, draining, screened) },
  { id: 'giving', weight: 1, needs: ['transfer'], inputs: played(giving) },
  { id: 'scramble', weight: 1, needs: [['siphon', 'transfer']], inputs: played(scramble) },
  { id: 'volley', weight: 2, needs: ['projectiles'], inputs: played(volley) },
  {
    id: 'flight',
    weight: 1,
    needs: ['projectiles'],
    inputs: played(longShot, longShot, fusillade, fan),
  },
  {
    id: 'aftermath',
    weight: 1,
    needs: ['projectiles', 'movement'],
    inputs: played(arrival, leftovers, joust, joust),
  },
  { id: 'drill', weight: 2, needs: ['projectiles'], inputs: played(drill, drill, acrossNorth) },
  {
    id: 'barrage',
    weight: 1,
    needs: ['heat'],
    inputs: played(barrage, barrage, barrage, marathon, marathon),
  },
  { id: 'siege', weight: 1, needs: ['shields'], inputs: played(siege) },
  {
    id: 'drones',
    weight: 1,
    needs: ['drones'],
    inputs: played(
      scouting,
      scouting,
      scouting,
      sortie,
      sortie,
      pursuit,
      pursuit,
      expedition,
      expedition,
      salvo,
    ),
  },
  {
    id: 'strike',
    weight: 1,
    needs: ['drones'],
    inputs: played(strike, strike, strike, bereavement),
    next: untilBlast,
  },
  {
    id: 'blast',
    weight: 1,
    needs: ['drones'],
    inputs: played(...times(6, crowdedBlast), twinStrikes),
    next: untilBlast,
  },
  { id: 'haul', weight: 1, needs: ['towing'], inputs: played(haul, haul, haul, convoy) },
  {
    id: 'tussle',
    weight: 2,
    needs: ['towing'],
    inputs: played(tussle, tussle, tussle, tussle, standIn),
  },
  { id: 'chatter', weight: 1, needs: ['signals'], inputs: played(chatter, chatter, assembly) },
  { id: 'eavesdrop', weight: 1, needs: ['hacking'], inputs: played(eavesdrop, wiretap) },
  { id: 'parting', weight: 1, needs: ['hacking'], inputs: played(parting, parting, changeover) },
  { id: 'entangled', weight: 2, needs: [['towing', 'hacking']], inputs: played(entangled) },
  { id: 'reaching', weight: 1, needs: [['transfer', 'hacking']], inputs: played(reaching) },
  { id: 'new-types', weight: 8, when: hasNewTypes, inputs: scenes(newTypes) },
];

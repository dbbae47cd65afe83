import type { CaseGenerator } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { parameters1 } from '@rulewright/spec-scifi/messages';
import { arrival, leftovers } from './motifs/aftermath.js';
import { brawl } from './motifs/brawl.js';
import { draining, giving, lastDrop, nonsense, recovery, vigil } from './motifs/energy.js';
import { utmost } from './motifs/limits.js';
import { chatter, eavesdrop, haul, snag, tussle } from './motifs/links.js';
import { dash, shove, steer } from './motifs/motion.js';
import { lookout, sweep } from './motifs/sight.js';
import { acrossNorth, barrage, drill, scouting, siege, strike, volley } from './motifs/weapons.js';
import { scenes } from './scenes/stage.js';

/** What can come before a pause and leave the world still. */
const INSTANT = ['aim', 'signal', 'allow-tow', 'transfer-energy', 'hack'] as const;

export const generators: CaseGenerator<Scifi>[] = [
  { id: 'brawl', weight: 3, inputs: scenes(brawl({ spoil: 0.04 })) },
  { id: 'quarrel', weight: 5, inputs: scenes(brawl({ narrow: true, spoil: 0.02 })) },
  { id: 'nonsense', weight: 2, inputs: scenes(nonsense) },
  { id: 'vigil', weight: 1, inputs: scenes(vigil) },
  {
    id: 'pause',
    weight: 1,
    needs: ['pause'],
    inputs: scenes(brawl({ types: INSTANT, pause: 0.4 }), brawl({ pause: 0.8 })),
  },
  { id: 'recovery', weight: 1, needs: ['recovery'], inputs: scenes(recovery) },
  { id: 'last-drop', weight: 2, needs: [['vision', 'projectiles']], inputs: scenes(lastDrop) },
  { id: 'dash', weight: 2, needs: ['movement'], inputs: scenes(dash) },
  { id: 'steer', weight: 1, needs: ['movement'], inputs: scenes(steer) },
  { id: 'shove', weight: 2, needs: ['movement'], inputs: scenes(shove) },
  { id: 'sight', weight: 3, needs: ['vision'], inputs: scenes(lookout, sweep, sweep) },
  { id: 'draining', weight: 2, needs: ['siphon'], inputs: scenes(draining) },
  { id: 'giving', weight: 2, needs: ['transfer'], inputs: scenes(giving) },
  { id: 'volley', weight: 2, needs: ['projectiles'], inputs: scenes(volley) },
  {
    id: 'aftermath',
    weight: 1,
    needs: ['projectiles', 'movement'],
    inputs: scenes(arrival, leftovers),
  },
  { id: 'drill', weight: 2, needs: ['projectiles'], inputs: scenes(drill) },
  { id: 'across-north', weight: 1, needs: ['projectiles'], inputs: scenes(acrossNorth) },
  { id: 'barrage', weight: 1, needs: ['heat'], inputs: scenes(barrage) },
  { id: 'siege', weight: 2, needs: ['shields'], inputs: scenes(siege) },
  { id: 'drones', weight: 2, needs: ['drones'], inputs: scenes(strike, scouting) },
  { id: 'haul', weight: 2, needs: ['towing'], inputs: scenes(haul, haul, snag) },
  { id: 'tussle', weight: 2, needs: ['towing'], inputs: scenes(tussle) },
  { id: 'chatter', weight: 1, needs: ['signals'], inputs: scenes(chatter) },
  { id: 'eavesdrop', weight: 2, needs: ['hacking'], inputs: scenes(eavesdrop) },
  {
    id: 'utmost',
    weight: 1,
    needs: [['vision', 'projectiles', 'siphon', 'transfer']],
    // The limits of `scifi@1` are our rulings, so engines are tried at a limit only if a proposal sets it.
    when: (p) =>
      p.maxEnergyAmount !== parameters1.maxEnergyAmount ||
      p.maxScanSeconds !== parameters1.maxScanSeconds,
    inputs: scenes(utmost),
  },
];

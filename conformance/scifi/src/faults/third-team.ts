import { defaultSteps as base, type UnitState } from '@rulewright/engine-scifi';
import type { Unit } from '@rulewright/spec-scifi/messages';
import type { Recipe } from './fault.js';
import { act, ann, bob, dead, deploy, eve, hack, max, scene, signal, wait } from './scene.js';

/** Of a third team, just south of Max. */
const gus: Unit = { ...max, id: 'gus', team: 'green', y: 10.8 };

/** Engines that are right only while a match has two teams. */
export const thirdTeam: Recipe[] = [
  {
    id: 'scifi-hack-overhears-every-enemy',
    mistake:
      "A hacker intercepts the signals of every other team, and not only those of its corpse's.",
    claims: ['hacking'],
    breaks: ['hack.intercepts'],
    steps: {
      interceptsSignal: (_state, listener, sender) =>
        !!listener.hacked && listener.team !== sender.team,
    },
    witness: scene([ann, dead(eve), gus], [act('ann', hack('eve')), act('gus', signal)]),
  },
  {
    id: 'scifi-second-hack-keeps-first-team',
    mistake:
      'A hack that replaces another keeps the team of the first, and overhears nothing of the new one.',
    claims: ['hacking'],
    breaks: ['hack.intercepts'],
    steps: () => {
      const tapped = new WeakMap<UnitState, string>();
      return {
        resolveHack(state, unit, action) {
          const wasLinked = unit.hacked !== undefined;
          const verdict = base.resolveHack(state, unit, action);
          if (unit.hacked && !wasLinked) tapped.set(unit, unit.hacked.team);
          return verdict;
        },
        interceptsSignal: (_state, listener, sender) =>
          !!listener.hacked && tapped.get(listener) === sender.team,
      };
    },
    witness: scene(
      [ann, dead(eve), dead({ ...bob, team: 'green' }), gus],
      [act('ann', hack('eve')), act('ann', hack('bob')), act('gus', signal)],
    ),
  },
  {
    id: 'scifi-blast-spares-third-team',
    mistake:
      "A blast walks the rosters of its owner's team and its target's, and so spares any other.",
    claims: ['drones'],
    breaks: ['hit.blast'],
    steps: {
      blastVictims: (state, drone) =>
        base
          .blastVictims(state, drone)
          .filter(({ team }) => team === drone.owner.team || team === drone.target?.team),
    },
    witness: scene([ann, max, gus], [act('ann', deploy), wait(20)]),
  },
];

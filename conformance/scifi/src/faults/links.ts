import { defaultSteps as base, isAlive, succeeded, type UnitState } from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  dead,
  deploy,
  eve,
  grab,
  hack,
  holding,
  idle,
  max,
  move,
  scene,
  wait,
  withBox,
} from './scene.js';

/** Hacks that meet tethers, blasts and earlier hacks. */
export const links: Recipe[] = [
  {
    id: 'scifi-snap-ends-hack',
    mistake:
      'A tether that snaps ends all the links of its holder, a hack that is still in range included.',
    claims: ['hacking', 'towing'],
    breaks: ['hack.links', 'hack.breaks'],
    steps: {
      breakLinks(state) {
        const holders = state.units.filter((unit) => unit.tether);
        base.breakLinks(state);
        for (const unit of holders) if (!unit.tether) base.dropLinks(state, unit);
      },
    },
    // The crate is so wide that its tether snaps at once.
    witness: scene(
      [ann, dead(eve)],
      [act('ann', hack('eve')), act('ann', grab('box')), idle],
      withBox({ x: 2.8, radiusMeters: 1.8 }),
    ),
  },
  {
    id: 'scifi-hacked-corpse-counts-as-towed',
    mistake:
      'A body has one mark for whoever is linked to it, so a corpse that another unit hacks is `already-towed`.',
    claims: ['hacking', 'towing'],
    breaks: ['grab.takes', 'grab.already-towed'],
    steps: {
      grabRefusal(state, unit, target) {
        const isMarked = state.units.some((other) => other !== unit && other.hacked === target);
        return base.grabRefusal(state, unit, target) ?? (isMarked ? 'already-towed' : undefined);
      },
    },
    witness: scene(
      [ann, dead(eve), { ...max, x: 6.4 }],
      [act('ann', hack('eve')), act('max', grab('eve'))],
    ),
  },
  {
    id: 'scifi-broken-hack-is-released-again',
    mistake:
      'A link that distance breaks keeps its target id, so the next hack on that corpse is taken for a release.',
    claims: ['hacking', 'movement'],
    breaks: ['hack.links', 'hack.releases'],
    steps: () => {
      const stale = new WeakMap<UnitState, string>();
      return {
        hackBreaks(state, unit, corpse) {
          const breaks = base.hackBreaks(state, unit, corpse);
          if (breaks) stale.set(unit, corpse.id);
          return breaks;
        },
        resolveHack(state, unit, action) {
          const verdict =
            stale.has(unit) && stale.get(unit) === action.targetId
              ? succeeded('released', { fee: state.parameters.hackFee })
              : base.resolveHack(state, unit, action);
          if (verdict.success) stale.delete(unit);
          return verdict;
        },
      };
    },
    witness: scene(
      [ann, dead(eve)],
      [
        act('ann', hack('eve'), move(270)),
        wait(25),
        act('ann', move(90)),
        wait(60),
        act('ann', hack('eve')),
      ],
    ),
  },
  {
    id: 'scifi-blast-leaves-nothing-to-hack',
    mistake:
      'A blast eliminates its victims without putting them on the list of corpses, so a hack on one is `no-target`.',
    claims: ['hacking', 'drones'],
    breaks: ['hack.links', 'hack.no-target'],
    steps: () => {
      const unlisted = new WeakSet<UnitState>();
      return {
        explode(state, drone) {
          const victims = base.blastVictims(state, drone);
          base.explode(state, drone);
          for (const victim of victims) if (!isAlive(victim)) unlisted.add(victim);
        },
        hackRefusal: (state, unit, target) =>
          unlisted.has(target) ? 'no-target' : base.hackRefusal(state, unit, target),
      };
    },
    witness: scene(
      [ann, holding(10, eve)],
      [act('ann', deploy), wait(20), act('ann', hack('eve'))],
    ),
  },
  {
    id: 'scifi-link-holds-only-in-reach',
    mistake:
      'A link is kept by the same test of reach that starts it, so it breaks long before 1.6 m.',
    claims: ['hacking', 'movement'],
    breaks: ['hack.breaks'],
    steps: {
      hackBreaks: (state, unit, corpse) => !base.isInReach(state, unit, corpse),
    },
    witness: scene([ann, dead(eve)], [act('ann', hack('eve'), move(270, 1)), wait(10), idle]),
  },
];

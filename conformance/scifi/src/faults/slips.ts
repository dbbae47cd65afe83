import { defaultSteps as base, unitNamed } from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import {
  act,
  aim,
  ann,
  bob,
  consent,
  dead,
  defend,
  deploy,
  eve,
  give,
  grab,
  hack,
  holding,
  max,
  move,
  scene,
  shoot,
  signal,
  siphon,
  wait,
} from './scene.js';

/** Misread rules and slips of code, from all parts of the game. */
export const slips: Recipe[] = [
  {
    id: 'scifi-arc-not-halved',
    mistake: 'A bearing is compared with the whole arc, so a unit sees that far to either side.',
    claims: ['vision'],
    breaks: ['vision.passive', 'vision.scan'],
    steps: {
      isInArc: (state, unit, arcDegrees, point) => base.isInArc(state, unit, 2 * arcDegrees, point),
    },
    witness: scene([ann, max], [act('ann', aim(270))]),
  },
  {
    id: 'scifi-zero-speed-is-default',
    mistake: 'A speed of 0 is mistaken for an absent one, so a unit that is told to stop walks on.',
    claims: ['movement'],
    breaks: ['motion.ends', 'motion.velocity'],
    steps: {
      allowedSpeed: (state, asked) =>
        base.allowedSpeed(state, asked || state.parameters.defaultSpeedMetersPerSecond),
    },
    witness: scene([ann], [act('ann', move(90, 0)), wait(40)]),
  },
  {
    id: 'scifi-siphon-cools-its-victim',
    mistake: 'The cooldown of a siphon is put on its target, and not on the actor.',
    claims: ['siphon'],
    breaks: ['siphon.cooldown'],
    steps: {
      resolveSiphon(state, unit, action) {
        const { siphonReadyAt } = unit;
        const verdict = base.resolveSiphon(state, unit, action);
        const target = unitNamed(state, action.targetPlayerId);
        if (verdict.success && target) target.siphonReadyAt = unit.siphonReadyAt;
        unit.siphonReadyAt = siphonReadyAt;
        return verdict;
      },
    },
    witness: scene([ann, eve], [act('ann', siphon('eve')), act('ann', siphon('eve'))]),
  },
  {
    id: 'scifi-grab-reads-own-consent',
    mistake: "A grab on a teammate tests the actor's `allowsTow`, and not the target's.",
    claims: ['towing'],
    breaks: ['grab.consent-required', 'grab.takes'],
    steps: {
      grabRefusal: (state, unit, target) =>
        base.grabRefusal(
          state,
          unit,
          target.kind === 'unit' ? { ...target, allowsTow: unit.allowsTow } : target,
        ),
    },
    witness: scene([ann, bob], [act('ann', consent, grab('bob'))]),
  },
  {
    id: 'scifi-overheard-among-own-signals',
    mistake: "An intercepted signal goes into the hacker's `signals`, like one from a teammate.",
    claims: ['hacking'],
    breaks: ['hack.intercepts', 'signal.audience'],
    steps: {
      receivesSignal: (state, listener, sender) =>
        base.receivesSignal(state, listener, sender) ||
        base.interceptsSignal(state, listener, sender),
      interceptsSignal: () => false,
    },
    witness: scene([ann, dead(eve), max], [act('ann', hack('eve')), act('max', signal)]),
  },
  {
    id: 'scifi-gift-capped-by-own-room',
    mistake: "A transfer is capped by the room in the donor's reserve, and not in the teammate's.",
    claims: ['transfer'],
    breaks: ['transfer.headroom', 'transfer.moves'],
    steps: {
      transferable: (state, unit, _target, amount) => base.transferable(state, unit, unit, amount),
    },
    witness: scene([holding(95, ann), bob], [act('ann', give('bob'))]),
  },
  {
    id: 'scifi-spare-shield-heals',
    mistake: 'Damage less shield is not stopped at 0, so a hit on a stronger shield adds energy.',
    claims: ['shields'],
    breaks: ['shield.absorbs', 'energy.conservation', 'law.no-free-energy'],
    steps: {
      damage(state, unit, amount) {
        const spare = unit.shield - amount;
        base.damage(state, unit, amount);
        if (spare > 0) base.gain(state, unit, spare);
      },
    },
    witness: scene([ann, eve], [act('eve', defend(10)), act('ann', shoot(2)), wait(3)]),
  },
  {
    id: 'scifi-team-shares-drone-stock',
    mistake:
      'The stock of drones is kept for each team, so a launch lowers that of every teammate.',
    claims: ['drones'],
    breaks: ['drone.stock', 'drone.no-drones-remaining'],
    steps: {
      resolveDeployDrone(state, unit, action) {
        const verdict = base.resolveDeployDrone(state, unit, action);
        for (const other of state.units) {
          if (other.team === unit.team) other.dronesRemaining = unit.dronesRemaining;
        }
        return verdict;
      },
    },
    witness: scene([ann, bob], [act('ann', deploy)]),
  },
];

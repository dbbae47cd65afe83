import { defaultSteps as base, type State, type UnitState } from '@rulewright/engine-scifi';
import type { ActionType, Input } from '@rulewright/spec-scifi/messages';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  bob,
  dead,
  defend,
  eve,
  give,
  hack,
  idle,
  max,
  scan,
  scene,
  shoot,
  signal,
  siphon,
  station,
  wait,
} from './scene.js';

// Each of these loses or makes a thousandth of a unit of energy, in one state or action alone.

const TRACE = 0.001;
const LEDGER = ['energy.conservation', 'energy.idle', 'energy.drift', 'law.energy-conservation'];

type Leak = Pick<Recipe, 'claims' | 'witness'> & { also?: string[] };

function whileSo(
  name: string,
  situation: string,
  holds: (unit: UnitState, state: State) => boolean,
  { claims, witness, also = [] }: Leak,
): Recipe {
  return {
    id: `scifi-leak-${name}`,
    mistake: `A unit loses ${TRACE} energy a tick ${situation}.`,
    claims,
    breaks: [...LEDGER, ...also],
    steps: {
      recoverEnergy(state) {
        base.recoverEnergy(state);
        for (const unit of state.units) if (holds(unit, state)) base.drain(state, unit, TRACE);
      },
    },
    witness,
  };
}

function rebateOn(type: ActionType, { claims, witness, also = [] }: Leak): Recipe {
  return {
    id: `scifi-rebate-on-${type}`,
    mistake: `A successful ${type} leaves its unit ${TRACE} energy more than it should.`,
    claims,
    breaks: [...LEDGER, 'law.no-free-energy', ...also],
    steps: {
      chargeAction(state, unit, action, verdict) {
        base.chargeAction(state, unit, action, verdict);
        if (verdict.success && action.type === type) base.gain(state, unit, TRACE);
      },
    },
    witness,
  };
}

const burst: Input['steps'] = [1, 2, 3, 4].flatMap(() => [act('ann', shoot(1)), wait(7)]);

export const leaks: Recipe[] = [
  whileSo('behind-shield', 'while its shield is up', (unit) => unit.shield > 0, {
    claims: ['shields', 'debug'],
    witness: scene([ann], [act('ann', defend())]),
    also: ['energy.price'],
  }),
  whileSo(
    'while-locked',
    'while it is overheated',
    (unit, state) => base.isOverheated(state, unit),
    {
      claims: ['heat', 'debug'],
      witness: scene([ann], burst),
      also: ['energy.price'],
    },
  ),
  whileSo('while-hacking', 'while it hacks a corpse', (unit) => unit.hacked !== undefined, {
    claims: ['hacking'],
    witness: scene([ann, dead(eve)], [act('ann', hack('eve'))]),
  }),
  whileSo('while-scanning', 'while its scan lasts', (unit) => unit.scan !== undefined, {
    claims: ['vision'],
    witness: scene([ann], [act('ann', scan())]),
    also: ['scan.cost', 'scan.full-range'],
  }),
  whileSo('in-pause', 'while actions are paused', (_, state) => state.paused, {
    claims: ['pause'],
    witness: scene([ann], [{ op: 'tick', paused: true }]),
  }),
  whileSo('in-zone', 'in a recovery zone', (unit, state) => base.isInZone(state, unit), {
    claims: ['recovery'],
    witness: scene([ann], [idle], station),
    also: ['recovery.zone', 'recovery.passive'],
  }),
  whileSo('after-a-minute', 'once the match is a minute old', (_, state) => state.tick >= 1800, {
    claims: [],
    witness: scene([ann], [wait(1801)]),
  }),
  rebateOn('project', {
    claims: ['projectiles', 'debug'],
    witness: scene([ann], [act('ann', shoot())]),
    also: ['energy.price'],
  }),
  rebateOn('siphon', {
    claims: ['siphon'],
    witness: scene([ann, max], [act('ann', siphon('max'))]),
    also: ['siphon.gains'],
  }),
  rebateOn('transfer-energy', {
    claims: ['transfer'],
    witness: scene([ann, bob], [act('ann', give('bob'))]),
    also: ['transfer.moves', 'transfer.headroom'],
  }),
  rebateOn('signal', { claims: ['signals'], witness: scene([ann], [act('ann', signal)]) }),
];

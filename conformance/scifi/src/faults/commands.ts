import { defaultSteps as base, rejected, reportOf } from '@rulewright/engine-scifi';
import type { Recipe } from './fault.js';
import { countingFrom } from './patches.js';
import {
  act,
  actPaused,
  aim,
  ann,
  bob,
  dead,
  eve,
  grab,
  move,
  scan,
  scene,
  shoot,
  signal,
  siphon,
  wait,
  withdraw,
} from './scene.js';

export const commands: Recipe[] = [
  {
    id: 'scifi-actions-reversed',
    mistake: 'The actions of a command are resolved from last to first, though reported in order.',
    claims: [],
    breaks: ['command.in-order'],
    steps: {
      resolveCommand(state, unit, actions) {
        base.resolveCommand(state, unit, actions.toReversed());
        reportOf(state, unit).actionResults.reverse();
      },
    },
    witness: scene([ann], [act('ann', aim(0), aim(180))]),
  },
  {
    id: 'scifi-channel-is-lock',
    mistake: 'Only one action on each channel succeeds in a tick.',
    claims: [],
    breaks: ['command.in-order', 'aim.turns'],
    steps: {
      resolveAction(state, unit, action) {
        const channel = base.channelOf(state, action);
        const busy = reportOf(state, unit).actionResults.some(
          (result) => result.success && result.channel === channel,
        );
        return busy ? rejected('channel-busy') : base.resolveAction(state, unit, action);
      },
    },
    witness: scene([ann], [act('ann', aim(0), aim(180))]),
  },
  {
    id: 'scifi-rejection-aborts',
    mistake: 'After one rejection, the rest of the command is rejected too.',
    claims: ['rulings'],
    breaks: ['command.goes-on'],
    steps: {
      resolveAction: (state, unit, action) =>
        reportOf(state, unit).actionResults.some(({ success }) => !success)
          ? rejected('aborted')
          : base.resolveAction(state, unit, action),
    },
    witness: scene([ann], [act('ann', { type: 'dance' }, aim(0))]),
  },
  {
    id: 'scifi-unknown-type-dropped',
    mistake: 'An action of an unknown type is dropped without a result.',
    claims: [],
    breaks: ['command.results', 'command.unknown-type'],
    steps: {
      reportAction(state, unit, action, verdict) {
        if (verdict.outcome !== 'unknown-action') base.reportAction(state, unit, action, verdict);
      },
    },
    witness: scene([ann], [act('ann', { type: 'dance' })]),
  },
  {
    id: 'scifi-corpse-acts',
    mistake: 'The actions of an eliminated unit are still carried out.',
    claims: ['signals'],
    breaks: ['energy.final'],
    steps: {
      canAct: (_state, unit) => !unit.withdrawn,
    },
    witness: scene([dead(ann), bob], [act('ann', signal)]),
  },
  {
    id: 'scifi-missing-direction-is-north',
    mistake: 'A missing direction is read as 0.',
    claims: ['defaults', 'rulings'],
    breaks: ['command.missing-direction'],
    steps: {
      readHeading: (state, action, facing) =>
        base.readHeading(
          state,
          { ...action, directionDegrees: action.directionDegrees ?? 0 },
          facing,
        ),
    },
    witness: scene([ann], [act('ann', { type: 'aim', directionFrame: 'world' })]),
  },
  {
    id: 'scifi-wrong-default-frame',
    mistake: 'An action without a frame is read in the one that is not the declared default.',
    claims: ['defaults', 'rulings'],
    breaks: ['defaults.frame'],
    parameters: ({ defaultDirectionFrame }) => ({
      defaultDirectionFrame: defaultDirectionFrame === 'world' ? 'body' : 'world',
    }),
    witness: scene([ann], [act('ann', { type: 'aim', directionDegrees: 45 })]),
  },
  {
    id: 'scifi-aim-from-lower-body',
    mistake: 'In the body frame, an aim counts from the lower body.',
    claims: [],
    breaks: ['aim.body-frame', 'law.frames'],
    steps: countingFrom('aim', (unit) => unit.lowerBodyFacingDegrees),
    witness: scene([{ ...ann, lowerBodyFacingDegrees: 0 }], [act('ann', aim(45, 'body'))]),
  },
  {
    id: 'scifi-aim-not-wrapped',
    mistake: 'A turn in the body frame is added to the facing without wrapping at 360.',
    claims: [],
    breaks: ['aim.turns', 'aim.body-frame', 'law.frames'],
    steps: {
      readHeading(state, action, facing) {
        const { type, directionFrame, directionDegrees = 0 } = action;
        const heading = base.readHeading(state, action, facing);
        return heading !== undefined && type === 'aim' && directionFrame === 'body'
          ? facing + directionDegrees
          : heading;
      },
    },
    witness: scene([ann], [act('ann', aim(300, 'body'))]),
  },
  {
    id: 'scifi-aim-turns-both-bodies',
    mistake: 'An aim turns the lower body along with the upper.',
    claims: [],
    breaks: ['aim.independent'],
    steps: {
      resolveAim(state, unit, action) {
        const verdict = base.resolveAim(state, unit, action);
        if (verdict.success) unit.lowerBodyFacingDegrees = unit.upperBodyFacingDegrees;
        return verdict;
      },
    },
    witness: scene([ann], [act('ann', aim(0))]),
  },
  {
    id: 'scifi-pause-only-advertised',
    mistake: 'A pause shortens the list of allowed actions, but every action still works.',
    claims: ['pause'],
    breaks: ['pause.rejects'],
    steps: {
      isAllowed: () => true,
      allowedActions: (state) => base.allowedActions({ ...state, steps: base }),
    },
    witness: scene([ann], [actPaused('ann', aim(0))]),
  },
  {
    id: 'scifi-pause-blocks-withdrawal',
    mistake: 'A pause rejects every action, a withdrawal included.',
    claims: ['pause'],
    breaks: ['pause.withdraw'],
    steps: {
      resolveWithdraw: (state, unit, action) =>
        state.paused ? rejected('actions-paused') : base.resolveWithdraw(state, unit, action),
    },
    witness: scene([ann], [actPaused('ann', withdraw)]),
  },
  {
    id: 'scifi-largest-angle-refused',
    mistake: 'A direction of 359.99 is out of range.',
    claims: [],
    breaks: ['aim.turns', 'command.results'],
    steps: {
      readHeading: (state, action, facing) =>
        action.directionDegrees === 359.99 ? undefined : base.readHeading(state, action, facing),
    },
    witness: scene([ann], [act('ann', aim(359.99))]),
  },
  {
    id: 'scifi-siphon-and-shot-share-cooldown',
    mistake: 'A unit has one cooldown timer, so a siphon holds up a shot, and a shot a siphon.',
    claims: ['siphon', 'projectiles'],
    breaks: ['project.cooldown', 'siphon.cooldown'],
    steps: {
      resolveAction(state, unit, action) {
        const verdict = base.resolveAction(state, unit, action);
        const readyAt = Math.max(unit.siphonReadyAt, unit.projectReadyAt);
        unit.siphonReadyAt = readyAt;
        unit.projectReadyAt = readyAt;
        return verdict;
      },
    },
    witness: scene([ann, eve], [act('ann', siphon('eve'), shoot())]),
  },
  {
    id: 'scifi-release-passes-pause',
    mistake: 'A grab that lets go is handled ahead of the test for a pause.',
    claims: ['pause', 'towing'],
    breaks: ['pause.rejects'],
    steps: {
      resolveAction: (state, unit, action) =>
        action.type === 'grab' && unit.tether
          ? base.resolveGrab(state, unit, action)
          : base.resolveAction(state, unit, action),
    },
    witness: scene([ann, dead(eve)], [act('ann', grab('eve')), actPaused('ann', grab('eve'))]),
  },
  {
    id: 'scifi-paused-aim-ends-scan',
    mistake:
      'An aim ends the scan ahead of the test for a pause, so one that a pause rejects still does.',
    claims: ['vision', 'pause'],
    breaks: ['law.pause', 'pause.rejects', 'scan.reshapes'],
    steps: {
      resolveAction(state, unit, action) {
        if (state.paused && action.type === 'aim') unit.scan = undefined;
        return base.resolveAction(state, unit, action);
      },
    },
    witness: scene([ann], [act('ann', scan()), actPaused('ann', aim(0))]),
  },
  {
    id: 'scifi-paused-move-steers',
    mistake:
      'A running move is updated in place ahead of the test for a pause, so a rejected move still steers it.',
    claims: ['movement', 'pause'],
    breaks: ['law.pause', 'pause.rejects', 'motion.velocity'],
    steps: {
      resolveAction(state, unit, action) {
        if (state.paused && action.type === 'move' && unit.move)
          base.resolveMove(state, unit, action);
        return base.resolveAction(state, unit, action);
      },
    },
    witness: scene([ann], [act('ann', move(90)), actPaused('ann', move(0)), wait(40)]),
  },
];

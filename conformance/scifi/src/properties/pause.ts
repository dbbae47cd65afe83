import { type Exchange, type Law, type Mismatch, recordOf, same } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { distance, rounded, typesOf } from '@rulewright/spec-scifi/toolkit';
import { anyAction, claimedOf, scan } from '../generators/scenes/actions.js';
import { go } from '../generators/motifs/motion.js';
import { commandsOf, edited } from '../generators/scenes/inputs.js';
import { scenes, type Stage } from '../generators/scenes/stage.js';
import { pathOf } from './tracks.js';

/** What a frame shows of a unit's own doings. Its reserve is left out, since a rejection may cost something. */
const FIELDS = ['upperBodyFacingDegrees', 'visionExpiresAtMs', 'dronesRemaining', 'allowsTow'];

/** A unit that moves and scans, and sends more actions in a pause. */
function interruption(stage: Stage): void {
  const { dice, rules } = stage;
  const unit = stage.unit('red', stage.spot(), { energyReserve: rules.energyMax });
  const lasting = {
    move: go(stage.heading(), Math.min(1, rules.maxSpeedMetersPerSecond)),
    scan: scan(stage, { rangeMeters: 2, durationSeconds: Math.min(2, rules.maxScanSeconds) }),
  };
  const running = claimedOf(stage, ['move', 'scan']) as (keyof typeof lasting)[];
  if (running.length > 0) stage.act(unit, ...running.map((type) => lasting[type]));
  stage.wait(dice.between(0, 6));
  const all = typesOf(stage.referee.features).filter((type) => type !== 'withdraw');
  const types = [dice.pick(['aim', ...running] as const), dice.pick(all)];
  const command = stage.command(unit, ...types.map((type) => anyAction(stage, unit, type)));
  stage.steps.push({ op: 'tick', commands: [command], paused: true });
  stage.wait(stage.ticks(0.4));
  stage.tick();
}

/** A fee for one action and not the other may change a pace a little. */
const SAME_PLACE_METERS = 0.02;

/** Where a run has left each unit otherwise than its twin has. */
function differences(run: Exchange<Scifi>, twin: Exchange<Scifi>): Mismatch[] {
  return run.input.world.units.flatMap(({ id: subject }) => {
    const [end, twinEnd] = [run, twin].map((one) => pathOf(one, subject).at(-1));
    const [self, twinSelf] = [run, twin].map(({ answer }) =>
      recordOf(recordOf(answer.steps.at(-1)?.frames?.[subject]).self),
    );
    const apart = end && twinEnd ? distance(end, twinEnd) : 0;
    const moved = {
      subject,
      field: 'place',
      expected: 'the same',
      actual: `${rounded(apart, 2)} m off`,
    };
    const fields = FIELDS.map((field) => ({
      subject,
      field,
      expected: twinSelf?.[field],
      actual: self?.[field],
    }));
    return [
      ...(apart > SAME_PLACE_METERS ? [moved] : []),
      ...fields.filter(({ expected, actual }) => !same(expected, actual)),
    ];
  });
}

export const pause: Law<Scifi> = {
  id: 'law.pause',
  title: 'A paused action does nothing',
  echoOf: ['pause.rejects'],
  text: () =>
    'Whether or not the world stops in a pause, an action that is rejected for it does no more ' +
    'to a move, a scan or a facing than one of an unknown type.',
  needs: ['pause'],
  weight: 1,
  inputs: scenes(interruption),
  related: (input) => [
    edited(input, ({ steps }) => {
      const paused = steps.filter((step) => step.op === 'tick' && step.paused);
      for (const command of paused.flatMap(commandsOf))
        command.actions = command.actions.map((action) =>
          action.type === 'withdraw' ? action : { id: action.id, type: 'teleport' },
        );
    }),
  ],
  check([run, twin]) {
    if (!run || !twin || same(run.input, twin.input)) return 'idle';
    const found = differences(run, twin);
    return found.length > 0 ? found : 'held';
  },
};

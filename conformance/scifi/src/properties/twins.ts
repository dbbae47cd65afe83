import {
  type Exchange,
  type Finding,
  type Law,
  type Mismatch,
  type Referee,
  same,
} from '@rulewright/spec';
import type { Input, Point, Scifi } from '@rulewright/spec-scifi';
import { angleBetween, rounded, typesOf } from '@rulewright/spec-scifi/toolkit';
import { brawl, huddle } from '../generators/motifs/brawl.js';
import { anyDeed, degrees } from '../generators/scenes/deeds.js';
import { actionsIn, commandsOf, edited } from '../generators/scenes/inputs.js';
import { rulesOf, scenes, type Stage } from '../generators/scenes/stage.js';
import { isStill, recordsIn, sentIn } from './outcomes.js';

/** The actions that leave nothing to physics, as long as no shot hits. */
const CALM = [
  'aim',
  'scan',
  'siphon',
  'project',
  'defend',
  'allow-tow',
  'signal',
  'transfer-energy',
  'hack',
] as const;

const calm = scenes(
  brawl({ types: CALM, orderly: true }),
  brawl({ types: CALM, orderly: true, narrow: true }),
);

/** Where two runs differ in the success of an action that both have, or in the reserves at the end. */
function contrast(first: Exchange<Scifi>, second: Exchange<Scifi>): Mismatch[] {
  const later = new Map(sentIn(second).map(({ action, result }) => [action.id, result?.success]));
  const results = sentIn(first).flatMap(({ action, result }) => {
    const [expected, actual] = [result?.success, later.get(action.id)];
    const alike = expected === undefined || actual === undefined || expected === actual;
    return alike ? [] : [{ subject: action.id, field: 'success', expected, actual }];
  });
  const [expected = [], actual = []] = [first, second].map((run) =>
    Object.values(recordsIn(run).at(-1)?.units ?? {})
      .map(({ energyReserve }) => rounded(energyReserve))
      .filter((reserve) => reserve > 0)
      .sort((a, b) => a - b),
  );
  const alike =
    expected.length === actual.length &&
    expected.every((one, n) => Math.abs(one - (actual[n] ?? 0)) < 0.002);
  return [
    ...results,
    ...(alike ? [] : [{ subject: 'at the end', field: 'reserves', expected, actual }]),
  ];
}

/** Two runs must come to the same, if the rules give both the same and leave no choice in either. */
function agree([first, second]: readonly Exchange<Scifi>[], referee: Referee<Scifi>): Finding {
  if (!first || !second || same(first.input, second.input)) return 'idle';
  const [one, other] = [first, second].map(({ input }) => {
    const { output, freedoms } = referee.forward(input);
    const free = freedoms.some(({ point }) => point !== 'open.physics');
    return { input, answer: output as Scifi['answer'], free };
  });
  const known: readonly string[] = [...CALM, 'withdraw'];
  const plain = actionsIn(first.input).every(({ type }) => known.includes(type));
  // These may be called a success or not, and so may be charged for.
  const vague = [first, second]
    .flatMap(sentIn)
    .some(({ result }) => result?.outcome === 'no-transfer');
  if (!one || !other || one.free || other.free || !plain || vague) return 'idle';
  if (![first, second, one, other].every(isStill) || contrast(one, other).length > 0) return 'idle';
  // Where an engine and the model part ways, a clause is broken or a choice is the engine's.
  if (contrast(one, first).some(({ field }) => field === 'success')) return 'idle';
  const found = contrast(first, second);
  return found.length > 0 ? found : 'held';
}

export const rejection: Law<Scifi> = {
  id: 'law.rejection',
  text: () => 'A script comes to the same without its rejected actions.',
  weight: 1,
  inputs: calm,
  related(input, _, referee) {
    const answer = referee.forward(input).output as Scifi['answer'];
    const rejected = sentIn({ input, answer }).filter(({ result }) => result?.success === false);
    const ids = new Set(rejected.map(({ action }) => action.id));
    return [
      edited(input, ({ steps }) => {
        for (const step of steps) {
          const commands = commandsOf(step).map((one) => ({
            ...one,
            actions: one.actions.filter(({ id }) => !ids.has(id)),
          }));
          if (step.op === 'tick')
            step.commands = commands.filter(({ actions }) => actions.length > 0);
        }
      }),
    ];
  },
  check: agree,
};

/** Mirrors a scene from west to east, or across its diagonal. Together they give every turn. */
function mirror(input: Input, diagonal: boolean, bodyByDefault: boolean): void {
  const { world } = input;
  const turned = (value: number): number => degrees((diagonal ? 270 : 0) - value);
  const place = (at: Point, width = 0): Point =>
    diagonal ? { x: at.y, y: at.x } : { x: rounded(world.widthMeters - at.x - width), y: at.y };
  for (const one of [...world.units, ...(world.objects ?? []), ...(world.zones ?? [])])
    Object.assign(one, place(one));
  for (const wall of world.walls ?? []) {
    Object.assign(
      wall,
      place(wall, wall.width),
      diagonal && { width: wall.height, height: wall.width },
    );
  }
  if (diagonal) [world.widthMeters, world.heightMeters] = [world.heightMeters, world.widthMeters];
  for (const unit of world.units) {
    unit.upperBodyFacingDegrees = turned(unit.upperBodyFacingDegrees);
    unit.lowerBodyFacingDegrees = turned(unit.lowerBodyFacingDegrees);
  }
  for (const action of actionsIn(input)) {
    const { directionDegrees: value, directionFrame, type } = action;
    if (value === undefined) continue;
    const inBody = directionFrame ? directionFrame === 'body' : bodyByDefault;
    action.directionDegrees = !inBody
      ? turned(value)
      : type === 'project'
        ? 0 - value
        : degrees(-value);
  }
}

function rename(input: Input): Input {
  const { units } = input.world;
  const names = new Map(units.map(({ id }, n) => [id, `unit-${units.length - n}`]));
  const renamed = JSON.stringify(input, (key, value: unknown) => {
    if (key === 'team') return `not ${String(value)}`;
    return /^(id|playerId|targetId|targetPlayerId)$/.test(key)
      ? (names.get(value as string) ?? value)
      : value;
  });
  return edited(JSON.parse(renamed) as Input, ({ world }) => world.units.reverse());
}

export const symmetry: Law<Scifi> = {
  id: 'law.symmetry',
  text: () =>
    'Turning or mirroring a still world and its commands, renaming players and teams, and reordering ' +
    'the roster change no outcome and no reserve.',
  weight: 1,
  inputs: calm,
  related(input, dice, referee) {
    const { arenaWidthMeters, arenaHeightMeters, defaultDirectionFrame } = rulesOf(referee);
    const turnable = arenaWidthMeters === arenaHeightMeters;
    const mirrors = dice.pick([
      [false],
      [true],
      [false, true],
      [true, false],
      [true, false, true, false],
    ]);
    return [
      edited(rename(input), (copy) => {
        for (const diagonal of mirrors)
          mirror(copy, diagonal && turnable, defaultDirectionFrame === 'body');
      }),
    ];
  },
  check: agree,
};

export const frames: Law<Scifi> = {
  id: 'law.frames',
  text: () =>
    "An angle in the body frame does what the upper body's facing plus that angle does in the world frame.",
  weight: 1,
  inputs: scenes(brawl({ types: ['aim', 'project'], orderly: true })),
  related: (input, _, referee) => [
    edited(input, ({ world, steps }) => {
      const facings = new Map(world.units.map((one) => [one.id, one.upperBodyFacingDegrees]));
      for (const { playerId, actions } of steps.flatMap(commandsOf)) {
        for (const action of actions) {
          const { directionDegrees, directionFrame = rulesOf(referee).defaultDirectionFrame } =
            action;
          if (directionDegrees === undefined) continue;
          const from = directionFrame === 'body' ? (facings.get(playerId) ?? 0) : 0;
          Object.assign(action, {
            directionFrame: 'world',
            directionDegrees: degrees(from + directionDegrees),
          });
          if (action.type === 'aim') facings.set(playerId, degrees(from + directionDegrees));
        }
      }
    }),
  ],
  check(runs, referee) {
    const finding = agree(runs, referee);
    if (finding !== 'held') return finding;
    const [expected = [], actual = []] = runs.map(({ input, answer }) =>
      input.world.units.map(
        ({ id }) =>
          answer.steps.findLast((one) => one.frames?.[id])?.frames?.[id]?.self
            .upperBodyFacingDegrees,
      ),
    );
    const alike = expected.every((one, n) => !(angleBetween(Number(one), Number(actual[n])) > 0.1));
    return alike ? 'held' : [{ subject: 'at the end', field: 'facings', expected, actual }];
  },
};

/** One command with several actions. */
function burst(stage: Stage): void {
  const hub = huddle(stage);
  const types = typesOf(stage.referee.features).filter(
    (one) => one !== 'project' && CALM.some((type) => type === one),
  );
  const deeds = Array.from({ length: stage.dice.between(2, 5) }, () =>
    anyDeed(stage, hub, stage.dice.pick(types)),
  );
  stage.act(hub, ...deeds);
}

export const batching: Law<Scifi> = {
  id: 'law.batching',
  text: () =>
    'In a still world, one command does what its actions do when sent on successive ticks.',
  weight: 1,
  inputs: scenes(burst),
  related(input) {
    const steps = input.steps.flatMap(commandsOf).flatMap(({ playerId, actions }) =>
      actions.map((action) => ({
        op: 'tick' as const,
        commands: [{ playerId, actions: [action] }],
      })),
    );
    return [steps.length > 0 ? { ...input, steps } : input];
  },
  check: agree,
};

import { shorter } from '@rulewright/kit';
import type { Input, Step } from '@rulewright/spec-scifi';
import { commandsOf, edited } from '../scenes/inputs.js';

const ticksOf = (step: Step): number => (step.op === 'wait' ? step.ticks : 1);

export function* fewerSteps(input: Input): Generator<Input> {
  const { steps } = input;
  for (const some of shorter(steps)) yield { ...input, steps: some };
  // Two steps become one wait, which keeps the timing of what follows.
  for (const [n, step] of steps.entries()) {
    const next = steps[n + 1];
    if (!next) continue;
    const merged: Step = { op: 'wait', ticks: ticksOf(step) + ticksOf(next) };
    yield { ...input, steps: steps.toSpliced(n, 2, merged) };
  }
}

export function* fewerActions(input: Input): Generator<Input> {
  for (const [s, step] of input.steps.entries()) {
    for (const [c, command] of commandsOf(step).entries()) {
      for (const actions of shorter(command.actions)) {
        const commands = commandsOf(step).toSpliced(
          c,
          1,
          ...(actions.length > 0 ? [{ ...command, actions }] : []),
        );
        const plainer = { ...step, commands: commands.length > 0 ? commands : undefined } as Step;
        yield { ...input, steps: input.steps.with(s, plainer) };
      }
    }
  }
}

export function* fewerBodies(input: Input): Generator<Input> {
  for (const { id } of input.world.units) {
    yield edited(input, ({ world, steps }) => {
      world.units = world.units.filter((one) => one.id !== id);
      for (const step of steps) {
        step.disconnected &&= step.disconnected.filter((one) => one !== id);
        if (step.op === 'tick')
          step.commands &&= step.commands.filter(({ playerId }) => playerId !== id);
      }
    });
  }
  for (const list of ['objects', 'walls', 'zones'] as const) {
    for (const some of shorter<unknown>(input.world[list] ?? [])) {
      yield { ...input, world: { ...input.world, [list]: some.length > 0 ? some : undefined } };
    }
  }
}

/** An action that is moved to another unit may let its own unit go. */
export function* fewerActors(input: Input): Generator<Input> {
  const { units } = input.world;
  for (const gone of units) {
    for (const heir of units.filter((one) => one !== gone)) {
      yield edited(input, (copy) => {
        copy.world.units = copy.world.units.filter(({ id }) => id !== gone.id);
        for (const command of copy.steps.flatMap(commandsOf)) {
          if (command.playerId === gone.id) command.playerId = heir.id;
        }
      });
    }
  }
}

export function* fewerTicks(input: Input): Generator<Input> {
  for (const [n, step] of input.steps.entries()) {
    if (step.op !== 'wait') continue;
    const cuts = [step.ticks - 1];
    for (let cut = Math.floor(step.ticks / 2); cut >= 1; cut = Math.floor(cut / 2)) cuts.push(cut);
    for (const cut of cuts.filter((one) => one > 0)) {
      yield { ...input, steps: input.steps.with(n, { ...step, ticks: step.ticks - cut }) };
    }
  }
}

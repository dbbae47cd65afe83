import { isInScope } from '@rulewright/kit';
import { copyOf, type Referee } from '@rulewright/spec';
import type { Action, Command, Input, Scifi, Step } from '@rulewright/spec-scifi';
import { SPELLED_OUT } from '@rulewright/spec-scifi/toolkit';

/** Whether an input may be sent to an engine with these claims. */
export function isValid(input: Input, referee: Referee<Scifi>): boolean {
  return input.steps.length > 0 && isInScope(input, referee);
}

export function commandsOf(step: Step): Command[] {
  return step.op === 'tick' ? (step.commands ?? []) : [];
}

export function actionsIn({ steps }: Input): Action[] {
  return steps.flatMap(commandsOf).flatMap(({ actions }) => actions);
}

export function ticksIn({ steps }: Input): number {
  return steps.reduce((sum, step) => sum + (step.op === 'wait' ? step.ticks : 1), 0);
}

/** A copy with a change made to it. */
export function edited(input: Input, edit: (copy: Input) => unknown): Input {
  const copy = copyOf(input);
  edit(copy);
  return copy;
}

/** A copy without some of its actions. A command that has none left is not sent. */
export function without(input: Input, goes: (action: Action, playerId: string) => boolean): Input {
  return edited(input, ({ steps }) => {
    for (const step of steps) {
      if (step.op !== 'tick' || !step.commands) continue;
      for (const one of step.commands)
        one.actions = one.actions.filter((action) => !goes(action, one.playerId));
      step.commands = step.commands.filter(({ actions }) => actions.length > 0);
    }
  });
}

/** The fields that an action leaves to their defaults. */
export function omittedBy(action: Action): (keyof Action)[] {
  const fields = Object.entries(SPELLED_OUT).find(([type]) => type === action.type)?.[1] ?? [];
  return fields.filter((field) => action[field] === undefined);
}

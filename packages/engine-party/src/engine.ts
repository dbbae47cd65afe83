import type {
  Input,
  Outcome,
  Output,
  PartyParameters,
  Step,
} from '@rulewright/spec-party/messages';
import type { ActionResult, Combat } from './api/combat.js';
import { launch } from './api/handle.js';
import { scriptedDice } from './dice/scripted-dice.js';
import { emptyBattle } from './state/battle.js';
import { defaultSteps, type Steps } from './steps.js';
import { memoryRepository } from './store/memory-repository.js';

/** What an engine can be given besides the parameters of an edition. */
export interface EngineOptions {
  /** Replacements for any of the {@link defaultSteps}. */
  steps?: Partial<Steps>;
}

/** Makes a pure function that plays one scripted encounter under the given parameters. */
export function createEngine(
  parameters: PartyParameters,
  options: EngineOptions = {},
): (input: Input) => Output {
  const replacements = Object.entries(options.steps ?? {}).filter(([, step]) => step !== undefined);
  const steps: Steps = { ...defaultSteps, ...Object.fromEntries(replacements) };
  return (input): Output => playScript(input, parameters, steps);
}

function playScript(input: Input, parameters: PartyParameters, steps: Steps): Output {
  let now = input.start.now ?? 0;
  const repository = memoryRepository(input.store);
  const dice = scriptedDice(input.start.initiative);
  const battle = emptyBattle(
    input.start,
    { parameters, repository, dice, clock: () => now },
    steps,
  );

  function play(combat: Combat, step: Step): ActionResult {
    dice.show(step.op === 'advance' ? {} : step.dice);
    switch (step.op) {
      case 'act':
        return combat.act(step);
      case 'end-turn':
        return combat.endTurn(step);
      case 'watchdog':
        return { accepted: true, logs: combat.watchdog() };
      case 'advance':
        now += step.ms;
        steps.noticeTime(battle);
        return { accepted: true, logs: [] };
    }
  }

  function outcome(combat: Combat, result: ActionResult): Outcome {
    return { logs: [], ...result, state: combat.snapshot(), stored: repository.stored() };
  }

  dice.show(input.start.dice);
  const started = launch(battle, input.start);
  if (!started.accepted) {
    return { start: { ...started, logs: [], stored: repository.stored() }, steps: [] };
  }
  const { combat, ...result } = started;
  return {
    start: outcome(combat, result),
    steps: input.steps.map((step) => outcome(combat, play(combat, step))),
  };
}

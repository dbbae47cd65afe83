import type { Input, Outcome, Output, PartyParameters } from '@rulewright/spec-party/messages';
import { serialize } from './dialect.js';
import { Refusal, type Rules } from './encounter.js';
import { chooseReadings, type ContrarianOptions, rulings } from './freedoms.js';
import { begin } from './setup.js';
import { play } from './steps.js';
import { showState, showStored } from './view.js';

function attempt<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function run(rules: Rules, { store = {}, start, steps }: Input): Output {
  const { take } = rules;
  const game = attempt(() => begin(rules, store, start));
  if (game instanceof Refusal) {
    const stored = take.storedAfterRefusedStart === 'given' ? showStored(rules, store) : undefined;
    const draft = { accepted: false, reason: game.message, logs: [], stored };
    return { start: serialize(take, draft), steps: [] };
  }
  let reported = 0;
  const report = (accepted: boolean, reason?: string): Outcome => {
    const logs = game.log.slice(reported);
    reported = game.log.length;
    const stored = showStored(rules, store, game);
    return serialize(take, { accepted, reason, logs, state: showState(game), stored });
  };
  return {
    start: report(true),
    steps: steps.map((step) => {
      const refusal = attempt(() => play(game, step));
      if (refusal instanceof Refusal) return report(false, refusal.message);
      return report(step.op === 'act' || step.op === 'end-turn' || take.clockAccepted === 'true');
    }),
  };
}

/** A correct engine for `party@1` that takes the given readings wherever the rules allow. */
export function createContrarian(
  parameters: PartyParameters,
  options: ContrarianOptions,
): (input: Input) => Output {
  const departures = new Set(options.ownRules ? rulings : options.except);
  const rules: Rules = {
    parameters,
    take: chooseReadings(options),
    own: (ruling) => departures.has(ruling),
  };
  return (input) => run(rules, JSON.parse(JSON.stringify(input)) as Input);
}

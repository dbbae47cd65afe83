import type { CombatLog, Start } from '@rulewright/spec-party/messages';
import type { Battle } from '../state/battle.js';
import { copy } from '../state/copy.js';
import { saveBattle } from '../state/save.js';
import type { ActionResult, Combat, Refusal, StartResult } from './combat.js';

/** Starts the encounter in an empty working state. */
export function launch(battle: Battle, request: Start): StartResult {
  const refusal = battle.steps.startEncounter(battle, request);
  return refusal ?? { accepted: true, logs: logsSince(battle, 0), combat: handleOf(battle) };
}

/** The public face of a working state. */
export function handleOf(battle: Battle): Combat {
  const { steps } = battle;
  return {
    id: battle.combatId,
    act: (request) => answer(battle, () => steps.handleAction(battle, request)),
    endTurn: (request) => answer(battle, () => steps.handleEndTurn(battle, request)),
    watchdog(): CombatLog[] {
      const known = battle.logs.length;
      steps.scanDeadline(battle);
      return logsSince(battle, known);
    },
    state: () => copy({ ...steps.viewState(battle), logs: battle.logs }),
    snapshot: () => copy(steps.viewState(battle)),
    save: () => saveBattle(battle),
  };
}

function answer(battle: Battle, handle: () => Refusal | undefined): ActionResult {
  const known = battle.logs.length;
  return handle() ?? { accepted: true, logs: logsSince(battle, known) };
}

function logsSince(battle: Battle, known: number): CombatLog[] {
  return copy(battle.logs.slice(known));
}

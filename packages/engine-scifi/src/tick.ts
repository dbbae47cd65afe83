import type {
  Command,
  StepResult,
  TickRecord,
  TickStep,
  WaitStep,
} from '@rulewright/spec-scifi/messages';
import type { State } from './state/state.js';

/** The steps that each run once in a tick, over the whole world. */
export type PhaseName =
  'recoverEnergy' | 'moveBodies' | 'breakLinks' | 'flyShots' | 'flyDrones' | 'coolWeapons';

/** The phases that follow the commands, in order. */
export function phaseOrder(_state: State): PhaseName[] {
  return ['recoverEnergy', 'moveBodies', 'breakLinks', 'flyShots', 'flyDrones', 'coolWeapons'];
}

/** Resolves the commands, and runs the world for one tick. A pause stops only actions. */
export function simulateTick(state: State, commands: readonly Command[]): void {
  const { steps } = state;
  steps.expireTimers(state);
  steps.resolveCommands(state, commands);
  for (const phase of steps.phaseOrder(state)) steps[phase](state);
}

/** Moves the clock on, and forgets what belonged to the tick that is over. */
export function closeTick(state: State): void {
  state.tick += 1;
  state.hits = [];
  if (state.reports.size > 0) state.reports = new Map();
}

/** Plays one tick with commands and frames. */
export function playTick(state: State, step: Omit<TickStep, 'op'>): StepResult {
  const { steps } = state;
  state.paused = step.paused ?? false;
  state.disconnected = new Set(step.disconnected);
  steps.simulateTick(state, step.commands ?? []);
  const result: StepResult = {
    ticks: [steps.writeRecord(state)],
    frames: steps.writeFrames(state),
    ...steps.writeLinks(state),
    drones: steps.writeDrones(state),
  };
  steps.closeTick(state);
  return result;
}

/** Plays many ticks with neither. */
export function playWait(state: State, step: Omit<WaitStep, 'op'>): StepResult {
  const { steps } = state;
  state.paused = false;
  state.disconnected = new Set(step.disconnected);
  const ticks: TickRecord[] = [];
  while (ticks.length < step.ticks) {
    steps.simulateTick(state, []);
    ticks.push(steps.writeRecord(state));
    steps.closeTick(state);
  }
  return { ticks };
}

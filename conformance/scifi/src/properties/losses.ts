import type { Exchange } from '@rulewright/spec';
import type { Action, Hit, Point, Scifi } from '@rulewright/spec-scifi';
import { distance, hasRecovery } from '@rulewright/spec-scifi/toolkit';
import { commandsOf } from '../generators/scenes/inputs.js';
import { ERROR, recordsIn, sentIn } from './outcomes.js';

/** What one hit took from one living unit, in a tick in which nothing else touched its reserve but perhaps its motor. */
export interface Loss {
  /** The action that the hit came from. */
  action: Action;
  /** The unit that sent that action. */
  ownerId: string;
  victimId: string;
  /** Counted from 1. */
  tick: number;
  /** Where the victim stood before. */
  place: Point;
  /** The centre of a blast. */
  centre: Point | undefined;
  energy: number;
  /** Whether it took all there was, and so may have been larger. */
  fatal: boolean;
  /** Whether the victim has been told to move, so that the loss may include its motor's cost. */
  isDriven: boolean;
}

/** The least by which two losses differ, if they do. */
export const NOTICEABLE = 2 * ERROR.unit;

/** The actions that touch no reserve but that of their unit, and, but for a move, only when they are sent. */
const PLAIN = ['aim', 'project', 'defend', 'deploy-drone', 'scan', 'signal', 'allow-tow', 'move'];

/** The tick of each action, counted from 1. */
export function ticksOf({ input }: Exchange<Scifi>): Map<string, number> {
  let tick = 0;
  return new Map(
    input.steps.flatMap((step) => {
      tick += step.op === 'wait' ? step.ticks : 1;
      return commandsOf(step).flatMap(({ actions }) =>
        actions.map(({ id }) => [id, tick] as const),
      );
    }),
  );
}

/** The losses of a run, in order. A blast has one for every unit, near or far. */
export function lossesIn(run: Exchange<Scifi>): Loss[] {
  const [sent, records, sentAt] = [sentIn(run), recordsIn(run), ticksOf(run)];
  const { world } = run.input;
  if (hasRecovery(world) || world.walls || sent.some(({ action }) => !PLAIN.includes(action.type)))
    return [];
  return records.flatMap(({ hits = [], units }, n): Loss[] => {
    const source = hits.length === 1 && sent.find(({ action }) => action.id === hits[0]?.actionId);
    if (!source) return [];
    const { action, playerId: ownerId } = source;
    const { targetId, position } = hits[0] as Hit;
    const centre = action.type === 'deploy-drone' ? position : undefined;
    return world.units.flatMap(({ id }): Loss[] => {
      const [before, after] = [records[n - 1]?.units[id], units[id]];
      const paid = sent.some((one) => one.playerId === id && sentAt.get(one.action.id) === n + 1);
      if (!before?.energyReserve || !after || paid || !(centre ?? id === targetId)) return [];
      const [energy, fatal] = [
        before.energyReserve - after.energyReserve,
        after.eliminated === true,
      ];
      const isDriven = sent.some((one) => one.playerId === id && one.action.type === 'move');
      const hit = { action, ownerId, victimId: id, tick: n + 1, place: before, centre };
      return [{ ...hit, energy, fatal, isDriven }];
    });
  });
}

/** Whether two hits found their victims in one place, and came to the same place themselves. */
export function areAlike(a: Loss, b: Loss): boolean {
  const apart =
    distance(a.place, b.place) + (a.centre && b.centre ? distance(a.centre, b.centre) : 0);
  return a.victimId === b.victimId && apart < 1e-6;
}

/** The same hit in a twin run. */
export function twinOf(loss: Loss, others: readonly Loss[]): Loss | undefined {
  return others.find((one) => one.action.id === loss.action.id && areAlike(one, loss));
}

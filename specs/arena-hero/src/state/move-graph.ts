import { groupBy } from '@rulewright/spec';
import type { Board } from './board.js';
import { cellKey } from './geometry.js';
import type { Cell, Entity } from '../messages/index.js';

/** An object's wish to move one cell. */
export interface Intent {
  mover: Entity;
  destination: Cell;
  /** The keys of its two cells. */
  from: string;
  to: string;
  /** Who stood on the destination before anyone moved. */
  occupants: readonly Entity[];
  /** Whether terrain keeps it out. */
  barred: boolean;
}

export function intend(mover: Entity, destination: Cell, barred: boolean, board: Board): Intent {
  const [from, to] = [cellKey(mover.position), cellKey(destination)];
  return { mover, destination, from, to, occupants: board.at(destination), barred };
}

export const friends = (a: Entity, b: Entity): boolean => a.owner_id === b.owner_id;

/** Who wants to go where. It holds no rules. */
export class MoveGraph {
  private readonly entering: Map<string, Intent[]>;
  private readonly leaving: Map<string, Intent[]>;

  /** @param intents - in order of their movers' ids */
  constructor(readonly intents: readonly Intent[]) {
    this.entering = groupBy(intents, ({ to }) => to);
    this.leaving = groupBy(intents, ({ from }) => from);
  }

  /** The intents aimed at a cell, lowest id first. */
  into(cell: string): readonly Intent[] {
    return this.entering.get(cell) ?? [];
  }

  outOf(cell: string): readonly Intent[] {
    return this.leaving.get(cell) ?? [];
  }

  /** Other owners' intents for the same cell. */
  rivals({ to, mover }: Intent): Intent[] {
    return this.into(to).filter((other) => !friends(other.mover, mover));
  }

  /** Intents that cross the same edge the other way. */
  oncoming({ from, to }: Intent): Intent[] {
    return this.outOf(to).filter((other) => other.to === from);
  }

  swapsWithEnemy(intent: Intent): boolean {
    return this.oncoming(intent).some((other) => !friends(other.mover, intent.mover));
  }

  /** The occupants of an intent's destination that do not get out. */
  stayers({ to, occupants }: Intent, failed: ReadonlySet<Intent>): Entity[] {
    const leavers = this.outOf(to).filter((other) => !failed.has(other));
    return occupants.filter((one) => !leavers.some(({ mover }) => mover === one));
  }

  /** Whether an occupant of an intent's destination tried to leave and failed. */
  heldUp({ to }: Intent, failed: ReadonlySet<Intent>): boolean {
    return this.outOf(to).some((other) => failed.has(other));
  }

  /** Whether intents that have not failed lead from this one's destination back to its origin. */
  onCycle({ from, to }: Intent, failed: ReadonlySet<Intent>): boolean {
    if (this.into(from).length === 0) return false;
    const reached = new Set([to]);
    for (const cell of reached) {
      if (cell === from) return true;
      for (const next of this.outOf(cell)) if (!failed.has(next)) reached.add(next.to);
    }
    return false;
  }

  /** The graph in pieces that share no cell, and so cannot affect each other. */
  groups(): MoveGraph[] {
    const groupOf = new Map<string, string>();
    for (const { from } of this.intents) {
      if (groupOf.has(from)) continue;
      const cells = new Set([from]);
      for (const cell of cells) {
        groupOf.set(cell, from);
        for (const intent of this.into(cell)) cells.add(intent.from);
        for (const intent of this.outOf(cell)) cells.add(intent.to);
      }
    }
    const groups = groupBy(this.intents, ({ from }) => groupOf.get(from));
    return [...groups.values()].map((intents) => new MoveGraph(intents));
  }
}

import type { CombatEntity, CombatLog, CombatState, Start } from '@rulewright/spec-party/messages';
import type { CombatOptions, CombatServices } from '../api/combat.js';
import type { Steps } from '../steps.js';

/** The working state of one encounter, which steps change in place. */
export interface Battle extends CombatServices {
  readonly steps: Steps;
  readonly combatId: string;
  readonly locationId: string;
  readonly questId: string | undefined;
  readonly turnTimeoutMs: number;
  readonly entities: Map<string, CombatEntity>;
  readonly logs: CombatLog[];
  /** Everyone, fallen or not, in the order of a round. */
  order: CombatEntity[];
  /** The standing, in the order of a round. */
  queue: string[];
  turnIndex: number;
  round: number;
  status: CombatState['status'];
  deadline: number | undefined;
  version: number;
  /** True while the server plays a hero's turn. */
  inFallback: boolean;
}

/** A working state with nobody in it yet. */
export function emptyBattle(
  request: Pick<Start, 'locationId' | 'questId' | 'defaultTurnTimeoutMs'>,
  options: CombatOptions,
  steps: Steps,
): Battle {
  const { parameters, repository, clock, dice } = options;
  return {
    parameters,
    repository,
    clock,
    dice,
    steps,
    combatId: options.combatId ?? `${request.locationId}@${clock()}`,
    locationId: request.locationId,
    questId: request.questId,
    turnTimeoutMs: request.defaultTurnTimeoutMs ?? parameters.defaultTurnTimeoutMs,
    entities: new Map(),
    logs: [],
    order: [],
    queue: [],
    turnIndex: 0,
    round: 1,
    status: 'IN_PROGRESS',
    deadline: undefined,
    version: 0,
    inFallback: false,
  };
}

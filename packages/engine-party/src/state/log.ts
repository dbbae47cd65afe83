import type { CombatEntity, CombatLog } from '@rulewright/spec-party/messages';
import type { Battle } from './battle.js';
import { entityOf } from './entities.js';

/** What an action says of itself. `writeLog` adds the rest. */
export type LogDraft = Omit<CombatLog, 'id' | 'round' | 'actorId' | 'actorName' | 'targetName'>;

export function writeLog(battle: Battle, actor: CombatEntity, draft: LogDraft): void {
  const entry: CombatLog = {
    id: `${battle.combatId}#${battle.logs.length + 1}`,
    round: battle.round,
    actorId: actor.id,
    actorName: actor.name,
    targetName: entityOf(battle, draft.targetId)?.name,
    ...(battle.inFallback && { autoResolved: true }),
    ...draft,
  };
  battle.logs.push({ ...entry, narrative: battle.steps.narrate(battle, entry) });
}

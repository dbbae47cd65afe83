import type { CombatEntity } from '@rulewright/spec-party/messages';
import type { Encounter, Entry } from './encounter.js';

export function record(game: Encounter, actor: CombatEntity, entry: Entry): void {
  const count = game.log.length;
  game.log.push({
    id: game.take.ids === 'plain' ? `log-${count + 1}` : `§ ${1e6 - count}`,
    round: game.round,
    actorId: actor.id,
    actorName: actor.name,
    targetName: game.entities.find((one) => one.id === entry.targetId)?.name,
    autoResolved: game.fallback || undefined,
    ...entry,
  });
}

/** Logs something that is no action, if the engine writes such entries. */
export function remark(game: Encounter, actor: CombatEntity, narrative: string): void {
  if (game.take.extraEntries === 'none') return;
  const actionType = game.take.extraEntries === 'auto-action' ? 'AUTO_ACTION' : undefined;
  record(game, actor, { actionType, narrative: `${actor.name} ${narrative}.` });
}

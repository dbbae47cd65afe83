import type { Law, Mismatch } from '@rulewright/spec';
import type { Arena } from '@rulewright/spec-arena-hero';
import { shownBy } from '@rulewright/spec-arena-hero/toolkit';
import { sharedKill } from '../generators/motifs/combat.js';
import { scenes } from '../generators/scenes/scenes.js';
import { findingOf } from './checks/findings.js';
import { isPureCombat, pointBlank, surelyDead } from './checks/point-blank.js';

export const sharedDestruction: Law<Arena> = {
  id: 'law.shared-destruction',
  title: 'Every attacker gets credit',
  text: () => 'Each player who had a hand in a kill is credited with it once, whoever came last.',
  needs: ['combat', 'events'],
  claimed: shownBy('DESTRUCTION_PARTICIPATION'),
  weight: 1,
  inputs: scenes(sharedKill, 0),
  check([run], referee) {
    if (!run || !isPureCombat(run.input, referee)) return 'idle';
    const kills = surelyDead(run.input, referee)
      .map((victim) => ({
        victim,
        players: new Set(pointBlank(victim, run.input, referee).map(({ by }) => by.owner_id)),
      }))
      .filter(({ players }) => players.size > 1);
    if (kills.length === 0) return 'idle';
    const credits = kills.flatMap(({ victim, players }) =>
      [...players].map((player): Mismatch => {
        const own = (run.answer.events?.[player] ?? []).filter(
          (one) => one.event_type === 'DESTRUCTION_PARTICIPATION' && one.target_id === victim.id,
        );
        return {
          subject: victim.id,
          field: `credits for ${player}`,
          expected: 1,
          actual: own.length,
        };
      }),
    );
    return findingOf(credits.filter(({ actual }) => actual !== 1));
  },
};

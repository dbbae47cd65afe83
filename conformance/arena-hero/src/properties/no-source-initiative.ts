import type { Law } from '@rulewright/spec';
import type { Arena, Submission } from '@rulewright/spec-arena-hero';
import { anything } from '../generators/motifs/themes.js';
import { scenes } from '../generators/scenes/scenes.js';
import { ACTING, sameFates } from './checks/fates.js';

export const noSourceInitiative: Law<Arena> = {
  id: 'law.no-source-initiative',
  title: 'Manual is no faster than Agent',
  text: () => "A player's only plan does the same whether it comes from Manual or from Agent.",
  needs: ['plans', ACTING],
  weight: 1,
  inputs: scenes(anything, 0),
  related({ world, plans }, dice) {
    const sole = plans.filter((one) =>
      plans.every((other) => other === one || other.player_id !== one.player_id),
    );
    const manual = dice.shuffle(sole).slice(0, dice.between(1, Math.max(1, sole.length - 1)));
    const resent = plans.map((one): Submission =>
      manual.includes(one) ? { ...one, source: 'MANUAL' } : one,
    );
    return manual.length > 0 ? [{ world, plans: resent }] : [];
  },
  check: (pair, referee) => sameFates(pair, referee),
};

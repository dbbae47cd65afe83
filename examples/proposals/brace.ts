import { proposal } from 'rulewright';
import { tell } from 'rulewright/arena-hero';

export default proposal({
  base: 'arena-hero@0.14',
  id: 'arena-hero@0.14+brace',
  summary: 'A Vanguard can brace itself',
  events: { BRACED: {} },
  actions: {
    BRACE: {
      id: 'combat.brace',
      title: 'Bracing',
      text: () =>
        'A Vanguard whose action is `BRACE` takes 1 less damage in that Tick, and gets `BRACED`.',
      by: ['VANGUARD'],
      act: ({ tick, actor }) => tell(tick, actor, 'BRACED'),
      at: 'damage',
      rule: (damage, { tick, victim }) => (tick.actionOf(victim) === 'BRACE' ? damage - 1 : damage),
    },
  },
});

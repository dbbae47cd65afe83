import type { ArenaBot } from 'rulewright/arena-hero';

export default {
  id: 'statue',
  summary: 'Never moves, and sweeps in any direction',
  join: (dice) => (view) => {
    const own = view.objects.filter((one) => one.kind === 'UNIT').filter((one) => one.controlled);
    const sweeps = own
      .filter(({ unit_type }) => unit_type === 'VANGUARD')
      .map(({ id }) => [id, { type: 'SWEEP', direction: dice.pick(['UP', 'LEFT', 'RIGHT']) }]);
    return { tick: view.tick, unit_actions: Object.fromEntries(sweeps) };
  },
} satisfies ArenaBot;

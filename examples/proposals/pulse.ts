import { proposal } from 'rulewright';
import { attack } from 'rulewright/scifi';

export default proposal({
  base: 'scifi@1',
  id: 'scifi@1+pulse',
  summary: 'A pulse hurts all enemies nearby',
  newParameters: {
    pulseMeters: { value: 2.5, minimum: 0, description: 'How far a pulse reaches.' },
    pulseDamage: { value: 12, minimum: 0, description: 'What it does to each enemy.' },
  },
  actions: {
    pulse: {
      id: 'pulse.hurts',
      title: 'The pulse',
      text: (p) => `\`pulse\` deals ${p.pulseDamage} to each enemy within ${p.pulseMeters} m.`,
      cost: 8,
      outcome: 'pulsed',
      act: ({ tick, actor }, p) =>
        attack(tick, actor, { meters: p.pulseMeters, damage: p.pulseDamage }),
    },
  },
});

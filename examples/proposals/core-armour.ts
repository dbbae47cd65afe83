import { proposal } from 'rulewright';

export default proposal({
  base: 'arena-hero@0.14',
  id: 'arena-hero@0.14+core-armour',
  summary: 'Cores have armour',
  newParameters: {
    coreArmour: { value: 1, minimum: 0, description: 'The damage that a Core ignores in a Tick.' },
  },
  clauses: {
    add: [
      {
        id: 'combat.armour',
        title: 'Core armour',
        text: (p) => `A Core ignores the first ${p.coreArmour} damage of each Tick.`,
        at: 'damage',
        rule: (damage, { victim }, p) => (victim.kind === 'CORE' ? damage - p.coreArmour : damage),
      },
    ],
  },
  // Both take it that every point of damage counts.
  laws: { remove: ['law.mutual-destruction', 'law.shared-destruction'] },
});

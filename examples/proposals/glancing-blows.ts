import { proposal } from 'rulewright';
import { rules } from 'rulewright/party';

export default proposal({
  base: 'party@1',
  id: 'party@1+glancing-blows',
  summary: 'A weak hit may deal no damage',
  clauses: {
    replace: [
      {
        ...rules.damage,
        text: () => "Damage is the dice plus the attack's modifier, and at least 0.",
        rule: (dice: number, bonus: number): number => Math.max(0, dice + bonus),
      },
    ],
  },
});

import { proposal } from 'rulewright';

export default proposal({
  base: 'party@1',
  id: 'party@1+keen-blades',
  summary: 'Critical hits on 19 and 20',
  clauses: {
    add: [
      {
        id: 'formula.keen',
        title: 'A natural 19',
        text: () => 'A 19 counts as a natural 20 does.',
        at: 'critical',
        rule: (critical, { roll }) => critical || roll === 19,
      },
    ],
  },
});

// Gives the kill to the plan that arrives first. "diff" shows that this breaks law.no-initiative.
import { proposal } from 'rulewright';
import type { ArenaPhase, Attack } from 'rulewright/arena-hero';
import type { Clause } from 'rulewright/spec';

const firstStrike: Clause = {
  id: 'combat.first-strike',
  needs: ['combat'],
  text: () => 'A Unit that is killed by plans that arrived before its own deals no damage.',
};

const inOrderOfArrival: ArenaPhase = {
  id: 'first-strike',
  run({ input, attacks }, trace) {
    const arrival = ({ attacker }: Attack): number =>
      input.plans.findIndex((plan) => plan.player_id === attacker.owner_id);
    for (const attack of attacks.toSorted((a, b) => arrival(a) - arrival(b))) {
      const taken = attacks
        .filter((one) => arrival(one) < arrival(attack) && one.victims.includes(attack.attacker))
        .reduce((sum, { damage }) => sum + damage, 0);
      if (taken < attack.attacker.hp) continue;
      for (const { id } of attack.victims) trace.cite(firstStrike, id, 'hp', 'shield');
      attack.victims = [];
    }
  },
};

export default proposal({
  base: 'arena-hero@0.14',
  id: 'arena-hero@0.14+first-strike',
  summary: 'The plan that arrives first strikes first',
  clauses: {
    add: [firstStrike],
    remove: ['combat.doomed-unit-attacks'],
  },
  phases: { add: [{ ...inOrderOfArrival, after: 'attacks' }] },
});

import { proposal } from 'rulewright';
import { attack, foesNear } from 'rulewright/party';

export default proposal({
  base: 'party@1',
  id: 'party@1+opportunity-attacks',
  summary: 'Walking away from a foe draws an attack',
  events: { OPPORTUNITY_ATTACK: {} },
  clauses: {
    replace: [{ id: 'state.untouched', text: () => 'What no rule changes stays as it was.' }],
    add: [
      {
        id: 'attack.opportunity',
        title: 'Opportunity attacks',
        needs: ['attacks'],
        text: () => 'A foe attacks whoever moves out of its melee reach without DISENGAGE.',
        at: 'afterMove',
        run({ play, mover, from }) {
          if (mover.disengaged) return;
          const stillNear = foesNear(play, mover);
          for (const foe of foesNear(play, mover, from).filter((one) => !stillNear.includes(one)))
            attack(play, { by: foe, to: mover, as: 'OPPORTUNITY_ATTACK' });
        },
      },
    ],
  },
});

import { proposal } from 'rulewright';
import { drain, exactly, type ScifiClause, tickPhase } from 'rulewright/scifi';

const PER_SECOND = 3;

const toll: ScifiClause = {
  id: 'tether.toll',
  needs: ['towing'],
  text: () => `A unit pays ${PER_SECOND} energy a second for as long as it holds a tether.`,
};

const payToll = tickPhase('toll', (tick) => {
  for (const actor of tick.scene.actors.filter(({ tether, spent }) => tether && !spent)) {
    drain(tick, actor, 'toll', exactly(PER_SECOND / tick.rules.ticksPerSecond));
    tick.step.cite(toll, actor.id, 'energyReserve');
  }
});

export default proposal({
  base: 'scifi@1',
  id: 'scifi@1+costly-towing',
  summary: 'Holding a tether costs energy',
  clauses: { add: [toll] },
  phases: { add: [payToll] },
});

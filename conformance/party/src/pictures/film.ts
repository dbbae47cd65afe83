import { type Arrow, type Film, recordOf, type Still } from '@rulewright/spec';
import type { Answer, AnswerOutcome, AnswerState, Input, Step } from '@rulewright/spec-party';
import { type Member, pieceOf } from './cast.js';
import { at, listed, MOST_STEPS, reply, stepText } from './words.js';

/** The board after the start, and after each step, as an answer has it. */
export function film({ steps }: Input, answer: Answer, cast: readonly Member[]): Film {
  const outcomes = [answer.start, ...(answer.steps ?? []).slice(0, MOST_STEPS)];
  return {
    stills: outcomes
      .slice(0, steps.length + 1)
      .map((outcome, n) =>
        still(n === 0 ? 'After the start' : `After step ${n}`, outcome, cast, steps[n - 1]),
      ),
  };
}

export function still(
  title: string,
  outcome: AnswerOutcome,
  cast: readonly Member[],
  step?: Step,
): Still {
  const { state, logs = [] } = outcome;
  const entities = new Map(Object.entries(state?.entities ?? {}));
  const present = cast.flatMap((member) => {
    const entity = entities.get(member.creature.id);
    return entity ? [{ member, entity }] : [];
  });
  const arrows = logs.flatMap((entry): Arrow[] => {
    const { actorId, targetId = '', positionFrom, positionTo, isHit } = entry;
    const { member, entity } = present.find((one) => one.member.creature.id === actorId) ?? {};
    const [from, to] = positionTo
      ? [positionFrom, positionTo]
      : [entity?.position, isHit === undefined ? undefined : entities.get(targetId)?.position];
    return from && to
      ? [{ kind: positionTo ? 'move' : 'attack', from, to, side: member?.side }]
      : [];
  });
  const legend = present.map(({ member: { creature, glyph, side }, entity }) => {
    const { defending, disengageActive, bleedoutRoundsLeft } = recordOf(entity.conditionState);
    const facts = [
      ...entity.statuses.filter((status) => status !== 'ACTIVE'),
      defending && 'defending',
      disengageActive && 'disengaged',
      typeof bleedoutRoundsLeft === 'number' && `${bleedoutRoundsLeft} rounds from bleeding out`,
    ];
    const state = listed(facts.filter((fact) => typeof fact === 'string'));
    const text = `${creature.id} has ${entity.hp} of ${creature.maxHp} HP at ${at(entity.position)}${state && `, and is ${state}`}.`;
    return { glyph, side, text };
  });
  const marks = present.map(({ member, entity }) => pieceOf(member, entity));
  return {
    title,
    grid: { kind: 'grid', marks, legend, arrows },
    lines: [
      ...(step ? [stepText(step)] : []),
      ...reply(outcome, step),
      ...(state ? standing(state) : []),
    ],
  };
}

/** Whose turn it is and what is left of it, or how the encounter ended. */
function standing({
  status,
  round,
  activeEntityId: id,
  entities,
  turnQueue,
}: AnswerState): string[] {
  if (status === 'VICTORY' || status === 'DEFEAT') return [`It ends in ${status}.`];
  const queue = `The queue is ${turnQueue.join(' → ') || 'empty'}.`;
  if (typeof id !== 'string' || typeof round !== 'number') return [queue];
  const { actionAvailable, moveRemaining } = recordOf(entities[id]?.turnResources);
  const movement = typeof moveRemaining === 'number' ? ` and ${moveRemaining} of movement` : '';
  return [
    `In round ${round}, ${id} has the turn, with ${actionAvailable ? 'the' : 'no'} Action${movement}.`,
    queue,
  ];
}

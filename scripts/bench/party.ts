import {
  type Combat,
  createEngine,
  memoryRepository,
  scriptedDice,
  startCombat,
} from '@rulewright/engine-party';
import { party1 } from '@rulewright/spec-party';
import type { ActStep, Input, Mob, Start } from '@rulewright/spec-party/messages';
import { compared, medians, type Row, timed } from './measure.js';

const { parameters } = party1;
const USUAL = { entities: 6, steps: 30 };
const STATS = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };

/** Pairs of a hero and a mob, all too hardy to fall. */
function encounter(entities: number): Start {
  const side = (name: string, y: number): Mob[] =>
    Array.from({ length: entities / 2 }, (_, n) => ({
      id: `${name}-${n}`,
      name: `${name} ${n}`,
      stats: STATS,
      ac: 10,
      hp: 9999,
      maxHp: 9999,
      position: { x: 4 * n, y },
    }));
  const players = side('hero', 0).map((hero) => ({ ...hero, playerId: `of-${hero.id}` }));
  return { locationId: 'hall', players, mobs: side('mob', 3) };
}

function begin(start: Start): Combat {
  const services = { parameters, repository: memoryRepository(), clock: () => 0 };
  const started = startCombat(start, { ...services, dice: scriptedDice() });
  if (!started.accepted) throw new Error(started.reason);
  return started.combat;
}

/** In each turn a hero strikes its mob if it can, steps aside and ends the turn. The mob follows and strikes back. */
function script({ entities, steps: length }: typeof USUAL): { start: Start; steps: ActStep[] } {
  const start = encounter(entities);
  const combat = begin(start);
  const steps: ActStep[] = [];
  while (steps.length < length) {
    const { activeEntityId: entityId = '', entities: all, round } = combat.snapshot();
    const { x = 0, y = 0 } = all[entityId]?.position ?? {};
    const aside = { x, y: y - 1 - (round % 2) };
    const path = round % 2 ? [{ x, y: y - 1 }, aside] : [aside];
    const actions = [
      { type: 'MELEE_ATTACK', targetId: entityId.replace('hero', 'mob') },
      { type: 'MOVE', path, targetCell: aside },
      { type: 'END_TURN' },
    ];
    for (const action of actions) {
      const playerId = `of-${entityId}`;
      const step: ActStep = { op: 'act', playerId, entityId, action: { ...action, entityId } };
      if (combat.act(step).accepted) steps.push(step);
    }
  }
  return { start, steps: steps.slice(0, length) };
}

export async function party(): Promise<Row[]> {
  const { entities, steps } = USUAL;
  const usual = script(USUAL);
  const large = script({ entities: 10 * entities, steps: 10 * steps });
  const engine = createEngine(parameters);
  const live = (input: typeof usual): number => {
    const combat = begin(input.start);
    return timed(() => input.steps.forEach((step) => combat.act(step))) / input.steps.length;
  };
  const scripted = (input: Input): number => timed(() => engine(input)) / input.steps.length;
  const both = (cost: (input: typeof usual) => number): Promise<readonly [number, number]> =>
    medians([() => cost(large), () => cost(usual)], 101, 30);
  const [withState, withUsualState] = await both(scripted);
  return [
    compared('party step, at 10 × script and entities', ...(await both(live)), 2),
    compared('the same with the whole state in each answer', withState, withUsualState, 2),
    compared(
      'the same for each entity in the answer',
      withState / 10 / entities,
      withUsualState / entities,
    ),
  ];
}

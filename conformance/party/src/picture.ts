import { type Grid, type Picture, referee, type Edition } from '@rulewright/spec';
import type {
  Answer,
  AnswerLog,
  AnswerOutcome,
  Cell,
  DiceTable,
  Input,
  Mob,
  Party,
  Step,
} from '@rulewright/spec-party';
import { heroesOf } from '@rulewright/spec-party/toolkit';

/** The steps that are written out. The rest are in the JSON. */
const MOST_STEPS = 40;

const at = ({ x, y }: Cell): string => `[${x}, ${y}]`;

/** A record's fields as words, such as `attackBonus 2, meleeWeapon 1d8`. */
function fields(record: object): string[] {
  return Object.entries(record).flatMap(([key, value]: [string, unknown]) => {
    if (value === undefined) return [];
    if (typeof value !== 'object' || value === null) return [`${key} ${String(value)}`];
    return 'damage' in value && 'name' in value
      ? [`${key} ${String(value.damage)}`]
      : fields(value);
  });
}

function describe(creature: Mob, role: string): string {
  const { id, hp, maxHp, ac, stats, movementPerTurn, damage } = creature;
  const scores = Object.entries(stats).filter(([, score]) => score !== 10);
  const equipment = 'equipment' in creature ? creature.equipment : undefined;
  const more = fields({ ...Object.fromEntries(scores), movementPerTurn, damage, equipment });
  return [`${id}, ${role}`, `${hp} of ${maxHp} HP`, `AC ${ac}`, ...more].join(', ');
}

function rolls(table: DiceTable | undefined): string {
  const all = Object.entries(table ?? {}).map(([id, faces]) => `${id} ${fields(faces).join(' ')}`);
  return all.length > 0 ? ` (rolls: ${all.join('; ')})` : '';
}

function stepText(step: Step): string {
  if (step.op === 'advance') return `${step.ms} ms pass`;
  if (step.op === 'watchdog') return `the watchdog scans${rolls(step.dice)}`;
  const who = `${step.playerId ?? 'no player'} for ${step.entityId ?? 'no entity'}`;
  if (step.op === 'end-turn') return `${who}: end-turn${rolls(step.dice)}`;
  if (!step.action) return `${who}: no action`;
  const { type, entityId, targetId, targetCell, path, ...rest } = step.action;
  const words = [
    type,
    entityId !== step.entityId && `as ${entityId}`,
    targetId !== undefined && `on ${targetId}`,
    targetCell && `to ${at(targetCell)}`,
    path && path.length > 1 && `by ${path.map(at).join(' ')}`,
    ...fields(rest),
  ];
  return `${who}: ${words.filter(Boolean).join(' ')}${rolls(step.dice)}`;
}

function entryText({
  actorId,
  actionType,
  targetId,
  positionTo,
  isHit,
  damage,
}: AnswerLog): string {
  const words = [
    actorId,
    actionType,
    targetId !== undefined && `on ${targetId}`,
    positionTo && `to ${at(positionTo)}`,
    isHit !== undefined && (damage ? `for ${damage}` : isHit ? 'and hits' : 'and misses'),
  ];
  return words.filter(Boolean).join(' ');
}

/** What the engine made of a step, where that is more than was asked. */
function reply(outcome: AnswerOutcome | undefined, step?: Step): string[] {
  const { accepted, logs = [], reason }: AnswerOutcome & { reason?: unknown } = outcome ?? {};
  if (accepted === false && step?.op !== 'advance' && step?.op !== 'watchdog') {
    return [`→ the engine refuses${typeof reason === 'string' ? `: ${reason.slice(0, 200)}` : ''}`];
  }
  const telling = logs.filter(({ actionType }) => actionType && actionType !== 'END_TURN');
  const asked =
    step?.op === 'act' &&
    telling.length === 1 &&
    telling[0]?.actorId === step.entityId &&
    telling[0]?.isHit === undefined;
  return telling.length === 0 || asked
    ? []
    : [`→ the log has ${telling.slice(0, MOST_STEPS).map(entryText).join('; ')}`];
}

function board(input: Input): Grid {
  const sides = [
    ['H', heroesOf(input) ?? []],
    ['E', input.start.mobs],
    ['A', input.start.allies ?? []],
  ] as const;
  const drawn = sides.flatMap(([letter, creatures], side) =>
    creatures.map((creature, n) => {
      const role =
        'playerId' in creature
          ? `hero of ${String(creature.playerId)}`
          : letter === 'E'
            ? 'enemy'
            : 'ally';
      const glyph = creatures.length > 1 ? `${letter}${n + 1}` : letter;
      return {
        glyph,
        side: [1, 0, 2][side],
        position: creature.position,
        text: describe(creature, role),
      };
    }),
  );
  return {
    kind: 'grid',
    marks: drawn.map(({ position, glyph, side }) => ({ ...position, glyph, side })),
    legend: drawn.map(({ glyph, side, text }) => ({ glyph, side, text })),
  };
}

/** The board, the queue and the steps, with what an engine made of each. */
export function picture(edition: Edition<Party>, input: Input, answer?: Answer): Picture {
  const { start, store = {}, steps } = input;
  const everything = referee(
    edition,
    edition.features.map(({ id }) => id),
    {},
  );
  const queue = everything
    .follow({ ...input, steps: [] })
    .everyone.toSorted((a, b) => b.initiative - a.initiative)
    .map(({ id, initiative }) => `${id} (${initiative})`);
  const { questId, partyId, now, defaultTurnTimeoutMs } = start;
  const setting = fields({ questId, partyId, now, defaultTurnTimeoutMs }).join(', ');
  const lines = [
    ...(store.inventory ?? []).map(({ characterId, id, quantity, effect, dice, metadata }) =>
      [`${characterId} has ${quantity} of ${id}`, ...fields({ effect, dice, metadata })].join(', '),
    ),
    ...(store.characterAbilities ?? []).map(({ characterId, abilityId, chargesRemaining }) => {
      const { range, damage, save, metadata } =
        store.abilities?.find(({ id }) => id === abilityId) ?? {};
      return [
        `${characterId} knows ${abilityId}`,
        ...fields({ range, damage, save, metadata, chargesRemaining }),
      ].join(', ');
    }),
    ...(queue.length > 0 ? [`Queue, by our initiative: ${queue.join(' → ')}`] : []),
    ...(setting || start.dice ? [`Start: ${setting}${rolls(start.dice)}`] : []),
    ...reply(answer?.start),
    ...steps
      .slice(0, MOST_STEPS)
      .flatMap((step, n) => [
        `Step ${n + 1}: ${stepText(step)}`,
        ...reply(answer?.steps?.[n], step),
      ]),
    ...(steps.length > MOST_STEPS ? [`and ${steps.length - MOST_STEPS} more steps`] : []),
  ];
  return { panels: [board(input), { kind: 'notes', lines }], names: {} };
}

import type { AnswerLog, AnswerOutcome, Cell, DiceTable, Mob, Step } from '@rulewright/spec-party';

/** The steps that are written out. The rest are in the JSON. */
export const MOST_STEPS = 40;

export const at = ({ x, y }: Cell): string => `[${x}, ${y}]`;

/** A record's fields as words, such as `attackBonus 2, meleeWeapon 1d8`. */
export function fields(record: object): string[] {
  return Object.entries(record).flatMap(([key, value]: [string, unknown]) => {
    if (value === undefined) return [];
    if (typeof value !== 'object' || value === null) return [`${key} ${String(value)}`];
    return 'damage' in value && 'name' in value
      ? [`${key} ${String(value.damage)}`]
      : fields(value);
  });
}

export function describe(creature: Mob, role: string): string {
  const { id, hp, maxHp, ac, stats, movementPerTurn, damage } = creature;
  const scores = Object.entries(stats).filter(([, score]) => score !== 10);
  const equipment = 'equipment' in creature ? creature.equipment : undefined;
  const more = fields({ ...Object.fromEntries(scores), movementPerTurn, damage, equipment });
  return [`${id}, ${role}`, `${hp} of ${maxHp} HP`, `AC ${ac}`, ...more].join(', ');
}

export function rolls(table: DiceTable | undefined): string {
  const all = Object.entries(table ?? {}).map(([id, faces]) => `${id} ${fields(faces).join(' ')}`);
  return all.length > 0 ? ` (rolls: ${all.join('; ')})` : '';
}

export function stepText(step: Step): string {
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
export function reply(outcome: AnswerOutcome | undefined, step?: Step): string[] {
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

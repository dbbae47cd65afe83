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

export const listed = (items: readonly string[]): string =>
  new Intl.ListFormat('en-GB').format(items);

/** The end of a sentence that lists some facts, if there are any. */
export const including = (facts: readonly string[]): string =>
  facts.length > 0 ? `, with ${listed(facts)}` : '';

export function describe(creature: Mob, role: string): string {
  const { id, hp, maxHp, ac, stats, movementPerTurn, damage } = creature;
  const scores = Object.entries(stats).filter(([, score]) => score !== 10);
  const equipment = 'equipment' in creature ? creature.equipment : undefined;
  const unitType = 'unitType' in creature ? creature.unitType : undefined;
  const own = { unitType, movementPerTurn, damage, equipment };
  const more = fields({ ...Object.fromEntries(scores), ...own });
  return `${id}, ${role}, has ${listed([`${hp} of ${maxHp} HP`, `AC ${ac}`, ...more])}.`;
}

/** A further sentence on the dice that a step sets, if it sets any. */
export function rolls(table: DiceTable | undefined): string {
  const all = Object.entries(table ?? {}).flatMap(([id, faces]) =>
    Object.entries(faces).map(([die, face]) => `${id}'s ${die} shows ${face}`),
  );
  return all.length > 0 ? ` ${listed(all)}.` : '';
}

export function stepText(step: Step): string {
  if (step.op === 'advance') return `${step.ms} ms pass.`;
  if (step.op === 'watchdog') return `The watchdog scans.${rolls(step.dice)}`;
  const sends = (what: string, more = ''): string =>
    `${step.playerId ?? 'No player'} sends ${what} for ${step.entityId ?? 'no entity'}${more}.${rolls(step.dice)}`;
  if (step.op === 'end-turn') return sends('end-turn');
  if (!step.action) return sends('no action');
  const { type, entityId, targetId, targetCell, path, ...rest } = step.action;
  const words = [
    type,
    targetId !== undefined && `on ${targetId}`,
    targetCell && `to ${at(targetCell)}`,
    path && path.length > 1 && `along ${path.map(at).join(' ')}`,
  ];
  const inner = entityId === step.entityId ? {} : { entityId };
  return sends(words.filter(Boolean).join(' '), including(fields({ ...inner, ...rest })));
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
    `${actorId} does ${actionType}`,
    targetId !== undefined && `on ${targetId}`,
    positionTo && `to ${at(positionTo)}`,
    isHit !== undefined && (damage ? `for ${damage} damage` : isHit ? 'and hits' : 'and misses'),
  ];
  return words.filter(Boolean).join(' ');
}

/** What the engine made of a step, where that is more than was asked. */
export function reply(outcome: AnswerOutcome | undefined, step?: Step): string[] {
  const { accepted, logs = [], reason }: AnswerOutcome & { reason?: unknown } = outcome ?? {};
  if (accepted === false && step?.op !== 'advance' && step?.op !== 'watchdog') {
    return [`→ It is refused${typeof reason === 'string' ? `: "${reason.slice(0, 200)}"` : '.'}`];
  }
  const telling = logs.filter(({ actionType }) => actionType && actionType !== 'END_TURN');
  const asked =
    step?.op === 'act' &&
    telling.length === 1 &&
    telling[0]?.actorId === step.entityId &&
    telling[0]?.isHit === undefined;
  return telling.length === 0 || asked
    ? []
    : [`→ In the log, ${telling.slice(0, MOST_STEPS).map(entryText).join('; ')}.`];
}

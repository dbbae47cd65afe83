import type { Entity, Submission } from '@rulewright/spec-arena-hero';
import { actionForms, roleOf, UNIT_TYPES } from '@rulewright/spec-arena-hero/toolkit';
import type { Scene } from '../scenes/scene.js';
import { options } from './improvise.js';

type Fields = Record<string, unknown>;

interface Draft extends Fields {
  unit_actions?: Fields;
}

const NIL = '00000000-0000-0000-0000-000000000000';

/** Two players with a Unit of each type. Each receipt is judged alone, so one case tries many flaws. */
export function flawedPlans(scene: Scene): void {
  for (const owner of [scene.newPlayer(), scene.newPlayer()]) {
    // A shot has the most fields to get wrong.
    for (const type of [...UNIT_TYPES, 'RANGER', 'RANGER'] as const)
      scene.unit(owner, scene.vacant(), type);
  }
  scene.drafts = 24;
}

/** Surrounds regular plans with Manual, replaced and invalid ones, in any order of arrival. */
export function withExtraPlans(regular: Submission[], tick: number, scene: Scene): Submission[] {
  const { dice } = scene;
  const players = [...scene.board.players.keys()];
  const source = (): Submission['source'] => dice.pick(['AGENT', 'AGENT', 'MANUAL']);
  const plans = regular.map((one) => ({ ...one, source: source() }));
  for (
    let n = players.length > 0 ? (scene.drafts ?? dice.pick([1, 1, 1, 2, 2, 3, 5])) : 0;
    n > 0;
    n--
  ) {
    const player_id = dice.pickAny(regular)?.player_id ?? dice.pick(players);
    const absent = dice.chance(0.3) && dice.pickAny([...scene.waiting.keys()]);
    const sender = absent || (dice.chance(0.85) ? player_id : dice.pick(players));
    let plan: unknown = rival(sender, tick, scene);
    for (
      let flaws = dice.pick(scene.drafts ? [1, 1, 1, 1, 1, 2] : [0, 0, 0, 0, 1, 1, 1, 2]);
      flaws > 0;
      flaws--
    ) {
      plan = spoil(plan as Draft, sender, tick, scene);
      if (!isDraft(plan)) break;
    }
    plans.splice(dice.between(0, plans.length), 0, { player_id: sender, source: source(), plan });
  }
  return plans;
}

function isDraft(plan: unknown): plan is Draft {
  const units = (plan as Draft | null)?.unit_actions;
  const isObject = (value: unknown): boolean => value?.constructor === Object;
  return isObject(plan) && (units === undefined || isObject(units));
}

/** A valid action for an object, within the features under test. */
function validAction(entity: Entity, scene: Scene): Fields {
  const forms = actionForms(entity.kind, scene.p).filter((form) => scene.may(entity, form));
  const allowed = options(scene, entity).filter(({ type }) =>
    forms.some((form) => form.type === type),
  );
  return { ...scene.dice.pick([...allowed, { type: 'WAIT' }]) };
}

/** A valid plan that says something else about some of a player's objects, and nothing of others. */
function rival(player: string, tick: number, scene: Scene): Draft {
  const { dice, board } = scene;
  const core = board.coreOf(player);
  const units = dice.shuffle(board.unitsOf(player)).slice(0, dice.pick([0, 1, 1, 2, 4]));
  const action = (one: Entity): Fields =>
    dice.chance(0.3) ? { type: 'WAIT' } : validAction(one, scene);
  return {
    tick,
    ...((units.length > 0 || dice.chance(0.5)) && {
      unit_actions: Object.fromEntries(units.map((one) => [one.id, action(one)])),
    }),
    ...(dice.chance(0.45) && { core_action: core ? action(core) : { type: 'WAIT' } }),
  };
}

/** The plan with one more flaw. */
function spoil(plan: Draft, player: string, tick: number, scene: Scene): unknown {
  const { dice, board } = scene;
  const withUnit = (id: string, action: unknown): Draft => ({
    ...plan,
    unit_actions: dice.chance(0.5)
      ? { ...plan.unit_actions, [id]: action }
      : { [id]: action, ...plan.unit_actions },
  });
  const unit = dice.pickAny(board.unitsOf(player));
  const core = board.coreOf(player);
  const stranger = dice.pickAny(
    scene.entities.filter((one) => one.owner_id !== player || one.kind === 'CORE'),
  );
  const kind = dice.between(0, 21);
  if (kind < 8 && unit) return withUnit(unit.id, spoiledAction(unit, scene));
  if (kind < 12 && core) return { ...plan, core_action: spoiledAction(core, scene) };
  if (kind < 15) {
    const orders =
      stranger?.kind === 'UNIT'
        ? dice.pick([validAction, spoiledAction])(stranger, scene)
        : undefined;
    return withUnit(
      dice.pick([stranger?.id ?? NIL, stranger?.id ?? player, scene.newId()]),
      orders ?? { type: 'WAIT' },
    );
  }
  if (kind < 17) {
    const wrapped = tick < 2 ** 52 ? tick + 2 ** 32 : tick - 2 ** 32;
    return {
      ...plan,
      tick: dice.pick([tick + 1, tick - 1, tick + 1, tick - 1, wrapped, 0, -tick, undefined]),
    };
  }
  const id = unit?.id ?? scene.newId();
  return dice.pick<unknown>([
    { ...plan, [dice.pick(['note', 'Tick', 'actions', 'player_id'])]: dice.pick([1, {}, null]) },
    { ...plan, tick: dice.pick([String(tick), String(tick), 1.5, true, null]) },
    { ...plan, unit_actions: dice.pick([[], 'WAIT', null]) },
    { ...plan, core_action: dice.pick([[], 'WAIT', null]) },
    withUnit(
      dice.pick([
        id.toUpperCase(),
        id.toUpperCase(),
        id.replaceAll('-', ''),
        `{${id}}`,
        'unit-1',
        '',
      ]),
      {
        type: 'WAIT',
      },
    ),
    withUnit(id, dice.pick(['WAIT', [], null, {}, { type: 7 }])),
    dice.pick([[], 'plan', 7, null, true]),
  ]);
}

/** An action with a flaw. Only types of the features under test are used, as others may be unknown. */
function spoiledAction(entity: Entity, scene: Scene): Fields {
  const { dice, p } = scene;
  const claimed = (kind: Entity['kind']): ReturnType<typeof actionForms> =>
    actionForms(kind, p).filter(({ feature }) => !feature || scene.has(feature));
  const own = claimed(entity.kind);
  const form = dice.pick(own);
  const good: Fields = {
    direction: 'UP',
    unit_type: 'WORKER',
    target_id: entity.id,
    expected_cell: entity.position,
  };
  const whole = ({ type, fields }: typeof form): Fields => ({
    type,
    ...Object.fromEntries(fields.map((field) => [field, good[field]])),
  });
  const early = dice.chance(0.2) && dice.pickAny(laterActions(entity, scene));
  if (early) return early;
  const kind = dice.between(-1, 9);
  const misfit = own.filter(
    ({ roles }) => roles && entity.kind === 'UNIT' && !roles.includes(entity.unit_type),
  );
  if (kind < 2 && misfit.length > 0) return whole(dice.pick(misfit));

  const onceForEachField = own.flatMap((one) =>
    misfit.includes(one) ? [] : one.fields.map(() => one),
  );
  const valid =
    kind < 6 ? whole(dice.pickAny(onceForEachField) ?? form) : validAction(entity, scene);
  const field = dice.pickAny(Object.keys(valid).filter((name) => name !== 'type'));
  const bad: Record<string, unknown[]> = {
    direction: ['up', 'NORTH', '', null, 1],
    unit_type: ['worker', 'CORE', '', null],
    target_id: [NIL, NIL, null, 7, ...Array.from({ length: 4 }, () => nearlyAnId(entity, scene))],
    expected_cell: [null, [1], [1, 2, 3], [0.5, 1], [1, 0.5], '1,2'],
  };
  if (kind < 6 && field)
    return { ...valid, [field]: dice.chance(0.3) ? undefined : dice.pick(bad[field] ?? []) };
  if (kind < 8) {
    const extra = dice.pick(
      [...Object.keys(good), 'direction', 'speed'].filter((name) => !(name in valid)),
    );
    const empty =
      { direction: '', unit_type: '', target_id: NIL, expected_cell: [0, 0] }[extra] ?? 0;
    return { ...valid, [extra]: dice.pick([good[extra] ?? 1, null, empty]) };
  }
  const others = claimed(entity.kind === 'UNIT' ? 'CORE' : 'UNIT').map(({ type }) => type);
  const known = actionForms(entity.kind, p).map(({ type }): string => type);
  const types = [...others, 'HEAL', 'SELF_DESTRUCT', 'ATTACK', 'wait', form.type.toLowerCase(), ''];
  const type = dice.pick(types.filter((one) => !known.includes(one)));
  return dice.chance(0.5) ? { type } : { ...valid, type };
}

/** The actions that only later editions have for an object. */
function laterActions(entity: Entity, scene: Scene): Fields[] {
  const known = actionForms(entity.kind, scene.p).map(({ type }): string => type);
  const types = ['HEAL', 'SELF_DESTRUCT'].filter((type) => !known.includes(type));
  const shoots = roleOf(entity) === 'RANGER' && scene.has('combat') && !scene.p.cellShots;
  const shot = { type: 'SHOOT', expected_cell: entity.position };
  return [...types.map((type) => ({ type })), ...(shoots ? [shot] : [])];
}

/** Text that a loose pattern would take for a UUID, and no parser would. */
function nearlyAnId({ id }: Entity, { dice }: Scene): string {
  return dice.pick([
    `${id}0`,
    `0${id}`,
    `${id}0`,
    `0${id}`,
    id.slice(0, -1),
    `g${id.slice(1)}`,
    'target',
  ]);
}

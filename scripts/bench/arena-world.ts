import { Dice } from '@rulewright/spec';
import type {
  Cell,
  CoreAction,
  Entity,
  Input,
  UnitAction,
  UnitType,
} from '@rulewright/spec-arena-hero/messages';
import { Random } from 'fast-check';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Two players share a square of this side, so that nearly half of its cells are taken. */
const SIDE = 10;
const PLAYERS_IN_A_SQUARE = 2;
const FLEET = 19;
const TERRAIN = { obstacles: 8, resources: 4 };
const DIRECTIONS = ['UP', 'DOWN', 'LEFT', 'RIGHT'] as const;
const HP = { WORKER: 2, VANGUARD: 4, RANGER: 2 };
const TYPES = Object.keys(HP) as UnitType[];

/** An Arena Hero 0.14 world at war: each player has a Core and 19 Units, and all of them act. */
export function crowdedWorld(players: number): Input {
  const dice = new Dice(new Random(xoroshiro128plus(1)));
  const uuid = (): string =>
    'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => dice.between(0, 15).toString(16));
  const tick = 10_583;
  const world: Input['world'] = {
    tick,
    obstacles: [],
    resources: [],
    piles: [],
    beacon: { position: [0, 0] },
    players: [],
    objects: [],
  };
  const plans: Input['plans'] = [];
  const squares = players / PLAYERS_IN_A_SQUARE;
  const perRow = Math.ceil(Math.sqrt(squares));

  for (let square = 0; square < squares; square++) {
    const [left, top] = [1 + (square % perRow) * SIDE, 1 + Math.floor(square / perRow) * SIDE];
    const free = dice.shuffle(
      Array.from({ length: SIDE ** 2 }, (_, n): Cell => [
        left + (n % SIDE),
        top + Math.floor(n / SIDE),
      ]),
    );
    world.obstacles.push(...free.splice(0, TERRAIN.obstacles));
    const armies = Array.from({ length: PLAYERS_IN_A_SQUARE }, () =>
      army(uuid, free.splice(0, FLEET), dice),
    );
    const workers = armies.flat().filter((one) => one.kind === 'UNIT' && one.cargo === 0);
    world.resources.push(...workers.slice(0, TERRAIN.resources).map(({ position }) => position));
    for (const [core, ...units] of armies) {
      const id = core?.owner_id ?? '';
      const enemies = armies.flat().filter(({ owner_id }) => owner_id !== id);
      const actions = units.map((unit) => [unit.id, unitAction(unit, enemies, dice)] as const);
      const plan = {
        tick,
        unit_actions: Object.fromEntries(actions),
        core_action: coreAction(dice),
      };
      world.players.push({ id, username: `player${world.players.length}`, resources: 30 });
      plans.push({ player_id: id, source: 'AGENT', plan });
    }
    world.objects.push(...armies.flat());
  }
  return { world: { ...world, objects: dice.shuffle(world.objects) }, plans };
}

/** A Core, a loaded Worker on its cell, and a Unit on each of the other cells. */
function army(uuid: () => string, [home = [0, 0], ...cells]: Cell[], dice: Dice): Entity[] {
  const owner_id = uuid();
  const unit = (position: Cell, unit_type: UnitType, cargo = 0): Entity => ({
    kind: 'UNIT',
    id: uuid(),
    owner_id,
    position,
    hp: dice.between(1, HP[unit_type]),
    unit_type,
    ...(unit_type === 'WORKER' && { cargo }),
  });
  return [
    { kind: 'CORE', id: uuid(), owner_id, position: home, hp: 5, shield: 3 },
    unit(home, 'WORKER', 1),
    ...cells.map((cell) => unit(cell, dice.pick(TYPES))),
  ];
}

function unitAction(unit: Entity, enemies: Entity[], dice: Dice): UnitAction {
  const direction = dice.pick(DIRECTIONS);
  if (unit.kind === 'CORE' || dice.chance(0.4)) return { type: 'MOVE', direction };
  if (unit.unit_type === 'VANGUARD') return { type: 'SWEEP', direction };
  if (unit.unit_type === 'WORKER') return { type: unit.cargo ? 'DEPOSIT' : 'HARVEST' };
  const [x, y] = unit.position;
  const inLine = enemies.filter(({ position }) => {
    const [across, down] = [Math.abs(position[0] - x), Math.abs(position[1] - y)];
    return Math.max(across, down) <= 3 && (across === down || across * down === 0);
  });
  const { id, position } = dice.pickAny(inLine) ?? dice.pick(enemies);
  return { type: 'SHOOT', target_id: id, expected_cell: position };
}

function coreAction(dice: Dice): CoreAction {
  return dice.pick<CoreAction>([
    { type: 'SPAWN', unit_type: dice.pick(TYPES) },
    { type: 'REPAIR_SHIELD' },
    { type: 'HEAL' },
    { type: 'START_MOVE', direction: dice.pick(DIRECTIONS) },
  ]);
}

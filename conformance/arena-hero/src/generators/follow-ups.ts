import { copyOf, type Dice, type Exchange, recordOf, type Referee } from '@rulewright/spec';
import {
  type AnsweredEntity,
  type Arena,
  type Cell,
  type Entity,
  type Input,
  type World,
  rules,
} from '@rulewright/spec-arena-hero';
import { cellKey, shifted, surrounding } from '@rulewright/spec-arena-hero/toolkit';
import { addKiller } from './motifs/combat.js';
import { recruiter } from './motifs/economy.js';
import { improvise } from './motifs/improvise.js';
import { submit } from './scenes/compose.js';
import { Scene } from './scenes/scene.js';
import { isValid } from './scenes/validity.js';
import { mend } from './shrinking/edits.js';

type Past = readonly Exchange<Arena>[];

/** The Ticks of one game. */
const GAME_LENGTH = 12;

/** The next Tick of a game, played on the world that the engine itself made. */
export function playOn(past: Past, dice: Dice, referee: Referee<Arena>): Input | undefined {
  const last = past.at(-1);
  if (!last || past.length >= GAME_LENGTH) return undefined;
  const world = worldAfter(last, referee);
  for (let tries = 0; tries < 3; tries++) {
    const scene = new Scene(dice, referee, world);
    improvise(scene);
    const input = submit(scene, world.tick, 0.1);
    if (isValid(input, referee)) return input;
  }
  return undefined;
}

/**
 * The engine's own world, in which all that it has just made is made again: each new Core is
 * destroyed, each player who waits is due, and each Core spawns, often in place of an older Unit.
 * Ids that come from too little, such as the owner or the size of the fleet, then meet themselves.
 */
export function onceMore(past: Past, dice: Dice, referee: Referee<Arena>): Input | undefined {
  const last = past.at(-1);
  if (!last || past.length >= 4) return undefined;
  const world = worldAfter(last, referee);
  const old = new Set(last.input.world.objects.map(({ id }) => id));
  const scene = new Scene(dice, referee, world);
  const { board } = scene;
  for (const player of board.players.values()) {
    if (player.respawn_at_tick === undefined) continue;
    player.respawn_at_tick = world.tick;
    scene.waiting.set(player.id, 0);
  }
  for (const core of board.livingCores()) {
    const rival = board.livingCores().find((other) => other !== core)?.owner_id;
    const doomed =
      !old.has(core.id) &&
      dice.chance(0.7) &&
      ((rival && addKiller(scene, core, rival)) || scene.act(core, { type: 'SELF_DESTRUCT' }));
    if (doomed) continue;
    const fleet = board.unitsOf(core.owner_id);
    const elder = fleet.find(({ id }) => old.has(id) && !scene.actions.has(id));
    if (elder && dice.chance(0.5)) board.remove(elder);
    for (const mate of board.at(core.position))
      if (mate !== core) board.move(mate, scene.vacant(core.position));
    recruiter(scene, core);
    board.ownerOf(core).resources = scene.funds.get(core.owner_id) ?? 0;
  }
  const input = submit(scene, world.tick, 0);
  mend(input, referee);
  return isValid(input, referee) ? input : undefined;
}

/** A conforming answer's world, with what the engine does not claim taken from the input. */
function worldAfter({ input, answer }: Exchange<Arena>, referee: Referee<Arena>): World {
  const { features, decide } = referee;
  const before = input.world;
  const after = answer.world;
  const old = new Map(before.objects.map((one) => [one.id, one]));
  const objects = after.objects ?? [];
  const stays = (id: string): boolean =>
    features.has('respawn') || objects.some((one) => one.owner_id === id && old.has(one.id));
  const players = before.players
    .filter(({ id }) => stays(id))
    .map(({ id, username }) => {
      const { resources = 0, respawn_at_tick } = after.players?.find((one) => one.id === id) ?? {};
      return { id, username, resources, respawn_at_tick };
    });
  const skips = decide(rules.refillPeriod, after.tick) && !features.has('refill');
  for (const player of players) {
    if (skips && player.respawn_at_tick === after.tick) player.respawn_at_tick++;
  }
  return copyOf({
    tick: after.tick + Number(skips),
    obstacles: before.obstacles,
    resources: features.has('economy') ? (after.resources ?? []) : before.resources,
    piles: (after.piles ?? []).map(({ position, amount }) => ({ position, amount })),
    beacon: after.beacon
      ? { position: after.beacon.position, carrier_id: after.beacon.carrier_id }
      : before.beacon,
    players,
    objects: objects
      .filter(({ owner_id }) => stays(owner_id))
      .map((one) => entityOf(one, old.get(one.id))),
  });
}

function entityOf(answered: AnsweredEntity, before: Entity | undefined): Entity {
  const { kind, id, owner_id, position, hp = before?.hp, move_direction, move_progress } = answered;
  const { shield = before?.kind === 'CORE' ? before.shield : 0, unit_type, cargo = 0 } = answered;
  const own =
    kind === 'CORE'
      ? { shield, move_direction, move_progress }
      : { unit_type, ...(unit_type === 'WORKER' && { cargo }) };
  return { kind, id, owner_id, position, hp, ...own } as Entity;
}

/**
 * The same input, with the cell that the engine chose for a new Core, Worker or point made illegal.
 * Chance alone would hardly ever put anything on the one cell that it picks out of a thousand.
 */
export function spoilChoice(past: Past, dice: Dice, referee: Referee<Arena>): Input | undefined {
  const last = past.at(-1);
  if (!last || past.length >= 4) return undefined;
  const { world } = last.input;
  const known = new Set([...world.objects.map(({ id }) => id), ...world.resources.map(cellKey)]);
  const chosen = [
    ...(last.answer.world.objects ?? [])
      .filter(({ id }) => !known.has(id))
      .map(({ position }) => position),
    ...(last.answer.world.resources ?? []).filter((cell) => !known.has(cellKey(cell))),
  ];
  const cell = dice.pickAny(chosen);
  if (!cell) return undefined;
  for (let tries = 0; tries < 4; tries++) {
    const scene = new Scene(dice, referee, world);
    dice.pick(SPOILERS)(scene, cell);
    const input = { world: scene.board.toWorld(world.tick), plans: last.input.plans };
    if (isValid(input, referee)) return input;
  }
  return undefined;
}

/** The same input some refills later, when an engine may well choose other cells. */
export function laterTick(past: Past, dice: Dice, referee: Referee<Arena>): Input | undefined {
  const last = past.at(-1);
  if (!last || past.length >= 5) return undefined;
  const { world, plans } = last.input;
  const tick = referee.parameters.refillPeriod * dice.between(1, 1_000_000);
  const players = world.players.map((one) =>
    one.respawn_at_tick === undefined
      ? one
      : { ...one, respawn_at_tick: one.respawn_at_tick + tick - world.tick },
  );
  const input = {
    world: { ...world, tick, players },
    plans: plans.map((one) => ({ ...one, plan: { ...recordOf(one.plan), tick } })),
  };
  return isValid(input, referee) ? input : undefined;
}

const SPOILERS: ((scene: Scene, cell: Cell) => void)[] = [
  (scene, cell): void => scene.obstacle(cell),
  (scene, cell): void => scene.point(cell),
  (scene, cell): void => {
    const owner = scene.dice.pickAny(scene.board.livingCores())?.owner_id;
    if (owner) scene.unit(owner, cell);
  },
  (scene, cell): void => {
    const core = scene.dice.pickAny(scene.board.livingCores());
    if (core && scene.fits(core.owner_id, cell)) scene.board.move(core, cell);
  },
  // A Core that is not there yet, but arrives in this Tick.
  (scene, cell): void => {
    const core = scene.dice.pickAny(scene.board.livingCores());
    const from = shifted(cell, [-1, 0]);
    if (!core || !scene.has('migration') || !scene.fits(core.owner_id, from)) return;
    scene.board.move(core, from);
    Object.assign(core, { move_direction: 'RIGHT', move_progress: scene.p.migrationTicks - 1 });
  },
  // A dead end, whose one way out keeps it joined to the rest of the world.
  (scene, cell): void => {
    const exit = cellKey(
      shifted(
        cell,
        scene.dice.pick<Cell>([
          [0, 1],
          [1, 0],
          [0, -1],
          [-1, 0],
        ]),
      ),
    );
    for (const wall of surrounding(cell)) if (cellKey(wall) !== exit) scene.obstacle(wall);
  },
];

import type { Unit } from '@rulewright/spec-scifi';
import { ahead, rounded } from '@rulewright/spec-scifi/toolkit';
import { grab, hack, shot, transfer } from '../scenes/actions.js';
import type { PlannedAction, Stage } from '../scenes/stage.js';
import { deploy } from './drones.js';
import { facing, go, ticksToRest } from './motion.js';
import { thinWall } from './towing.js';

/** A unit that is about to walk along an axis. */
interface Walk {
  walker: Unit;
  heading: number;
  speed: number;
  /** Sends its move, and then these actions in the same command. */
  send: (...plans: PlannedAction[]) => void;
}

type Mishap = (stage: Stage, walk: Walk) => void;

/** Takes a small crate behind the walker in tow, and gives the action that lets it go. */
function hitch(stage: Stage, { walker, heading }: Walk, gap = stage.snug): PlannedAction {
  const crate = stage.object('crate', walker, heading + 180, gap, {
    radiusMeters: 0.15,
    massKg: 1,
  });
  stage.act(walker, grab(crate));
  return grab(crate);
}

const fires: Mishap = (stage, { heading, send }) => send(shot(stage, heading));

const launches: Mishap = (_, { heading, send }) => send(deploy(heading + 90));

const isStruck: Mishap = (stage, { walker, heading, send }) => {
  const gunner = stage.unit('blue', stage.beside(walker, heading + 180, 0.5), facing(heading));
  send();
  stage.act(gunner, shot(stage, heading));
};

const isBlasted: Mishap = (stage, { walker, heading, send }) => {
  const at = stage.beside(ahead(walker, heading, 0.5), heading + 90, 0.4);
  const owner = stage.unit('blue', at, facing(heading - 90));
  send();
  stage.act(owner, deploy(heading - 90));
};

const brushesPast: Mishap = (stage, { walker, heading, send }) => {
  const { bodyRadiusMeters: radius } = stage.rules;
  const at = ahead(ahead(walker, heading, radius + 0.3), heading + 90, 1.9 * radius);
  stage.unit('blue', at, stage.dice.chance(0.5) ? { energyReserve: 0 } : {});
  send();
};

const tows: Mishap = (stage, walk) => {
  hitch(stage, walk);
  walk.send();
};

const letsGo: Mishap = (stage, walk) => walk.send(hitch(stage, walk));

/** Cargo that is too wide for a tether. */
const overreaches: Mishap = (stage, { walker, heading, send }) => {
  const radiusMeters = stage.rules.towBreakDistanceMeters - stage.rules.bodyRadiusMeters;
  send(grab(stage.object('crate', walker, heading + 180, stage.snug, { radiusMeters, massKg: 1 })));
};

/** Cargo that a wall holds back. The move is sent again shortly before the tether can snap. */
const snags: Mishap = (stage, walk) => {
  const { towBreakDistanceMeters, bodyRadiusMeters } = stage.rules;
  hitch(stage, walk, thinWall(stage, walk.walker, walk.heading));
  walk.send();
  stage.wait(stage.ticks((towBreakDistanceMeters - bodyRadiusMeters - 0.5) / walk.speed));
  walk.send();
};

const breaksLink: Mishap = (stage, { walker, heading, send }) => {
  const at = stage.beside(walker, heading + 180, stage.snug);
  send(hack(stage.unit('blue', at, { energyReserve: 0 })));
};

const trades: Mishap = (stage, { walker, heading, send }) => {
  const friend = stage.unit('red', stage.beside(walker, heading + 90, stage.snug));
  send(transfer(stage, friend.id, 1));
  stage.act(friend, transfer(stage, walker.id, 1));
};

/** By feature, what may disturb a body, so that the clauses no longer hold it to its velocity. */
const MISHAPS: Record<string, Mishap[]> = {
  movement: [brushesPast],
  projectiles: [fires, isStruck],
  drones: [launches, isBlasted],
  towing: [tows, letsGo, overreaches, snags],
  hacking: [breaksLink],
  transfer: [trades],
};

/** A move during which something happens to its unit, and which is then left to run out. */
export function mishap(stage: Stage): void {
  const { dice, rules } = stage;
  const heading = 90 * dice.between(0, 3);
  const walker = stage.unit('red', ahead(stage.centre, heading, -1.5), facing(heading));
  const pace = Math.min(1.2, rules.maxSpeedMetersPerSecond / 2, 2.4 / rules.moveLifetimeSeconds);
  const speed = rounded(pace, 2);
  const send: Walk['send'] = (...plans) => stage.act(walker, go(heading, speed), ...plans);
  const possible = Object.entries(MISHAPS).flatMap(([id, some]) => (stage.has(id) ? some : []));
  dice.pick(possible)(stage, { walker, heading, speed, send });
  stage.wait(ticksToRest(stage, speed));
}

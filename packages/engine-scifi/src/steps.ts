import * as aim from './actions/aim.js';
import * as commands from './actions/commands.js';
import * as defend from './actions/defend.js';
import * as deployDrone from './actions/deploy-drone.js';
import * as fields from './actions/fields.js';
import * as grab from './actions/grab.js';
import * as hack from './actions/hack.js';
import * as move from './actions/move.js';
import * as project from './actions/project.js';
import * as reach from './actions/reach.js';
import * as scan from './actions/scan.js';
import * as signal from './actions/signal.js';
import * as siphon from './actions/siphon.js';
import * as transfer from './actions/transfer.js';
import * as withdraw from './actions/withdraw.js';
import * as frames from './output/frames.js';
import * as truth from './output/truth.js';
import * as vision from './output/vision.js';
import * as drones from './phases/drones.js';
import * as energy from './phases/energy.js';
import * as heat from './phases/heat.js';
import * as links from './phases/links.js';
import * as motion from './phases/motion.js';
import * as motor from './phases/motor.js';
import * as scouting from './phases/scouting.js';
import * as shots from './phases/shots.js';
import * as timers from './phases/timers.js';
import * as towing from './phases/towing.js';
import * as tick from './tick.js';

/**
 * Every phase and decision of the engine, by name: each function that the modules below export.
 * A step takes the working state first, and reaches other steps only through `state.steps`, so a
 * replacement takes effect everywhere. To wrap a step, call its default from the replacement.
 *
 * @example
 * createEngine(parameters, {
 *   steps: { scanCost: (state, sight, seconds) => defaultSteps.scanCost(state, sight, seconds) / 2 },
 * });
 */
export const defaultSteps = Object.freeze({
  ...tick,

  ...aim,
  ...commands,
  ...defend,
  ...deployDrone,
  ...fields,
  ...grab,
  ...hack,
  ...move,
  ...project,
  ...reach,
  ...scan,
  ...signal,
  ...siphon,
  ...transfer,
  ...withdraw,

  ...drones,
  ...energy,
  ...heat,
  ...links,
  ...motion,
  ...motor,
  ...scouting,
  ...shots,
  ...timers,
  ...towing,

  ...frames,
  ...truth,
  ...vision,
});

/** A full table of steps. */
export type Steps = typeof defaultSteps;

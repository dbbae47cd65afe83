import { clausesIn } from '@rulewright/spec';
import * as aim from './aim.js';
import * as commands from './commands.js';
import * as damage from './damage.js';
import * as droneFlight from './drone-flight.js';
import * as drones from './drones.js';
import * as energy from './energy.js';
import * as fields from './fields.js';
import type { Facing } from './fields.js';
import * as frames from './frames.js';
import * as grab from './grab.js';
import * as hack from './hack.js';
import * as heat from './heat.js';
import * as ledger from './ledger.js';
import * as margin from './margin.js';
import * as motion from './motion.js';
import * as motor from './motor.js';
import * as move from './move.js';
import * as pause from './pause.js';
import * as prices from './prices.js';
import * as project from './project.js';
import * as recovery from './recovery.js';
import * as rejections from './rejections.js';
import * as reports from './reports.js';
import * as scan from './scan.js';
import * as script from './script.js';
import * as shields from './shields.js';
import * as shots from './shots.js';
import * as sight from './sight.js';
import * as signals from './signals.js';
import * as siphon from './siphon.js';
import * as tether from './tether.js';
import * as time from './time.js';
import * as transfer from './transfer.js';
import * as withdraw from './withdraw.js';

// The published type of `rules` can name only the types that this file does.
export type { Facing };

/** The rulebook, in the order in which it is best read. */
export const chapters = [
  commands.chapter,
  rejections.chapter,
  fields.chapter,
  frames.chapter,
  ledger.chapter,
  energy.chapter,
  prices.chapter,
  recovery.chapter,
  time.chapter,
  aim.chapter,
  move.chapter,
  motion.restChapter,
  motion.chapter,
  motor.chapter,
  sight.chapter,
  scan.chapter,
  siphon.chapter,
  project.chapter,
  heat.chapter,
  shots.chapter,
  damage.chapter,
  shields.chapter,
  drones.chapter,
  droneFlight.chapter,
  grab.chapter,
  tether.chapter,
  signals.chapter,
  transfer.chapter,
  hack.chapter,
  withdraw.chapter,
  pause.chapter,
  reports.chapter,
  script.chapter,
  margin.chapter,
];

/** Every clause, by name. A proposal can replace the rule of any of them. */
export const rules = clausesIn({
  ...commands,
  ...rejections,
  ...fields,
  ...frames,
  ...ledger,
  ...energy,
  ...prices,
  ...recovery,
  ...time,
  ...aim,
  ...move,
  ...motion,
  ...motor,
  ...sight,
  ...scan,
  ...siphon,
  ...project,
  ...heat,
  ...shots,
  ...damage,
  ...shields,
  ...drones,
  ...droneFlight,
  ...grab,
  ...tether,
  ...signals,
  ...transfer,
  ...hack,
  ...withdraw,
  ...pause,
  ...reports,
  ...script,
  ...margin,
});

import { chapter as script } from './play.js';
import { chapter as aim } from './rules/aim.js';
import { chapter as commands } from './rules/commands.js';
import { chapter as damage } from './rules/damage.js';
import { chapter as drones } from './rules/drones.js';
import { chapter as energy } from './rules/energy.js';
import { chapter as fields } from './rules/fields.js';
import { chapter as frames } from './rules/frames.js';
import { chapter as grab } from './rules/grab.js';
import { chapter as hack } from './rules/hack.js';
import { chapter as heat } from './rules/heat.js';
import { chapter as ledger } from './rules/ledger.js';
import { chapter as margin } from './rules/margin.js';
import { chapter as motion, rest } from './rules/motion.js';
import { chapter as motor } from './rules/motor.js';
import { chapter as move } from './rules/move.js';
import { chapter as pause } from './rules/pause.js';
import { chapter as project } from './rules/project.js';
import { chapter as recovery } from './rules/recovery.js';
import { chapter as reports } from './rules/reports.js';
import { chapter as scan } from './rules/scan.js';
import { chapter as shields } from './rules/shields.js';
import { chapter as shots } from './rules/shots.js';
import { chapter as sight } from './rules/sight.js';
import { chapter as signals } from './rules/signals.js';
import { chapter as siphon } from './rules/siphon.js';
import { chapter as tether } from './rules/tether.js';
import { chapter as time } from './rules/time.js';
import { chapter as transfer } from './rules/transfer.js';
import { chapter as withdraw } from './rules/withdraw.js';

/** The rulebook, in the order in which it reads best. */
export const chapters = [
  commands,
  fields,
  frames,
  ledger,
  energy,
  recovery,
  time,
  aim,
  move,
  rest,
  motion,
  motor,
  sight,
  scan,
  siphon,
  project,
  heat,
  shots,
  damage,
  shields,
  drones,
  grab,
  tether,
  signals,
  transfer,
  hack,
  withdraw,
  pause,
  reports,
  script,
  margin,
];

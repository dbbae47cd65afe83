import { chapter as aim } from './aim.js';
import { chapter as commands } from './commands.js';
import { chapter as damage } from './damage.js';
import { chapter as drones } from './drones.js';
import { chapter as energy } from './energy.js';
import { chapter as fields } from './fields.js';
import { chapter as frames } from './frames.js';
import { chapter as grab } from './grab.js';
import { chapter as hack } from './hack.js';
import { chapter as heat } from './heat.js';
import { chapter as ledger } from './ledger.js';
import { chapter as margin } from './margin.js';
import { chapter as motion, restChapter as rest } from './motion.js';
import { chapter as motor } from './motor.js';
import { chapter as move } from './move.js';
import { chapter as pause } from './pause.js';
import { chapter as project } from './project.js';
import { chapter as recovery } from './recovery.js';
import { chapter as reports } from './reports.js';
import { chapter as scan } from './scan.js';
import { chapter as script } from './script.js';
import { chapter as shields } from './shields.js';
import { chapter as shots } from './shots.js';
import { chapter as sight } from './sight.js';
import { chapter as signals } from './signals.js';
import { chapter as siphon } from './siphon.js';
import { chapter as tether } from './tether.js';
import { chapter as time } from './time.js';
import { chapter as transfer } from './transfer.js';
import { chapter as withdraw } from './withdraw.js';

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

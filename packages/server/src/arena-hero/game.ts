import type { Sockets } from '../transport/sockets.js';
import type { Accounts } from './accounts.js';
import type { Commentary } from './commentary.js';
import type { Match } from './match.js';
import type { ArenaParts } from './parts.js';
import type { Replays } from './replays.js';
import type { TickWindow } from './tick-window.js';

/** What the routes share. */
export interface Game {
  parts: ArenaParts;
  accounts: Accounts;
  match: Match;
  window: TickWindow;
  replays: Replays;
  sockets: Sockets;
  commentary: Commentary;
  lockstep: boolean;
}

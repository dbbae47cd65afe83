/**
 * Servers that are wrong on purpose, to show that `certify --server` catches them. Each is a real
 * server with one part replaced, and an ordinary client can see its mistake.
 * @packageDocumentation
 */
import { arenaHeroFaults } from './arena-hero.js';
import { partyFaults } from './party.js';
import { scifiFaults } from './scifi.js';
import type { ServerFault } from './server-fault.js';

export { arenaHeroFaults, partyFaults, scifiFaults, type ServerFault };

export const serverFaults: readonly ServerFault[] = [
  ...arenaHeroFaults,
  ...partyFaults,
  ...scifiFaults,
];

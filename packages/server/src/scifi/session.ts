import type { ScifiParameters, World } from '@rulewright/spec-scifi/messages';
import type { LiveArena } from './live-arena.js';

/** A player's part in a match, and all that stays the same in it. */
export function describeSession(
  arena: LiveArena,
  playerId: string,
  world: World,
  parameters: ScifiParameters,
): object {
  const { widthMeters, heightMeters, walls = [], zones = [], objects = [], units } = world;
  return {
    arenaId: arena.id,
    playerId,
    sessionId: arena.sessionOf(playerId),
    team: units.find(({ id }) => id === playerId)?.team,
    players: units.map(({ id, team }) => ({ id, team })),
    map: { widthMeters, heightMeters, walls, zones, objects },
    arenaBaseline: {
      agentStats: {
        energyMax: parameters.energyMax,
        energyRegenPerSecond: world.energyRegenPerSecond ?? 0,
        motorEnergyCost: parameters.motorEnergyCost,
        accelerationMps2: parameters.accelerationMps2,
        projectOverheatThreshold: parameters.projectOverheatThreshold,
        projectOverheatLockSeconds: parameters.projectOverheatLockSeconds,
      },
      recoveryStationEnergyPerSecond: parameters.recoveryStationEnergyPerSecond,
      towParams: { breakDistanceMeters: parameters.towBreakDistanceMeters },
    },
    parameters,
  };
}

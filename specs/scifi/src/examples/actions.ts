import type { Action } from '../messages/index.js';

/** An action that has no id yet. */
export type Order = Omit<Action, 'id'>;

type DirectionFrame = Action['directionFrame'];

export const move = (
  directionDegrees: number,
  speedMetersPerSecond: number,
  directionFrame: DirectionFrame = 'world',
): Order => ({ type: 'move', directionDegrees, directionFrame, speedMetersPerSecond });

export const aim = (directionDegrees: number, directionFrame: DirectionFrame = 'world'): Order => ({
  type: 'aim',
  directionDegrees,
  directionFrame,
});

export const scan = (arcDegrees: number, durationSeconds: number, rangeMeters?: number): Order => ({
  type: 'scan',
  arcDegrees,
  rangeMeters,
  durationSeconds,
});

export const siphon = (targetPlayerId: string, energyAmount: number): Order => ({
  type: 'siphon',
  targetPlayerId,
  energyAmount,
});

export const project = (
  directionDegrees: number,
  energyAmount: number,
  directionFrame: DirectionFrame = 'world',
): Order => ({
  type: 'project',
  directionDegrees,
  elevationDegrees: 0,
  directionFrame,
  energyAmount,
});

export const defend = (energyAmount: number): Order => ({ type: 'defend', energyAmount });

export const deployDrone = (directionDegrees: number): Order => ({
  type: 'deploy-drone',
  directionDegrees,
});

export const grab = (targetId?: string): Order => ({ type: 'grab', targetId });

export const allowTow = (enabled?: boolean, targetId?: string): Order => ({
  type: 'allow-tow',
  enabled,
  targetId,
});

export const signal = (kind?: string, targetId?: string): Order => ({
  type: 'signal',
  kind,
  targetId,
});

export const transfer = (targetId: string, energyAmount: number): Order => ({
  type: 'transfer-energy',
  targetId,
  energyAmount,
});

export const hack = (targetId: string): Order => ({ type: 'hack', targetId });

export const withdraw: Order = { type: 'withdraw' };

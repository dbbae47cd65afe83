import { defaultSteps as base, isAlive, reportOf, unitNamed } from '@rulewright/engine-scifi';
import type { ScifiVariant } from './variant.js';

export const commands: ScifiVariant[] = [
  {
    id: 'turn-order-rotates',
    reading:
      'The unit that acts first changes with every tick. The source gives no order among units.',
    steps: {
      resolveCommands(state, sent) {
        const count = state.units.length;
        const turnOf = (playerId: string): number =>
          (state.units.findIndex(({ id }) => id === playerId) + state.tick + 1) % count;
        base.resolveCommands(
          state,
          [...sent].sort((one, other) => turnOf(one.playerId) - turnOf(other.playerId)),
        );
      },
    },
  },
  {
    id: 'weapons-first-recovery-last',
    reading:
      'Shots and drones fly before bodies move, and recovery ends the tick. The source gives no order of phases.',
    steps: {
      phaseOrder: () => [
        'coolWeapons',
        'flyDrones',
        'flyShots',
        'moveBodies',
        'breakLinks',
        'recoverEnergy',
      ],
    },
  },
  {
    id: 'timers-round-to-nearest-tick',
    reading:
      'A duration lasts the nearest whole number of ticks, and at least one. The source does not say how it is rounded.',
    declared: { projectCooldownSeconds: 0.24, moveLifetimeSeconds: 2.11 },
    steps: {
      tickAfter: (state, seconds) =>
        seconds <= 0
          ? state.tick
          : state.tick + Math.max(1, Math.round(seconds * state.parameters.ticksPerSecond)),
    },
  },
  {
    id: 'missing-direction-is-ahead',
    reading:
      'An action with no direction goes to 0 degrees in its frame, which by default is the body. The table of defaults is lost.',
    declared: { defaultDirectionFrame: 'body', defaultArcDegrees: 270, defaultProjectAmount: 6 },
    steps: {
      readHeading: (state, action, facing) =>
        base.readHeading(
          state,
          { ...action, directionDegrees: action.directionDegrees ?? 0 },
          facing,
        ),
    },
  },
  {
    id: 'compass-range-is-enforced',
    reading:
      'A world direction below 0 or from 360 up is rejected. The source gives the range, and not what happens outside it.',
    steps: {
      readHeading(state, action, facing) {
        const { directionDegrees = 0, directionFrame = state.parameters.defaultDirectionFrame } =
          action;
        if (directionFrame === 'world' && (directionDegrees < 0 || directionDegrees >= 360))
          return undefined;
        return base.readHeading(state, action, facing);
      },
    },
  },
  {
    id: 'withdrawal-leaves-no-corpse',
    reading:
      'A unit that withdraws is gone: it cannot be named, seen, towed or bumped into. In the source it leaves the match.',
    steps: {
      resolveWithdraw(state, unit, action) {
        if (unit.holder) base.dropCargo(state, unit.holder);
        return base.resolveWithdraw(state, unit, action);
      },
      resolveAction(state, unit, action) {
        if (action.type === 'signal') return base.resolveAction(state, unit, action);
        const present = (id: string | undefined): string | undefined =>
          unitNamed(state, id)?.withdrawn ? undefined : id;
        return base.resolveAction(state, unit, {
          ...action,
          targetId: present(action.targetId),
          targetPlayerId: present(action.targetPlayerId),
        });
      },
      obstructs: (state, other, mover) =>
        !(other.kind === 'unit' && other.withdrawn) && base.obstructs(state, other, mover),
      unitsInSight: (state, unit) =>
        base.unitsInSight(state, unit).filter((other) => !other.withdrawn),
      writeRecord: (state) =>
        base.writeRecord({ ...state, units: state.units.filter((unit) => !unit.withdrawn) }),
    },
  },
  {
    id: 'units-act-in-rounds',
    reading:
      "Every unit's first action of a tick resolves before anyone's second, and so on. The source orders only the actions of one command.",
    steps: {
      resolveCommands(state, sent) {
        const longest = Math.max(0, ...sent.map(({ actions }) => actions.length));
        for (let place = 0; place < longest; place++) {
          base.resolveCommands(
            state,
            sent.map(({ playerId, actions }) => ({
              playerId,
              actions: actions.slice(place, place + 1),
            })),
          );
        }
      },
    },
  },
  {
    id: 'pause-stops-the-world',
    reading:
      'In a pause the clock stands still, and nothing moves, flies, recovers or counts down. The source says only which action is left.',
    steps: {
      simulateTick(state, sent) {
        if (!state.paused) {
          base.simulateTick(state, sent);
          return;
        }
        // Closing the tick puts the clock back where it was.
        state.tick -= 1;
        base.resolveCommands(state, sent);
      },
      getsFrame(state, unit) {
        if (!state.paused || isAlive(unit)) return base.getsFrame(state, unit);
        // The tick of an elimination repeats in a pause, so only results tell who is owed a frame.
        return reportOf(state, unit).actionResults.some(
          ({ success }) => success || !unit.withdrawn,
        );
      },
    },
  },
];

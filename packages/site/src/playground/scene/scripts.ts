// What the editor knows of the bundled games whose inputs are scripts.
import { same } from '@rulewright/spec';
import type * as Party from '@rulewright/spec-party';
import { heroesOf } from '@rulewright/spec-party/toolkit';
import type * as Scifi from '@rulewright/spec-scifi';

/** How the steps of one game's inputs are made. */
export interface Script<Input extends { steps: unknown[] } = { steps: unknown[] }> {
  /** The id of the example that the game opens with. */
  opening: string;
  /** The ids of those who can act. */
  actors(input: Input): string[];
  /** For each kind of action: the steps that take it, with values that are likely to work. */
  actions(input: Input, actor: string): Record<string, Input['steps']>;
  /** A step in a few words. */
  summary(step: Input['steps'][number]): string;
  /** Mends what a change of an input has put out of date. */
  mend?(input: Input, before: Input): Input;
}

/** Along the row, and then along the column. */
function routeOf(from: Party.Cell, to: Party.Cell): Party.Cell[] {
  const along = (a: number, b: number): number[] =>
    Array.from(
      { length: Math.min(100, Math.abs(b - a)) },
      (_, n) => a + (n + 1) * Math.sign(b - a),
    );
  return [
    ...along(from.x, to.x).map((x) => ({ x, y: from.y })),
    ...along(from.y, to.y).map((y) => ({ x: to.x, y })),
  ];
}

/** For each step that is a move, where it starts and ends. Each is taken to arrive. */
function movesIn(input: Party.Input): ([Party.Cell, Party.Cell] | undefined)[] {
  const places = new Map(heroesOf(input)?.map(({ id, position }) => [id, position]));
  return input.steps.map((step) => {
    const { type, entityId = '', targetCell } = (step.op === 'act' && step.action) || {};
    const from = places.get(entityId);
    if (type !== 'MOVE' || !from || !targetCell) return undefined;
    places.set(entityId, targetCell);
    return [from, targetCell];
  });
}

const party: Script<Party.Input> = {
  opening: 'a-rat-eight-cells-away-cannot-reach-ada-and-dodges',
  actors: (input) => heroesOf(input)?.map(({ id }) => id) ?? [],
  actions(input, entityId) {
    const { start, store = {} } = input;
    const heroes = heroesOf(input) ?? [];
    const { playerId, position = { x: 0, y: 0 } } = heroes.find(({ id }) => id === entityId) ?? {};
    const [foe, friend] = [start.mobs[0]?.id, heroes.find(({ id }) => id !== entityId)?.id];
    const fields = {
      MOVE: { targetCell: { ...position, y: position.y + 1 } },
      MELEE_ATTACK: { targetId: foe },
      RANGED_ATTACK: { targetId: foe },
      USE_ABILITY: { targetId: foe, abilityId: store.abilities?.[0]?.id },
      USE_ITEM: { targetId: entityId, itemId: store.inventory?.[0]?.id },
      DASH: {},
      DISENGAGE: {},
      DODGE_DEFEND: {},
      STABILIZE: { targetId: friend },
      REVIVE: { targetId: friend },
      END_TURN: {},
    };
    const acts = Object.entries(fields).map(([type, own]): [string, Party.Step[]] => [
      type,
      [{ op: 'act', playerId, entityId, action: { type, entityId, ...own } }],
    ]);
    return {
      ...Object.fromEntries(acts),
      'Run out of time': [{ op: 'advance', ms: 31_000 }, { op: 'watchdog' }],
    };
  },
  summary: (step) =>
    step.op === 'act'
      ? `${step.entityId ?? 'nobody'}, ${step.action?.type ?? 'no action'}`
      : step.op,
  mend(input, before) {
    const [moves, earlier] = [movesIn(input), movesIn(before)];
    const steps = input.steps.map((step, n) => {
      const move = moves[n];
      if (!move || step.op !== 'act' || !step.action || same(move, earlier[n])) return step;
      return { ...step, action: { ...step.action, path: routeOf(...move) } };
    });
    return { ...input, steps };
  },
};

const scifi: Script<Scifi.Input> = {
  opening: 'a-shot-at-an-enemy-behind-a-wall',
  actors: ({ world }) => world.units.map(({ id }) => id),
  actions({ world, steps }, playerId) {
    const { x = 0, y = 0 } = world.units.find(({ id }) => id === playerId) ?? {};
    const other = world.units.find(({ id }) => id !== playerId);
    const bearing = other ? (Math.atan2(other.x - x, y - other.y) * 180) / Math.PI : 90;
    const toward = {
      directionDegrees: Math.round(bearing + 360) % 360,
      directionFrame: 'world',
    } as const;
    const fields = {
      move: { ...toward, speedMetersPerSecond: 1 },
      aim: toward,
      scan: { arcDegrees: 360, durationSeconds: 1 },
      project: { ...toward, elevationDegrees: 0, energyAmount: 10 },
      defend: { energyAmount: 10 },
      siphon: { targetPlayerId: other?.id, energyAmount: 10 },
      'deploy-drone': { directionDegrees: toward.directionDegrees },
      grab: { targetId: world.objects?.[0]?.id ?? other?.id },
      'allow-tow': { enabled: true },
      signal: { kind: 'attack' },
      'transfer-energy': { targetId: other?.id, energyAmount: 10 },
      hack: { targetId: other?.id },
      withdraw: {},
    };
    const text = JSON.stringify(steps);
    let serial = 1;
    while (text.includes(`"a${serial}"`)) serial++;
    const later: Scifi.Step[] = [{ op: 'wait', ticks: 30 }, { op: 'tick' }];
    const acts = Object.entries(fields).map(([type, own]): [string, Scifi.Step[]] => [
      type,
      [
        { op: 'tick', commands: [{ playerId, actions: [{ id: `a${serial}`, type, ...own }] }] },
        // These show only after a while.
        ...(['move', 'project', 'deploy-drone'].includes(type) ? later : []),
      ],
    ]);
    return { ...Object.fromEntries(acts), 'Wait a second': later };
  },
  summary(step) {
    if (step.op === 'wait') return `${step.ticks} ticks pass`;
    const sent = step.commands?.map(({ playerId, actions }) =>
      [playerId, ...actions.map(({ type }) => type)].join(', '),
    );
    return sent?.join('; ') || 'one tick passes';
  },
};

/** By the name of its game. */
export const SCRIPTS = new Map<string, Script>([
  ['party', party],
  ['scifi', scifi],
]);

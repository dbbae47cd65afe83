import { type Clause, type Mismatch, same, shownReading } from '@rulewright/spec';
import type {
  Answer,
  AnsweredSight,
  AnsweredView,
  Cell,
  Player,
  SeenObject,
} from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import * as clauses from '../rules/views/clauses.js';
import { Eyesight } from '../rules/views/sight.js';
import { obstacleInView, viewOf } from '../rules/views/view-of.js';
import { cellKey, distance } from '../state/geometry.js';
import type { Tick } from '../state/tick.js';
import { answered, type ArenaJudge } from './answered.js';

type ViewClause = Clause<ArenaParameters>;

/** The clause for each field of a view, and of an object in it. */
const VIEW_FIELDS: Record<string, ViewClause> = {
  status: clauses.viewStatus,
  respawn_at_tick: clauses.viewStatus,
  resources: clauses.viewCounts,
  population: clauses.viewCounts,
  population_tier: clauses.viewUpkeep,
  upkeep_next_tick: clauses.viewUpkeep,
  champion_beacon: clauses.viewBeacon,
};
const OBJECT_FIELDS: Record<string, ViewClause> = {
  kind: clauses.viewObjects,
  controlled: clauses.viewObjects,
  position: clauses.viewObjects,
  hp: clauses.viewObjects,
  shield: clauses.viewObjects,
  unit_type: clauses.viewObjects,
  move_direction: clauses.viewMigration,
  move_progress: clauses.viewMigration,
  move_required_ticks: clauses.viewMigration,
  destination: clauses.viewMigration,
  state: clauses.viewObjects,
  cargo: clauses.viewCargo,
  owner_id: clauses.viewOwners,
  owner_username: clauses.viewOwners,
};

/** Fields that may be left out when their feature is not under test. They may still not leak. */
const BELONGS_TO: Record<string, string> = {
  population_tier: 'economy',
  upkeep_next_tick: 'economy',
  cargo: 'economy',
  champion_beacon: 'beacon',
};

/** One thing in a view: an object, or one cell of a batch. */
interface Thing {
  name: string;
  cell: Cell | undefined;
  fields: object;
  /** For a cell: the kind of its batch. */
  batch?: string;
}

function thingsIn(objects: readonly (SeenObject | AnsweredSight)[]): Thing[] {
  return objects.flatMap((object): Thing[] => {
    const { kind, id, position, positions } = object as AnsweredSight & { position?: Cell };
    if (!positions) return [{ name: id ?? kind, cell: position, fields: object }];
    return positions.map((cell) => ({
      name: `${kind} ${cellKey(cell)}`,
      cell,
      fields: {},
      batch: kind,
    }));
  });
}

/** Whose views are judged: without `respawn`, nobody's who has just lost their Core. */
export function viewers(tick: Tick, judge: ArenaJudge): Player[] {
  const players = [...tick.board.players.values()];
  return players.filter(({ id }) => judge.features.has('respawn') || !tick.defeated.has(id));
}

/** An obstacle behind a flanked corner is shown if the player's view lists it. */
export const flankedObstacles = shownReading(
  clauses.flankedObstacle,
  (judge: ArenaJudge, subject) => {
    const views = Object.entries(judge.answer?.views ?? {}).filter(([id]) => subject.endsWith(id));
    const shown = views.some(([playerId, view]) =>
      view.objects?.some(
        ({ kind, positions }) =>
          kind === 'OBSTACLE' &&
          positions?.some((cell) => obstacleInView(playerId, cell) === subject),
      ),
    );
    return shown ? 'shown' : 'hidden';
  },
);

/** A view shows owners if any of its Cores has one. */
export const shownOwners = shownReading(clauses.coreOwners, (judge: ArenaJudge, playerId) => {
  const objects = judge.answer?.views?.[playerId]?.objects ?? [];
  const shown = objects.some((one) => one.kind === 'CORE' && one.owner_username !== undefined);
  return shown === judge.parameters.publicCoreOwners ? 'usual' : 'otherwise';
});

export function compareViews(tick: Tick, answer: Answer, judge: ArenaJudge): void {
  for (const player of viewers(tick, judge)) {
    const actual = answer.views?.[player.id];
    // Where nobody waits after a defeat, a later date marks a newcomer, who need be shown nothing.
    const newcomer = judge.parameters.respawnDelay === 0 && !tick.board.coreOf(player.id);
    if (!actual && newcomer && !tick.defeated.has(player.id) && notYetDue(player, tick)) continue;
    new ViewComparison(player, tick, judge).against(actual);
  }
}

function notYetDue({ id }: Player, { input, number }: Tick): boolean {
  return input.world.players.some((one) => one.id === id && (one.respawn_at_tick ?? 0) > number);
}

class ViewComparison {
  constructor(
    private readonly player: Player,
    private readonly tick: Tick,
    private readonly judge: ArenaJudge,
  ) {}

  against(actual: AnsweredView | undefined): void {
    const { player, tick, judge } = this;
    const expected = viewOf(player, tick.board, judge);
    if (same(expected, actual)) return;
    if (!actual?.objects) {
      const field = actual ? '`objects` of view' : 'view';
      return this.differ(clauses.viewStatus, { subject: player.id, field, expected: 'one' });
    }
    const ignored = judge.features.has('economy') ? ['objects'] : ['objects', 'resources'];
    this.fields(player.id, 'in view', expected, actual, VIEW_FIELDS, ignored);

    const listed = thingsIn(actual.objects).filter(({ name }) => !this.unjudged(name));
    const byName = new Map(listed.map((thing) => [thing.name, thing]));
    const due = thingsIn(expected.objects);
    const dueNames = new Set(due.map(({ name }) => name));
    for (const thing of due) {
      const { name, fields } = thing;
      const shown = byName.get(name);
      if (!shown) this.presence(thing, true);
      else
        this.fields(name, `in view of ${player.id}`, fields, shown.fields, OBJECT_FIELDS, ['id']);
    }
    for (const thing of listed) if (!dueNames.has(thing.name)) this.presence(thing, false);
    this.layout(
      actual.objects,
      due.filter(({ name }) => byName.has(name)),
      listed.filter(({ name }) => dueNames.has(name)),
    );
  }

  /** What a defeated player got, when `respawn` is not under test. */
  private unjudged(id: string): boolean {
    const { defeated, knownIds } = this.tick;
    const owner = answered(this.judge, id)?.owner_id ?? '';
    return !this.judge.features.has('respawn') && defeated.has(owner) && !knownIds.has(id);
  }

  private fields(
    subject: string,
    where: string,
    expected: object,
    actual: object,
    rules: Record<string, ViewClause>,
    ignored: string[],
  ): void {
    const [want, got] = [expected, actual] as Record<string, unknown>[];
    for (const name of Object.keys({ ...expected, ...actual })) {
      if (ignored.includes(name) || same(want?.[name], got?.[name])) continue;
      const feature = BELONGS_TO[name];
      if (got?.[name] === undefined && feature && !this.judge.features.has(feature)) continue;
      const rule = Object.hasOwn(rules, name) ? rules[name] : undefined;
      const mismatch = {
        subject,
        field: `${name} ${where}`,
        expected: want?.[name],
        actual: got?.[name],
      };
      const moving = name === 'state' && mismatch.expected === 'MOVING';
      const broken = rule && this.judge.applies(rule) ? rule : clauses.viewNoExtraFields;
      this.differ(moving ? clauses.viewMigration : broken, mismatch);
    }
  }

  private presence({ name, cell, batch }: Thing, expected: boolean): void {
    const { player, tick, judge } = this;
    const { board } = tick;
    const entity = board.entities.get(name);
    const exists = entity ?? (batch && cell && (board.isObstacle(cell) || board.isResource(cell)));
    const sight = new Eyesight(player.id, board, judge);
    const at = entity?.position ?? cell;
    const line = exists && at && sight.lineTo(at);
    const general = batch ? clauses.viewTerrain : clauses.viewObjects;
    const beside = at && sight.eyes.some((eye) => distance(eye.position, at) <= 1);
    const decided =
      line && (line === 'clear') === expected && !beside ? sight.deciding(at, line) : [];
    // An engine may let an obstacle block the line to itself, which is a matter of terrain and not of sight.
    const special = expected && batch === 'OBSTACLE' ? [general] : [];
    const rules =
      sight.eyes.length === 0 ? [clauses.viewStatus] : [general, ...decided, ...special];
    const field = `in view of ${player.id}`;
    for (const rule of rules) judge.cite(rule, name, field);
    judge.differ({ subject: name, field, expected, actual: !expected }, general, {
      reach: 'local',
    });
  }

  private layout(objects: readonly AnsweredSight[], due: Thing[], listed: Thing[]): void {
    const [expected, actual] = [due, listed].map((things) => things.map(({ name }) => name));
    const about = { subject: this.player.id, field: 'order of view' };
    if (!same(expected, actual)) this.differ(clauses.viewOrder, { ...about, expected, actual });
    const batches = objects.filter(({ positions }) => positions);
    for (const batch of batches) {
      const { kind, positions } = batch;
      const again = batches.find((other) => other.kind === kind) !== batch;
      if (again || positions?.length === 0) {
        this.differ(clauses.viewOrder, {
          subject: this.player.id,
          field: 'batch in view',
          actual: batch,
        });
      }
      this.fields(
        `${kind} batch`,
        `in view of ${this.player.id}`,
        { kind, positions },
        batch,
        {},
        [],
      );
    }
  }

  private differ(clause: ViewClause, mismatch: Mismatch): void {
    this.judge.differ(mismatch, clause, { reach: 'local', decidedBy: [] });
  }
}

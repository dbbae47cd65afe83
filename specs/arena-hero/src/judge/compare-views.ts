import { type Clause, type Mismatch, same } from '@rulewright/spec';
import type {
  Answer,
  AnsweredSight,
  AnsweredView,
  Cell,
  Player,
  SeenObject,
} from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import { eyesOf, glance, viewOf } from '../rules/views/view-of.js';
import type { ArenaTrace } from '../shapes.js';
import { cellKey, distance, sameCell } from '../state/geometry.js';
import type { Tick } from '../state/tick.js';
import type { Difference } from './finding.js';
import * as clauses from '../rules/views/clauses.js';

type Rule = Clause<ArenaParameters>;

/** The clause for each field of a view, and of an object in it. */
const VIEW_FIELDS: Record<string, Rule> = {
  status: clauses.status,
  respawn_at_tick: clauses.status,
  resources: clauses.counts,
  population: clauses.counts,
  population_tier: clauses.upkeep,
  upkeep_next_tick: clauses.upkeep,
  champion_beacon: clauses.beacon,
};
const OBJECT_FIELDS: Record<string, Rule> = {
  ...Object.fromEntries(
    'kind controlled position hp shield unit_type'.split(' ').map((f) => [f, clauses.objects]),
  ),
  ...Object.fromEntries(
    'move_direction move_progress move_required_ticks destination'
      .split(' ')
      .map((f) => [f, clauses.migration]),
  ),
  state: clauses.objects,
  cargo: clauses.cargo,
  owner_id: clauses.owners,
  owner_username: clauses.owners,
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
}

function thingsIn(objects: readonly (SeenObject | AnsweredSight)[]): Thing[] {
  return objects.flatMap((object): Thing[] => {
    const { kind, id, position, positions } = object as AnsweredSight & { position?: Cell };
    if (!positions) return [{ name: id ?? kind, cell: position, fields: object }];
    return positions.map((cell) => ({ name: `${kind} ${cellKey(cell)}`, cell, fields: {} }));
  });
}

/** Whose views are judged: without `respawn`, nobody's who has just lost their Core. */
export function viewers(tick: Tick, trace: ArenaTrace): Player[] {
  const players = [...tick.board.players.values()];
  return players.filter(({ id }) => trace.features.has('respawn') || !tick.defeated.has(id));
}

export function compareViews(tick: Tick, answer: Answer, trace: ArenaTrace): Difference[] {
  return viewers(tick, trace).flatMap((player) => {
    const actual = answer.views?.[player.id];
    // Where nobody waits after a defeat, a later date marks a newcomer, who need be shown nothing.
    const newcomer = trace.parameters.respawnDelay === 0 && !tick.board.coreOf(player.id);
    if (!actual && newcomer && !tick.defeated.has(player.id) && notYetDue(player, tick)) return [];
    return new ViewComparison(player, tick, trace).against(actual);
  });
}

function notYetDue({ id }: Player, { input, number }: Tick): boolean {
  return input.world.players.some((one) => one.id === id && (one.respawn_at_tick ?? 0) > number);
}

class ViewComparison {
  private readonly differences: Difference[] = [];

  constructor(
    private readonly player: Player,
    private readonly tick: Tick,
    private readonly trace: ArenaTrace,
  ) {}

  against(actual: AnsweredView | undefined): Difference[] {
    const { player, tick, trace } = this;
    const shows = (cell: Cell): boolean =>
      actual?.objects?.some(
        ({ kind, positions }) =>
          kind === 'OBSTACLE' && positions?.some((one) => sameCell(one, cell)),
      ) ?? false;
    const expected = viewOf(player, tick.board, trace, shows);
    if (same(expected, actual)) return [];
    if (!actual?.objects) {
      const field = actual ? '`objects` of view' : 'view';
      this.differ(clauses.status, { subject: player.id, field, expected: 'one' });
      return this.differences;
    }
    const ignored = trace.features.has('economy') ? ['objects'] : ['objects', 'resources'];
    this.fields(player.id, 'in view', expected, actual, VIEW_FIELDS, ignored);

    const listed = thingsIn(actual.objects).filter(({ name }) => !this.unjudged(name));
    const byName = new Map(listed.map((thing) => [thing.name, thing]));
    const due = thingsIn(expected.objects);
    const dueNames = new Set(due.map(({ name }) => name));
    for (const { name, cell, fields } of due) {
      const shown = byName.get(name);
      if (!shown) this.presence(name, cell, true);
      else
        this.fields(name, `in view of ${player.id}`, fields, shown.fields, OBJECT_FIELDS, ['id']);
    }
    for (const { name, cell } of listed) if (!dueNames.has(name)) this.presence(name, cell, false);
    this.layout(
      actual.objects,
      due.filter(({ name }) => byName.has(name)),
      listed.filter(({ name }) => dueNames.has(name)),
    );
    return this.differences;
  }

  /** What a defeated player got, when `respawn` is not under test. */
  private unjudged(id: string): boolean {
    const { defeated, answered, knownIds } = this.tick;
    const owner = answered.get(id)?.owner_id ?? '';
    return !this.trace.features.has('respawn') && defeated.has(owner) && !knownIds.has(id);
  }

  private fields(
    subject: string,
    where: string,
    expected: object,
    actual: object,
    rules: Record<string, Rule>,
    ignored: string[],
  ): void {
    const [want, got] = [expected, actual] as Record<string, unknown>[];
    for (const name of Object.keys({ ...expected, ...actual })) {
      if (ignored.includes(name) || same(want?.[name], got?.[name])) continue;
      const feature = BELONGS_TO[name];
      if (got?.[name] === undefined && feature && !this.trace.features.has(feature)) continue;
      const rule = Object.hasOwn(rules, name) ? rules[name] : undefined;
      const mismatch = {
        subject,
        field: `${name} ${where}`,
        expected: want?.[name],
        actual: got?.[name],
      };
      const moving = name === 'state' && mismatch.expected === 'MOVING';
      this.differ(moving ? clauses.migration : this.inScope(rule), mismatch);
    }
  }

  private inScope(rule: Rule | undefined): Rule {
    const { features, parameters } = this.trace;
    const met = rule?.when?.(parameters) && rule.needs?.every((one) => features.has(String(one)));
    return rule && met ? rule : clauses.noExtraFields;
  }

  private presence(name: string, cell: Cell | undefined, expected: boolean): void {
    const { player, tick, trace } = this;
    const { board } = tick;
    const entity = board.entities.get(name);
    const isTerrain = !tick.answered.has(name) && name.includes(' ');
    const exists =
      entity ?? (isTerrain && cell && (board.isObstacle(cell) || board.isResource(cell)));
    const eyes = eyesOf(player, board);
    const at = entity?.position ?? cell;
    const sight = exists && at ? glance(at, eyes, board, trace.parameters) : undefined;
    const general = isTerrain ? clauses.terrain : clauses.objects;
    const beside = at && eyes.some((eye) => distance(eye.position, at) <= 1);
    const decided = sight?.seen === expected && !beside ? sight.deciding : [];
    // An obstacle that should show may be hiding itself. If a point in its place is missed too, it is not.
    const special = expected && name.startsWith('OBSTACLE') ? [general] : [];
    const rules = eyes.length === 0 ? [clauses.status] : [general, ...decided, ...special];
    const field = `in view of ${player.id}`;
    for (const rule of rules) trace.cite(rule, name, field);
    const mismatch = { subject: name, field, expected, actual: !expected };
    this.differences.push({ ...mismatch, otherwise: general.id, reach: 'local' });
  }

  private layout(objects: readonly AnsweredSight[], due: Thing[], listed: Thing[]): void {
    const [expected, actual] = [due, listed].map((things) => things.map(({ name }) => name));
    const about = { subject: this.player.id, field: 'order of view' };
    if (!same(expected, actual)) this.differ(clauses.order, { ...about, expected, actual });
    const batches = objects.filter(({ positions }) => positions);
    for (const batch of batches) {
      const { kind, positions } = batch;
      const again = batches.find((other) => other.kind === kind) !== batch;
      if (again || positions?.length === 0) {
        this.differ(clauses.order, {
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

  private differ({ id }: Rule, mismatch: Mismatch): void {
    this.differences.push({ ...mismatch, otherwise: id, reach: 'local', decidedBy: [] });
  }
}

import { Chapter, recordOf, same } from '@rulewright/spec';
import { cellKey } from '../state/grid.js';
import { COMBAT, type Play } from '../state/play.js';
import { bodies, occupiedCells, occupiedKeys } from '../rules/occupancy.js';
import { noPermadeath, questBranch, questCombatId } from '../rules/result.js';
import { entities, named } from '../rules/start.js';
import { deadlines } from '../rules/turns.js';
import type { PartyClause } from '../shapes.js';
import type { AnswerOutcome, AnswerState, PartyParameters } from '../messages/index.js';
import { type Compare, compareEntity } from './compare-entity.js';
import { withoutZeros } from './reading.js';
import { participants, writeStored } from './write.js';

export const chapter = new Chapter<PartyParameters>();

export const untouched = chapter.clause({
  id: 'state.untouched',
  text: () =>
    'What no rule changes stays as it was. There are no reactions, opportunity attacks or lasting ' +
    'hazards, and nobody is ever ESCAPED.',
});

const versions = chapter.clause({
  id: 'state.version',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => '`version` rises with every step that changes the encounter.',
});

/** Holds the engine's outcome against the encounter, as the rules have left it. */
export function compareOutcome(play: Play, outcome: AnswerOutcome | undefined): void {
  const { encounter, step } = play;
  if (play.turnBegan) step.cite(occupiedCells, COMBAT);
  if (encounter.played === 0 && play.accepted) step.cite(named, COMBAT);
  if (play.changed) step.cite(versions, COMBAT);
  if (encounter.input.start.questId) step.cite(questCombatId, 'the quest');
  const state = outcome?.state;
  if (!state) return;
  const about =
    (subject: string, otherwise: PartyClause = play.otherwise ?? untouched): Compare =>
    (field, expected, actual, meant = actual) => {
      if (!same(expected, meant)) step.differ({ subject, field, expected, actual }, otherwise);
    };

  for (const fighter of encounter.everyone) {
    const shown = play.shown(fighter);
    if (shown) compareEntity(play, fighter, shown, about(fighter.id));
    else about(fighter.id)('in entities', true, false);
  }
  compareCombat(play, state, about(COMBAT));
  compareStore(play, state, recordOf(outcome.stored), about);
  // These follow from all the rest, and would only repeat a difference there.
  if (!step.sound) return;
  if (play.has('timeout')) compareDeadline(play, state, about(COMBAT, deadlines));
  if (play.has('movement')) compareCells(play, state);
  compareVersion(play, state);
}

function compareCombat({ encounter, step }: Play, state: AnswerState, compare: Compare): void {
  const { input, queue, active, result, fighters } = encounter;
  compare('locationId', input.start.locationId, state.locationId);
  compare('status', result ?? 'IN_PROGRESS', state.status);
  compare('result', result, state.result);
  compare('number of entities', fighters.size, Object.keys(state.entities).length);
  compare('participantsByController', participants(encounter), state.participantsByController);
  encounter.combatId ??= state.combatId === '' ? undefined : state.combatId;
  step.expect(named, COMBAT, 'combatId', encounter.combatId ?? 'an id', state.combatId);
  if (encounter.played === 0) {
    const pools = Object.values(state.entities).map(({ fatePoolId }) => fatePoolId);
    const own = new Set(pools.filter((one) => one !== undefined)).size === pools.length;
    if (!own) step.expect(entities, COMBAT, 'fatePoolId', 'one for each entity', pools);
  }
  if (result) return;
  compare(
    'turnQueue',
    queue.map(({ id }) => id),
    state.turnQueue,
  );
  compare('activeEntityId', active?.id, state.activeEntityId);
  compare(
    'currentTurnIndex',
    queue.findIndex((one) => one === active),
    state.currentTurnIndex,
  );
  compare('round', encounter.round, state.round);
}

function compareDeadline({ encounter }: Play, state: AnswerState, compare: Compare): void {
  compare('defaultTurnTimeoutMs', encounter.timeoutMs, state.defaultTurnTimeoutMs);
  if (!encounter.result) compare('turnDeadlineAt', encounter.deadline, state.turnDeadlineAt);
}

function compareCells(play: Play, state: AnswerState): void {
  const { encounter, step } = play;
  const cells = Object.entries(recordOf(state.occupiedCells));
  const actual = cells.flatMap(([key, ids]) => (same(ids, []) ? [] : [key])).sort();
  const expected = occupiedKeys(encounter);
  const stale = !play.turnBegan && same(actual, encounter.occupied);
  encounter.occupied = actual;
  if (encounter.result || stale || same(actual, expected)) return;

  const keysOf = (standing: boolean): string[] =>
    encounter.everyone
      .filter(({ health }) => (health === 'standing') === standing)
      .map(({ position }) => cellKey(position));
  const [standing, fallen] = [keysOf(true), keysOf(false)];
  const onlyBodies =
    standing.every((key) => actual.includes(key)) &&
    actual.every((key) => standing.includes(key) || fallen.includes(key));
  if (onlyBodies && !play.applies(bodies)) return;
  const clause = play.accepted
    ? onlyBodies
      ? bodies
      : occupiedCells
    : (play.otherwise ?? untouched);
  step.expect(clause, COMBAT, 'occupiedCells', expected, actual);
}

function compareVersion(play: Play, { version }: AnswerState): void {
  const { encounter, step } = play;
  if (!play.applies(versions)) return;
  const first = encounter.played === 0;
  if (typeof version === 'number' && (first || !play.changed || version > encounter.version)) {
    encounter.version = version;
  } else {
    step.expect(
      versions,
      COMBAT,
      'version',
      first ? 'a number' : `above ${encounter.version}`,
      version,
    );
  }
}

function compareStore(
  play: Play,
  state: AnswerState,
  stored: Record<string, unknown>,
  about: (subject: string, otherwise?: PartyClause) => Compare,
): void {
  const expected = writeStored(play.encounter, String(state.combatId));
  const compare = about('the store');
  if (play.has('items')) {
    const stock = (table: unknown): object => withoutZeros(Object.entries(recordOf(table)));
    compare('quantities', stock(expected.quantities), stock(stored.quantities));
  }
  if (play.has('abilities')) {
    const stock = (table: unknown): object =>
      withoutZeros(
        Object.entries(recordOf(table)).flatMap(([owner, rows]) =>
          Object.entries(recordOf(rows)).map(([id, left]): [string, unknown] => [
            `${id} of ${owner}`,
            left,
          ]),
        ),
      );
    if (!same(stock(expected.charges), stock(stored.charges)))
      compare('charges', expected.charges, stored.charges);
  }
  if (play.applies(noPermadeath)) {
    const living = Array.isArray(stored.livingCharacters) ? stored.livingCharacters : [];
    const kept = expected.livingCharacters.filter((id) => living.includes(id));
    about('the store', noPermadeath)(
      'livingCharacters',
      expected.livingCharacters,
      stored.livingCharacters,
      kept,
    );
  }
  if (!play.has('quests')) return;
  const quests = recordOf(stored.quests);
  for (const id of new Set([...Object.keys(expected.quests), ...Object.keys(quests)])) {
    const { combatId, branch } = recordOf(quests[id]);
    const right = expected.quests[id];
    const subject = right ? 'the quest' : `the quest ${id}`;
    about(subject, questCombatId)('combatId', right && state.combatId, combatId);
    about(subject, questBranch)(
      'branch',
      right?.branch,
      branch,
      branch === 'recovery' ? 'fail' : branch,
    );
  }
}

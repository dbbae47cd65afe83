import { recordOf, same } from '@rulewright/spec';
import type { AnswerState } from '../messages/index.js';
import { holders, occupiedCells, rulingOnFallen } from '../rules/occupancy.js';
import { noDeath, questBranch, questCombatId } from '../rules/result.js';
import { combatId, entities } from '../rules/start.js';
import { untouched, version } from '../rules/state.js';
import { deadline } from '../rules/turns.js';
import type { PartyClause } from '../shapes.js';
import { type Encounter, type Fighter, stands } from '../state/encounter.js';
import { COMBAT, type Play } from '../state/play.js';
import { type Compare, compareEntity } from './compare-entity.js';
import { withoutZeros } from './leniency.js';
import { clauseOfEnding } from './ending.js';
import { type PartyJudge, shownTo } from './shown.js';
import { isNewVersion, participants, writeStored } from './write.js';

/** Holds the engine's outcome against the encounter, as the rules have left it. */
export function compareOutcome(judge: PartyJudge, play: Play): void {
  const { encounter } = play;
  if (play.turnBegan) {
    judge.cite(occupiedCells, COMBAT);
    const fallen = encounter.result ? [] : encounter.everyone.filter((one) => !stands(one));
    for (const one of fallen) judge.cite(rulingOnFallen(judge, one), COMBAT);
  }
  if (encounter.played === 0 && play.accepted) judge.cite(combatId, COMBAT);
  if (play.changed) judge.cite(version, COMBAT);
  if (encounter.input.start.questId) judge.cite(questCombatId, 'the quest');
  const { state, stored } = shownTo(judge).outcome ?? {};
  if (!state) return;
  const about =
    (subject: string, otherwise: PartyClause = play.otherwise ?? untouched): Compare =>
    (field, expected, actual, meant = actual) => {
      if (!same(expected, meant)) judge.differ({ subject, field, expected, actual }, otherwise);
    };

  for (const fighter of encounter.everyone) {
    const shown = state.entities[fighter.id];
    if (shown) compareEntity(judge, fighter, shown, about(fighter.id));
    else about(fighter.id)('in entities', true, false);
  }
  compareResult(encounter, state, about(COMBAT, clauseOfEnding(judge, state.result)));
  compareCombat(judge, state, about(COMBAT));
  compareStore(play, state, recordOf(stored), about);
  // These follow from all the rest, and would only repeat a difference there.
  if (!judge.sound) return;
  if (judge.features.has('timeout')) compareDeadline(play, state, about(COMBAT, deadline));
  if (judge.features.has('movement')) compareCells(judge, play, state);
  compareVersion(judge, play, state);
}

function compareResult({ result }: Encounter, state: AnswerState, compare: Compare): void {
  compare('status', result ?? 'IN_PROGRESS', state.status);
  compare('result', result, state.result);
}

function compareCombat(judge: PartyJudge, state: AnswerState, compare: Compare): void {
  const [encounter, shown] = [judge.state, shownTo(judge)];
  const { input, queue, active, result, everyone } = encounter;
  compare('locationId', input.start.locationId, state.locationId);
  compare('number of entities', everyone.length, Object.keys(state.entities).length);
  compare('participantsByController', participants(encounter), state.participantsByController);
  shown.combatId = judge.decide(combatId, shown.combatId, state.combatId as string);
  judge.expect(combatId, COMBAT, 'combatId', shown.combatId ?? 'an id', state.combatId);
  if (encounter.played === 0) {
    const pools = Object.values(state.entities).map(({ fatePoolId }) => fatePoolId);
    const own = new Set(pools.filter((one) => one !== undefined)).size === pools.length;
    if (!own) judge.expect(entities, COMBAT, 'fatePoolId', 'one for each entity', pools);
  }
  // An engine that has wrongly ended the fight has no turn to show either.
  if (result ?? state.result) return;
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

function compareCells(judge: PartyJudge, play: Play, state: AnswerState): void {
  const [{ encounter }, shown] = [play, shownTo(judge)];
  const cells = recordOf(state.occupiedCells);
  const keyOf = ({ position }: Fighter): string => judge.decide(occupiedCells, position);
  const actual = Object.keys(cells)
    .filter((key) => !same(cells[key], []))
    .sort();
  const expected = [...new Set(holders(play).map(keyOf))].sort();
  const stale = !play.turnBegan && same(actual, shown.occupiedKeys);
  shown.occupiedKeys = actual;
  if (encounter.result || stale || same(actual, expected)) return;

  // The cell of a fallen entity is listed or not as a ruling says, if that ruling binds.
  const standing = encounter.everyone.filter(stands).map(keyOf);
  const charged: PartyClause[] = [...expected, ...actual]
    .filter((key) => expected.includes(key) !== actual.includes(key))
    .flatMap((key) => {
      const fallen = standing.includes(key)
        ? []
        : encounter.everyone.filter((one) => keyOf(one) === key);
      const rulings = fallen.map((one) => rulingOnFallen(judge, one));
      return rulings.every((one) => judge.applies(one)) ? [rulings[0] ?? occupiedCells] : [];
    });
  const [first] = charged;
  if (!first) return;
  const clause = charged.includes(occupiedCells) ? occupiedCells : first;
  const blamed = play.accepted ? clause : (play.otherwise ?? untouched);
  judge.expect(blamed, COMBAT, 'occupiedCells', expected, actual);
}

function compareVersion(judge: PartyJudge, play: Play, { version: actual }: AnswerState): void {
  if (!judge.applies(version)) return;
  const shown = shownTo(judge);
  const first = play.encounter.played === 0;
  if (typeof actual === 'number' && (first || !isNewVersion(play) || actual > shown.version)) {
    shown.version = actual;
  } else {
    judge.expect(version, COMBAT, 'version', first ? 'a number' : `above ${shown.version}`, actual);
  }
}

function compareStore(
  play: Play,
  state: AnswerState,
  stored: Record<string, unknown>,
  about: (subject: string, otherwise?: PartyClause) => Compare,
): void {
  const expected = writeStored(play, state.combatId as string);
  const compare = about('the store');
  if (play.trace.features.has('items') && !same(expected.quantities, stored.quantities)) {
    const stock = (table: unknown): object => withoutZeros(Object.entries(recordOf(table)));
    compare('quantities', stock(expected.quantities), stock(stored.quantities));
  }
  if (play.trace.features.has('abilities') && !same(expected.charges, stored.charges)) {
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
  if (play.trace.applies(noDeath)) {
    const living = Array.isArray(stored.livingCharacters) ? stored.livingCharacters : [];
    const kept = expected.livingCharacters.filter((id) => living.includes(id));
    about('the store', noDeath)(
      'livingCharacters',
      expected.livingCharacters,
      stored.livingCharacters,
      kept,
    );
  }
  if (!play.trace.features.has('quests')) return;
  const quests = recordOf(stored.quests);
  for (const id of new Set([...Object.keys(expected.quests), ...Object.keys(quests)])) {
    const { combatId: actual, branch } = recordOf(quests[id]);
    const right = expected.quests[id];
    const subject = right ? 'the quest' : `the quest ${id}`;
    about(subject, questCombatId)('combatId', right?.combatId, actual);
    about(subject, questBranch)(
      'branch',
      right?.branch,
      branch,
      branch === 'recovery' ? 'fail' : branch,
    );
  }
}

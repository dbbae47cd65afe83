import type { Bot, Dice, Match, Playtest, Referee, Scenario, Still } from '@rulewright/spec';
import { unknownName, UsageError } from '../usage-error.js';
import { Counter } from '../verdict/tally.js';
import { seated } from './bots.js';

/** How many times a side's standing is taken in a game. */
const CHECKPOINTS = 5;
/** The moves after which a turn is taken never to end. */
const MOST_MOVES = 1000;

/** All that one game depends on. */
export interface Fixture {
  playtest: Playtest;
  scenario: Scenario;
  rules: Referee;
  /** By side. */
  bots: readonly Bot[];
  /** The same rolls each time: for the set-up, for the game itself, and for the bot of each side. */
  dice(purpose: 'set-up' | 'game' | number): Dice;
}

/** One game that has been played to its end. */
export interface Game {
  match: Match;
  winner: number | 'draw';
  /** Each side's standing after some turns. A game that is over by then has its last. */
  standings: { turn: number; sides: Record<string, number>[] }[];
  actions: Counter;
  /** For each side: its moves that were refused, by the reason. */
  refusals: Counter[];
  /** The moves in which each watched clause decided something. */
  decisions: Counter;
  stills: Still[];
}

/**
 * Plays one game.
 * @param watched - the ids of the clauses whose decisions are counted
 * @param filmed - whether each board is kept
 */
export function playGame(fixture: Fixture, watched: ReadonlySet<string>, filmed = false): Game {
  const { playtest, scenario, rules, dice } = fixture;
  const input = scenario.setUp(dice('set-up'), rules.parameters);
  const match = playtest.begin(input, rules, dice('game'));
  const players = fixture.bots.map((bot, side) => seated(bot, dice(side), rules.parameters));
  const [actions, decisions, stills] = [new Counter(), new Counter(), new Array<Still>()];
  const refusals = fixture.bots.map(() => new Counter());
  const standings: Game['standings'] = [];
  const standing = (): Record<string, number>[] =>
    scenario.sides.map((_, side) => match.standing?.(side) ?? {});
  const film = (): unknown => filmed && match.still && stills.push(match.still());

  film();
  for (const turn of checkpointsOf(scenario)) {
    for (let made = 0; match.turn < turn && match.winner() === undefined; made++) {
      if (made > MOST_MOVES * turn) throw new Error(`A turn of ${scenario.id} never ends.`);
      const moves = players.map((player, side) => {
        const view = match.view(side);
        return view === undefined ? undefined : player(view);
      });
      for (const move of moves)
        for (const name of (move !== undefined && match.actionsIn?.(move)) || []) actions.add(name);
      for (const id of match.play(moves)) if (watched.has(id)) decisions.add(id);
      for (const [side, counter] of refusals.entries()) {
        const reason = match.refusal?.(side);
        if (reason) counter.add(reason);
      }
      film();
    }
    standings.push({ turn, sides: standing() });
  }
  const winner = match.winner() ?? leaderOf(standing(), scenario);
  if (winner !== 'draw' && !scenario.sides[winner])
    throw new UsageError(
      `The scenario ${scenario.id} names too few sides: side ${winner + 1} has won a game.`,
    );
  return { match, winner, standings, actions, refusals, decisions, stills };
}

function checkpointsOf({ turns }: Scenario): number[] {
  const all = Array.from({ length: CHECKPOINTS }, (_, n) => (turns * (n + 1)) / CHECKPOINTS);
  return [...new Set(all.map(Math.ceil))];
}

function leaderOf(sides: Record<string, number>[], { id, tieBreak }: Scenario): number | 'draw' {
  if (tieBreak === undefined) return 'draw';
  const known = Object.keys(sides[0] ?? {});
  if (!known.includes(tieBreak))
    throw unknownName(`number for the tieBreak of ${id} called`, tieBreak, known, '');
  const scores = sides.map((standing) => standing[tieBreak] ?? 0);
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : 'draw';
}

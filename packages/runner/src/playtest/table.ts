import { referee } from '@rulewright/judge';
import {
  type Bot,
  Dice,
  type Grid,
  type Playtest,
  type Referee,
  same,
  type Scenario,
  type Suite,
} from '@rulewright/spec';
import { randomFor } from '../cases/cases.js';
import { clauseChanges } from '../diff/rule-changes.js';
import { featuresOf } from '../engines/negotiate.js';
import { type Fixture, type Game, playGame } from './game.js';
import { type Reading, readingsOf } from './measures.js';
import type { Replay, ScenarioSums } from './playtest-report.js';
import { absorb, noSums, sumsOfRound } from './sums.js';

/** The boards that a replay keeps of a long game. */
const MOST_STILLS = 160;
/** More than the games of any scenario, so that ranks can be told apart. */
const TIER = 2 ** 40;

/** Who plays what, under which rules. */
export interface Terms {
  /** The old rules, the new ones if there are any, and then those of a sweep. */
  suites: readonly Suite[];
  /** Whether the second is a new side. */
  compared: boolean;
  scenarios: readonly Scenario[];
  bots: readonly Bot[];
  seed: number;
}

/** Some rounds of one scenario. */
export interface Batch {
  scenario: number;
  from: number;
  to: number;
}

/** What came of a batch. */
export interface Played {
  sums: ScenarioSums;
  /** That of its game which is most worth a replay. */
  rank: number;
}

/** Plays rounds. A round depends only on the seed, its scenario's id and its own number. */
export class Table {
  private readonly rules: Referee[];
  /** The ids of the clauses that the new side adds or changes. */
  private readonly watched: Set<string>;

  constructor(readonly terms: Terms) {
    const [old, fresh] = terms.suites;
    this.rules = terms.suites.map(({ edition }) => referee(edition, featuresOf(edition), {}));
    const changes = old && fresh && terms.compared ? clauseChanges(old.edition, fresh.edition) : [];
    this.watched = new Set(changes.map(({ id }) => id));
  }

  /** The games of one round: each bot takes each seat. */
  seats(scenario: number): number {
    const { suites, scenarios } = this.terms;
    const { length } = (scenarios[scenario] as Scenario).sides;
    return Math.min(length, suites[0]?.playtest?.seats ?? length);
  }

  play({ scenario, from, to }: Batch): Played {
    const played: Played = { sums: noSums(), rank: Infinity };
    for (let round = from; round < to; round++) {
      const games = this.rules.map((_, rules) => this.readings(scenario, round, rules));
      absorb(played.sums, sumsOfRound(games));
      for (const [seating, old] of (games[0] ?? []).entries()) {
        const fresh = (this.terms.compared && games[1]?.[seating]) || old;
        const place = round * this.seats(scenario) + seating;
        played.rank = Math.min(played.rank, tierOf(old, fresh) * TIER + place);
      }
    }
    return played;
  }

  /** The readings of each game of a round, under one set of rules. */
  readings(scenario: number, round: number, rules: number): Reading[][] {
    return Array.from({ length: this.seats(scenario) }, (_, seating) => {
      const fixture = this.fixture(scenario, round, seating, rules);
      return readingsOf(playGame(fixture, this.watched), fixture, this.watched);
    });
  }

  /** Plays the game of some rank once more, and keeps its boards. */
  replay(scenario: number, rank: number): Replay {
    const [place, seats] = [rank % TIER, this.seats(scenario)];
    const fixtures = (this.terms.compared ? [0, 1] : [0]).map((rules) =>
      this.fixture(scenario, Math.floor(place / seats), place % seats, rules),
    );
    const games = fixtures.map((one) => playGame(one, this.watched, true));
    const { scenario: own, bots } = fixtures[0] as Fixture;
    return { scenario: own.id, rank, bots: bots.map(({ id }) => id), ...filmsOf(games, fixtures) };
  }

  /** Each choice of bots for the seats, whatever their order. */
  private lineUps(scenario: number): Bot[][] {
    const choices = (bots: readonly Bot[], seats: number): Bot[][] =>
      seats === 0
        ? [[]]
        : bots.flatMap((bot, n) => choices(bots.slice(n), seats - 1).map((rest) => [bot, ...rest]));
    return choices(this.terms.bots, this.seats(scenario));
  }

  fixture(scenario: number, round: number, seating: number, rules: number): Fixture {
    const { suites, scenarios, seed } = this.terms;
    const own = scenarios[scenario] as Scenario;
    const lineUps = this.lineUps(scenario);
    const lineUp = lineUps[round % lineUps.length] as Bot[];
    const salt = [...own.id].reduce((hash, char) => Math.imul(hash, 31) + char.charCodeAt(0), 0);
    const purposeOf = (use: Parameters<Fixture['dice']>[0]): number =>
      use === 'set-up' ? 0 : 64 * (seating + 1) + (use === 'game' ? 0 : use + 1);
    return {
      playtest: suites[rules]?.playtest as Playtest,
      scenario: own,
      rules: this.rules[rules] as Referee,
      bots: [...lineUp.slice(seating), ...lineUp.slice(0, seating)],
      dice: (use) => new Dice(randomFor(seed, round, Math.imul(salt, 4099) + purposeOf(use))),
    };
  }
}

/** 0 if two games have other winners, 1 if they differ otherwise, and 2 if they do not. */
function tierOf(old: Reading[], fresh: Reading[]): number {
  const differ = (isCompared: (one: Reading) => boolean): boolean => {
    const [a, b] = [old, fresh].map((all) => all.filter(isCompared).map(({ value }) => value));
    return a?.join() !== b?.join();
  };
  return differ(({ kind }) => kind === 'side')
    ? 0
    : differ(({ kind }) => kind !== 'clause')
      ? 1
      : 2;
}

function filmsOf(games: Game[], fixtures: Fixture[]): Pick<Replay, 'films' | 'partsAt'> {
  const whole = games.map(({ stills, winner }, n) => {
    const { sides } = (fixtures[n] as Fixture).scenario;
    const ending =
      winner === 'draw' ? 'It ends in a draw.' : `It ends in a win for ${sides[winner]}.`;
    return stills.map((one) =>
      one === stills.at(-1) ? { ...one, lines: [...one.lines, ending] } : one,
    );
  });
  const length = Math.max(...whole.map((stills) => stills.length));
  const [old = [], fresh = old] = whole;
  const places = Array.from({ length }, (_, n) => n);
  const partingBy = (look: (grid: Grid) => unknown): number | undefined =>
    places.find((n) => !same(old[n] && look(old[n].grid), fresh[n] && look(fresh[n].grid)));
  // A bar may differ only because its full length does, so what stands where comes first.
  const parting =
    partingBy(({ marks, field, arrows }) => [
      marks.map((one) => ({ ...one, gauges: [] })),
      field,
      arrows,
    ]) ?? partingBy(({ marks, legend }) => [marks, legend]);
  const stride = Math.ceil(length / MOST_STILLS);
  const kept = places.filter(
    (n) => n % stride === 0 || n === parting || whole.some((stills) => n === stills.length - 1),
  );
  return {
    films: whole.map((stills) => kept.flatMap((n) => stills[n] ?? [])),
    ...(parting !== undefined && { partsAt: kept.indexOf(parting) }),
  };
}

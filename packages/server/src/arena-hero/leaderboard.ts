import type {
  ArenaParameters,
  GameEvent,
  Output,
  Player,
  World,
} from '@rulewright/spec-arena-hero/messages';
import type { Score } from '../transport/listen.js';

const BOARDS = ['beacon_ticks_held', 'damage_dealt', 'core_destruction_participations'] as const;
const PLACES = 100;

type Board = (typeof BOARDS)[number];

interface Place {
  rank: number;
  username: string;
  score: number;
}

/** The three lifetime scores, which the game has from 0.11 on. */
export class Leaderboard {
  readonly #scores = new Map(BOARDS.map((board) => [board, new Map<string, number>()]));

  constructor(private readonly parameters: ArenaParameters) {}

  /** Takes in a resolved Tick. */
  score({ world, events = {} }: Output): void {
    const carrier = world.objects.find(({ id }) => id === world.beacon.carrier_id);
    for (const player of world.players) {
      if (carrier?.owner_id === player.id) this.#add('beacon_ticks_held', player, 1);
      for (const event of events[player.id] ?? []) this.#scoreEvent(player, event);
    }
  }

  standings(): Record<string, Place[]> {
    return Object.fromEntries([...this.#scores].map(([board, scores]) => [board, ranked(scores)]));
  }

  /** Each player's three scores, and what it has at the end. */
  results({ players, objects }: World): Score[] {
    return players.map(({ id, username, resources }) => {
      const population = objects.filter(
        ({ kind, owner_id }) => kind === 'UNIT' && owner_id === id,
      ).length;
      const boards = [...this.#scores].map(([board, scores]) => [board, scores.get(username) ?? 0]);
      return { id: username, scores: { ...Object.fromEntries(boards), population, resources } };
    });
  }

  #scoreEvent(player: Player, { event_type, reason_code, values }: GameEvent): void {
    if (event_type === 'SHOT_HIT') this.#add('damage_dealt', player, Number(values?.damage));
    if (event_type === 'SWEEP_RESOLVED') {
      this.#add('damage_dealt', player, Number(values?.targets_hit) * this.parameters.sweepDamage);
    }
    if (event_type === 'DESTRUCTION_PARTICIPATION' && reason_code === 'CORE') {
      this.#add('core_destruction_participations', player, 1);
    }
  }

  #add(board: Board, { username }: Player, points: number): void {
    const scores = this.#scores.get(board);
    if (points > 0) scores?.set(username, (scores.get(username) ?? 0) + points);
  }
}

function ranked(scores: Map<string, number>): Place[] {
  const best = [...scores]
    .sort(([a, one], [b, other]) => other - one || (a < b ? -1 : 1))
    .slice(0, PLACES);
  return best.map(([username, score]) => ({
    rank: 1 + best.findIndex(([, other]) => other === score),
    username,
    score,
  }));
}

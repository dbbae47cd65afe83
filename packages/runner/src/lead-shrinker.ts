import { type Bench, trails } from './bench.js';
import type { Lapse } from './examine.js';
import type { Lead } from './leads.js';
import type { Shrinker } from './narrow.js';
import { play, takeTurn } from './play.js';
import type { Scene } from './shard-report.js';
import { shrink } from './shrink.js';
import { failureKey } from './signature.js';
import { Station } from './station.js';

/** The inputs that one shrinking may try. */
const BUDGET = 2500;

/** A lapse, with the size of its input. */
export interface Shrunk extends Scene {
  lapse: Lapse;
}

/** Whether a lapse ends the connection, so that each input that shows it costs a restart. */
export function isBreach({ stderr }: Pick<Lapse, 'stderr'>): boolean {
  return stderr !== undefined;
}

/** Shrinks leads on one copy of the engine, which its owner must close. */
export class LeadShrinker implements Shrinker<Lead, Shrunk> {
  private station: Station;

  constructor(
    private readonly bench: Bench,
    private readonly onShrink: (id: string) => void,
  ) {
    this.station = new Station(bench);
  }

  dear({ lapse }: Lead): boolean {
    return isBreach(lapse);
  }

  stopped(): boolean {
    return this.bench.interrupted || this.bench.lost !== undefined;
  }

  async shrink(lead: Lead, known: (scene: Shrunk) => boolean): Promise<Shrunk | undefined> {
    const { lapse, origin } = lead;
    const { bench } = this;
    this.onShrink(lead.id);
    if (this.stopped()) return this.measured(lapse);
    if (this.station.gaveUp) this.station = new Station(bench);
    const attempt = (input: unknown): Promise<Lapse[]> => this.attempt(lead, input);
    const over = (): boolean => this.station.gaveUp || bench.interrupted;
    const again = (await attempt(origin.first.value)).some(
      (one) => failureKey(one) === failureKey(lapse),
    );
    if (!again) return over() ? this.measured(lapse) : undefined;
    const shrunk = await shrink(origin.first, lapse, {
      arbitrary: origin.arbitrary,
      attempt,
      budget: BUDGET,
      lookahead: isBreach(lapse) ? 1 : 8,
      enough: (one) => over() || known(this.measured(one)),
    });
    return this.measured(shrunk);
  }

  close(): Promise<void> {
    return this.station.close();
  }

  private measured(lapse: Lapse): Shrunk {
    const { id, signature, input } = lapse;
    return { id, signature, size: this.bench.suite.size(input), lapse };
  }

  private async attempt({ id, origin }: Lead, input: unknown): Promise<Lapse[]> {
    const { referee } = this.bench;
    const { turns, lawLapse } = await play(origin, input, this.station, referee);
    if (origin.law) return lawLapse ? [lawLapse] : [];
    const lapses = turns.flatMap((turn) => turn.lapses);
    const again = trails(id) && !lapses.some(isBreach);
    return again ? (await takeTurn(this.station, referee, input)).lapses : lapses;
  }
}

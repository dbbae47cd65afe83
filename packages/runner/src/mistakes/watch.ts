import { setImmediate } from 'node:timers/promises';
import type { Mistake } from '@rulewright/judge';
import type { Referee } from '@rulewright/spec';
import type { Case, Cases } from '../cases/cases.js';
import { type Asker, isSound, play, type Played } from '../cases/play.js';
import type { MistakeTries } from '../shards/shard-report.js';
import { type Chance, Lookout } from './lookout.js';
import { attemptsAt, type Noticing, noticing } from './noticing.js';
import { chancesOf } from './owed.js';

/** The cases that pass before the mistakes are learnt. Most bugs show by then, and need no mistakes. */
const UNWATCHED = 64;

/** The earliest chances of one mistake. */
interface Kept {
  mistake: Mistake;
  most: number;
  chances: Chance[];
}

/**
 * Keeps, for each mistake, the cases in which it would have changed how an engine's answer was
 * judged. It keeps those with the lowest numbers, so the order in which answers come does not matter.
 */
export class Watch {
  /** It is absent until the mistakes have been learnt. */
  private lookout: Lookout | undefined;
  private kept: Kept[] = [];
  /** The right answers from before that. */
  private readonly early: { index: number; played: Played }[] = [];
  private learning: Promise<Lookout> | undefined;
  private abandoned = false;

  /** @param mistakes - is called only once the first cases have passed, since it takes a while */
  constructor(
    private readonly judge: Referee,
    private readonly cases: Cases,
    private readonly mistakes: () => Promise<Mistake[]>,
  ) {}

  /** Stops watching, since a failure has settled the verdict. */
  abandon(): void {
    this.abandoned = true;
  }

  /** What another thread's lookout has to go by, unless there is no more need to watch. */
  async before(): Promise<number[] | undefined> {
    return this.abandoned ? undefined : (await this.catchUp()).before;
  }

  /** Plays a case on an engine. Only a generated case whose answers are all right gives chances. */
  async play(origin: Case, engine: Asker): Promise<Played> {
    const { index, first } = origin;
    if (index >= 0 && this.lookout && !this.abandoned) {
      const { referee, chances } = this.lookout.over(index);
      const played = await play(origin, first.value, engine, referee);
      if (isSound(played)) this.keep(chances());
      return played;
    }
    const played = await play(origin, first.value, engine, this.judge);
    if (index < 0 || this.abandoned || !isSound(played)) return played;
    this.early.push({ index, played });
    if (this.lookout || this.early.length >= UNWATCHED) await this.catchUp();
    return played;
  }

  /** Takes chances that a lookout has seen. */
  keep(seen: readonly Chance[]): void {
    for (const chance of seen) {
      const { chances, most } = this.kept[chance.mistake] as Kept;
      chances.push(chance);
      chances.sort((a, b) => a.index - b.index).splice(most);
      (this.lookout as Lookout).before[chance.mistake] = chances[most - 1]?.index ?? Infinity;
    }
  }

  /**
   * Tries each mistake in its cases until one notices it.
   * @param inOrder - goes by their numbers, since a shard cannot tell which are the first of the whole run
   * @param elsewhere - share the work with this thread, each one try at a time
   */
  async tries(
    inOrder: boolean,
    stopped: () => boolean,
    elsewhere: readonly Noticing[] = [],
  ): Promise<MistakeTries[]> {
    await this.catchUp();
    const mistakes = this.kept.map(({ mistake }) => mistake);
    const queue = this.kept.filter(({ chances }) => chances.length > 0).entries();
    const all: MistakeTries[] = [];
    const lane = async (notices: Noticing): Promise<void> => {
      for (const [place, { mistake, chances }] of queue) {
        if (stopped()) return;
        const tries: MistakeTries = { clause: mistake.clause, name: mistake.name, missed: [] };
        all[place] = tries;
        for (const attempt of attemptsAt(chances, inOrder)) {
          if (await notices(attempt)) {
            tries.noticed = attempt.chance.index;
            break;
          }
          if (attempt.side === 'engine') tries.missed.push(attempt.chance.index);
        }
        // Lets the other threads' results, and a signal to stop, come through.
        await setImmediate();
      }
    };
    await Promise.all([...elsewhere, noticing(this.judge, this.cases, mistakes)].map(lane));
    return all;
  }

  /** Learns the mistakes, and looks for them in the answers that came before. */
  private async catchUp(): Promise<Lookout> {
    const lookout = await (this.learning ??= this.mistakes().then((mistakes) => {
      const most = (mistake: Mistake): number => chancesOf(this.judge, mistake);
      this.kept = mistakes.map((mistake) => ({ mistake, most: most(mistake), chances: [] }));
      return (this.lookout = new Lookout(this.judge, mistakes));
    }));
    for (const { index, played } of this.early.splice(0)) {
      const { referee, chances } = lookout.over(index);
      for (const { input, answer } of played.turns) referee.judge(input, answer);
      this.keep(chances());
    }
    return lookout;
  }
}

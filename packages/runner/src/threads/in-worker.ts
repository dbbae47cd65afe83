import type { MessagePort } from 'node:worker_threads';
import { referee } from '@rulewright/judge';
import type { Reply } from '@rulewright/protocol';
import type { Suite } from '@rulewright/spec';
import { Cases, lawsOf } from '../cases/cases.js';
import { directly, isSound, play } from '../cases/play.js';
import { wantedMistakes } from '../mistakes/learn.js';
import { Lookout } from '../mistakes/lookout.js';
import { type Noticing, noticing } from '../mistakes/noticing.js';
import { wantedBy } from '../verdict/patterns.js';
import { Tally } from '../verdict/tally.js';
import type { Answer, Batch, Passed, Question, Tasks, Terms } from './tasks.js';

/** The work of one worker thread. */
export function workerTasks(suite: Suite, { features, declared, seed, only }: Terms): Tasks {
  const judge = referee(suite.edition, features, declared);
  const laws = lawsOf(suite);
  const cases = new Cases(judge, suite.generators, laws, seed, suite.leastCases);
  let learning: Promise<{ lookout: Lookout; notices: Noticing }> | undefined;
  const learnt = (): NonNullable<typeof learning> =>
    (learning ??= wantedMistakes(suite, judge, wantedBy(only)).then((mistakes) => ({
      lookout: new Lookout(judge, mistakes),
      notices: noticing(judge, cases, mistakes),
    })));

  async function playBatch({ indexes, before, port }: Batch): Promise<Passed> {
    const lookout = before && Object.assign((await learnt()).lookout, { before });
    const ask = askingThrough(port);
    const tally = new Tally(laws);
    const passed: Omit<Passed, 'counts'> = { indexes: [], chances: [] };
    const playCase = async (index: number): Promise<void> => {
      const origin = cases.generated(index);
      const watched = lookout?.over(index);
      const engine = directly((input) => ask(index, input));
      const played = await play(origin, origin.first.value, engine, watched?.referee ?? judge);
      if (!isSound(played)) return;
      tally.addCase(origin, played);
      passed.indexes.push(index);
      passed.chances.push(...(watched?.chances() ?? []));
    };
    await Promise.all(indexes.map(playCase));
    return { ...passed, counts: tally.counts() };
  }

  return {
    prepare: async () => void (await learnt()),
    play: playBatch,
    notices: async (attempt) => (await learnt()).notices(attempt),
  };
}

function askingThrough(port: MessagePort): (index: number, input: unknown) => Promise<Reply> {
  const waiting: ((reply: Reply) => void)[] = [];
  port.on('message', ({ id, reply }: Answer) => waiting[id]?.(reply));
  // Questions that come together reach the engine in one write.
  const unsent: Question[] = [];
  return (index, input) =>
    new Promise((resolve) => {
      if (unsent.length === 0) setImmediate(() => port.postMessage(unsent.splice(0)));
      unsent.push({ id: waiting.push(resolve) - 1, index, input });
    });
}

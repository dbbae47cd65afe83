import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PlaytestReport } from '@rulewright/runner';
import { bundle } from '../bundle.js';
import { compared, MAIN, processorTime, type Row, SCRATCH } from './measure.js';

const EDITIONS = ['arena-hero@0.14', 'party@1', 'scifi@1'];

/**
 * A default playtest of an edition against itself, and as many games with nothing but the rules and the bots.
 * Two busy cores may slow each other, so the games alone are played on as many as the playtest uses.
 */
export async function playtest(): Promise<Row[]> {
  const alone = await bundle('bench/games-alone.ts');
  return EDITIONS.flatMap((id) => {
    const run = (workers: number): ReturnType<typeof processorTime> =>
      processorTime([
        process.execPath,
        MAIN,
        'playtest',
        id,
        id,
        '--workers',
        String(workers),
        '--out',
        SCRATCH,
      ]);
    const [one, two] = [run(0), run(1)];
    const { scenarios } = JSON.parse(
      readFileSync(join(SCRATCH, 'playtest.json'), 'utf8'),
    ) as PlaytestReport;
    const games = (times: number): string[] => [
      process.execPath,
      alone,
      id,
      ...scenarios.map((each) => String(times * each.games)),
    ];
    const ratio = two.used / two.duration;
    return [
      compared(`playtest on one thread, ${id}`, one.used, processorTime(games(2)).used, 1.25),
      compared(
        `playtest on two threads, ${id}`,
        two.used,
        processorTime(games(1), games(1)).used,
        1.25,
      ),
      { what: `cores kept busy, ${id}`, measured: ratio.toFixed(2), ratio },
    ];
  });
}

import { basename, dirname } from 'node:path';
import { KEY, overviews } from '@rulewright/conformance-arena-hero/overview';
import { htmlRecording, plainText } from '@rulewright/report';
import { checkFormat, schemaProblem, UsageError } from '@rulewright/runner';
import { recordOf, same, sameGame, type Suite } from '@rulewright/spec';
import {
  arenaHero01,
  type ArenaParameters,
  type Input,
  type World,
} from '@rulewright/spec-arena-hero';
import { withFile } from '../files/read.js';
import { readRecords } from '../files/recording.js';
import { PAGE } from '../files/report-files.js';
import { checkNotRead, checkReplaceable, prepareFolder, replaceFile } from '../files/write.js';
import { bundledSuite } from '../games/on-demand.js';
import { withSuites } from '../rulesets/load.js';

/** The Ticks on one page. */
const MOST = 1000;

export interface ViewFlags {
  out: string;
  from?: number;
  ruleset?: string;
}

export function viewCommand(path: string, { out, from = 1, ruleset }: ViewFlags): Promise<number> {
  checkNotRead(out, [path, ruleset], '--out');
  checkReplaceable(out, PAGE, '--out');
  return withSuites([ruleset], async (named) => {
    const ticks: { input: Input; world: World }[] = [];
    let [suite, next]: [Suite | undefined, number | undefined] = [named, undefined];
    for await (const [record, source] of readRecords(path)) {
      const { edition } = (suite ??= await suiteNamedIn(record, source));
      const tick = withFile(source, () => tickOf(record, { edition }));
      const { world } = tick.input;
      if (world.tick < from) continue;
      if (ticks.length === MOST && (next = world.tick)) break;
      // An older recording has the same obstacles on each line.
      const before = ticks.at(-1)?.world.obstacles;
      if (before && same(before, world.obstacles)) world.obstacles = tick.world.obstacles = before;
      ticks.push(tick);
    }
    const [first, last] = [ticks[0], ticks.at(-1)].map((one) => one?.input.world.tick);
    if (!suite || first === undefined)
      throw new UsageError(`${path}: It has no Tick from ${from} on.`);
    const about = `Ticks ${first} to ${last} of ${suite.edition.id}.${next ? ` "--from ${next}" shows the next.` : ''}`;
    prepareFolder(dirname(out));
    replaceFile(
      out,
      htmlRecording(
        basename(path),
        `${about} ${KEY}`,
        overviews(ticks, suite.edition.parameters as ArenaParameters),
      ),
    );
    console.log(plainText(`${about} The page is ${out}.`));
    return 0;
  });
}

async function suiteNamedIn(record: unknown, source: string): Promise<Suite> {
  const { ruleset } = recordOf(record);
  const suite = typeof ruleset === 'string' ? await bundledSuite(ruleset) : undefined;
  if (suite) return suite;
  throw new UsageError(
    `${source}: It names no bundled edition. Give its edition, or the file of its proposal, with --ruleset.`,
  );
}

/** @throws UsageError unless a record is a Tick of Arena Hero. */
function tickOf(
  record: unknown,
  { edition }: Pick<Suite, 'edition'>,
): { input: Input; world: World } {
  checkFormat(record);
  if (!sameGame(edition, arenaHero01))
    throw new UsageError('Only a match of arena-hero can be viewed.');
  const { input, output } = recordOf(record);
  const world = { ...recordOf(recordOf(input).world), ...recordOf(recordOf(output).world) };
  const problem =
    schemaProblem(edition.schemas.input, input) ??
    schemaProblem(edition.schemas.input, { world, plans: [] });
  if (problem) throw new UsageError(`It is no Tick that "serve --record" wrote: ${problem}.`);
  return { input, world } as unknown as { input: Input; world: World };
}

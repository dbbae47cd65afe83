import { plainText } from '@rulewright/report';
import { UsageError } from '@rulewright/runner';
import { buildSite, missingTools } from '@rulewright/site';
import { onExit } from 'signal-exit';
import { checkRoomFor, writeSite } from '../files/site-files.js';
import { prepareFolder } from '../files/write.js';
import { followEdits } from '../site/follow-edits.js';
import { prepare, type SiteFlags } from '../site/prepare.js';

export async function siteCommand(names: string[], flags: SiteFlags): Promise<number> {
  const missing = missingTools();
  if (missing.length > 0)
    throw new UsageError(
      `A site needs ${missing.join(' and ')}, which Rulewright does not install for those who only certify. Run:\n  npm install --save-dev vitepress@1 esbuild`,
    );
  if (!/^[\w./@~+-]*$/.test(flags.base) || /(^|\/)\.\.?(\/|$)/.test(flags.base))
    throw new UsageError(
      '--base takes the path under which the site is served, such as /my-game/.',
    );
  if (flags.dev) {
    await followEdits(names, flags);
    return 0;
  }
  if (flags.port !== undefined) throw new UsageError('--port goes with --dev.');
  checkRoomFor(flags.out, ['index.html', 'playground.html']);
  prepareFolder(flags.out);
  process.stderr.write('Drawing the rules, and comparing the editions.\n');
  const { plan, remove } = await prepare(names, flags);
  onExit(remove);
  writeSite(await buildSite(plan), flags.out);
  const where = plan.base === '/' ? 'at the root of any static host' : `under ${plan.base}`;
  process.stdout.write(
    plainText(`The site is in ${flags.out}. Serve it ${where}, or look at it with --dev.\n`),
  );
  return 0;
}

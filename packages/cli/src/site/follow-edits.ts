import { cpSync, existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { plainText } from '@rulewright/report';
import { serveSite } from '@rulewright/site';
import { onExit } from 'signal-exit';
import { isOwnPage } from './own-pages.js';
import { prepare, type SiteFlags } from './prepare.js';

/** Serves a site until the process ends, and makes it anew whenever one of its files changes. */
export async function followEdits(names: string[], flags: SiteFlags): Promise<void> {
  const pages = flags.pages && resolve(flags.pages);
  let site = await prepare(names, flags);
  onExit(() => site.remove());
  const watched = (): Parameters<typeof serveSite>[2] => ({
    paths: [...site.files, ...(pages ? [pages] : [])],
    changed,
  });
  let server = await serveSite(site.plan, flags.port, watched());
  let [isDue, working] = [false, Promise.resolve()];
  process.stdout.write(`The site is at ${server.url}, and follows your edits. Ctrl+C stops it.\n`);

  function changed(path: string): void {
    if (pages && !site.files.includes(path)) {
      if (!isOwnPage(path, pages, flags.out)) return;
      // VitePress follows an edit of a page that it knows.
      const copy = join(site.plan.folder, relative(pages, path));
      if (path.endsWith('.md') && existsSync(path) && existsSync(copy)) return cpSync(path, copy);
    }
    if (isDue) return;
    isDue = true;
    working = working.then(renew).catch((error: Error) => {
      process.stderr.write(`error: ${plainText(error.message)}\nThe site stays as it was.\n`);
    });
  }

  /** An open page loads itself again when its server is back. */
  async function renew(): Promise<void> {
    isDue = false;
    const fresh = await prepare(names, flags);
    await server.close();
    site.remove();
    site = fresh;
    server = await serveSite(site.plan, server.port, watched());
    process.stdout.write('The site has been made anew.\n');
  }
}

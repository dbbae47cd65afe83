import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from '@rulewright/site/preview';

const BASE = '/any/base/';

/** Builds a draft of the site, unless SITE names one that was built for this base, and serves it. */
export default async function setup(project) {
  const folder = process.env.SITE ?? mkdtempSync(join(tmpdir(), 'rulewright-site-'));
  const build = [
    '--import',
    'tsx',
    'scripts/docs/main.ts',
    'build',
    '--draft',
    '--base',
    BASE,
    '--out',
    folder,
  ];
  if (!process.env.SITE)
    execFileSync(process.execPath, build, {
      stdio: 'inherit',
      env: { ...process.env, NODE_ENV: 'production' },
    });
  const { url, close } = await preview(folder, BASE);
  project.provide('site', { url, folder });
  return () => {
    close();
    if (!process.env.SITE) rmSync(folder, { recursive: true });
  };
}

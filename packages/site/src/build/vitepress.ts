import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { UsageError } from '@rulewright/runner/pure';
import type { Plan } from '../plan.js';
import { deadLinks } from './dead-links.js';

/** Those who only certify have no use for these, so the package does not depend on them. */
const TOOLS = ['vitepress', 'esbuild'];

/** The packages that a site needs, and that are not installed. */
export function missingTools(): string[] {
  return TOOLS.filter((name) => {
    try {
      return !import.meta.resolve(name);
    } catch {
      return true;
    }
  });
}

/**
 * Builds a site that has been laid out, and gives the folder of the result.
 * @throws UsageError if a page cannot be built, or a link leads nowhere.
 */
export async function buildSite({ folder, base }: Plan): Promise<string> {
  // Vue and Vite read this when they are loaded.
  process.env.NODE_ENV = 'production';
  const { build } = await import('vitepress');
  const outDir = join(folder, '.vitepress/dist');
  await build(folder, { outDir }).catch((error: Error) => {
    throw new UsageError(`A page cannot be built: ${error.message.replaceAll(folder, '')}`);
  });
  const dead = deadLinks(outDir, base);
  if (dead.length > 0)
    throw new UsageError(`These links lead nowhere:\n${dead.slice(0, 30).join('\n')}`);
  return outDir;
}

/** A site while it is served. */
export interface ServedSite {
  url: string;
  port: number;
  close(): Promise<void>;
}

/**
 * Serves a site that has been laid out, on loopback.
 * @param watched - files and folders outside it, with a function that is told of each change in them
 */
export async function serveSite(
  { folder, base }: Plan,
  port: number | undefined,
  watched: { paths: string[]; changed(path: string): void },
): Promise<ServedSite> {
  const { createServer, disposeMdItInstance } = await import('vitepress');
  // VitePress would keep the renderer of an earlier site, which reads from that site's folder.
  disposeMdItInstance();
  const host = '127.0.0.1';
  const server = await createServer(folder, { host, port, strictPort: port !== undefined });
  await server.listen().catch(async (error: Error) => {
    await server.close();
    throw new UsageError(`${error.message}. Name another with --port.`);
  });
  server.watcher.add(watched.paths).on('all', (_, path) => {
    if (watched.paths.some((one) => path.startsWith(one))) watched.changed(path);
  });
  const address = server.httpServer?.address() as AddressInfo;
  return {
    url: `http://${host}:${address.port}${base}`,
    port: address.port,
    close: () => server.close(),
  };
}

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { Parser } from 'htmlparser2';

/** Stands for wherever the site is served. */
const ORIGIN = 'http://site.invalid';

interface Page {
  ids: Set<string>;
  links: string[];
}

function parse(html: string): Page {
  const page: Page = { ids: new Set(), links: [] };
  const parser = new Parser({
    onattribute(name, value) {
      if (name === 'id') page.ids.add(value);
      if (name === 'href' || name === 'src') page.links.push(value);
    },
  });
  parser.end(html);
  return page;
}

/**
 * The links of a built site that lead to no file or to no anchor. VitePress checks only the links
 * from one Markdown page to another, and not their anchors.
 */
export function deadLinks(folder: string, base: string): string[] {
  const pages = new Map(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.html'))
      .map((name) => [name.replaceAll(sep, '/'), parse(readFileSync(join(folder, name), 'utf8'))]),
  );
  const isDead = (link: string, from: string): boolean => {
    const { origin, pathname, hash } = new URL(link, ORIGIN + base + from);
    if (origin !== ORIGIN) return false;
    if (!pathname.startsWith(base)) return true;
    const file = decodeURIComponent(pathname.slice(base.length)).replace(/(^|\/)$/, '$1index.html');
    const target = pages.get(file);
    if (!target) return !existsSync(join(folder, file));
    // The playground keeps a case after its #, as name=value.
    return /^#[^=]+$/.test(hash) && !target.ids.has(decodeURIComponent(hash.slice(1)));
  };
  return [...pages].flatMap(([name, { links }]) =>
    [...new Set(links)].filter((link) => isDead(link, name)).map((link) => `${name}: ${link}`),
  );
}

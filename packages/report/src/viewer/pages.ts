import { VERSION } from '@rulewright/runner/pure';
import type { Still } from '@rulewright/spec';
import { page, panel } from '../html/page.js';
import { markup } from '../markup.js';
import { liveViewer, viewer } from './viewer.js';

/** A recorded match, as one HTML file that needs no network. */
export function htmlRecording(title: string, about: string, stills: readonly Still[]): string {
  const body = markup`<h1>${title}</h1>${viewer('match', [{ stills }])}<p class="dim">${about}</p>`;
  return page(title, panel(body), VERSION, 'replays');
}

/**
 * The page on which a running match is watched.
 * @param feed - the path that gives its frames
 */
export function htmlWatch(title: string, about: string, feed: string): string {
  return page(
    title,
    panel(markup`<h1>${title}</h1>${liveViewer(feed)}<p class="dim">${about}</p>`),
    VERSION,
    'live',
  );
}

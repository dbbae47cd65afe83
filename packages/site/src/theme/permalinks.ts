import { inBrowser, onContentUpdated } from 'vitepress';

/** A rule's permanent address is its anchor in the contents of its rulebook. This leads on from there to its page. */
export function followPermalinks(): void {
  const follow = (): void => {
    const anchor = document.getElementById(location.hash.slice(1));
    const link = anchor?.matches('.vp-doc li > a') && anchor.previousElementSibling;
    if (link instanceof HTMLAnchorElement && link.hash === location.hash)
      location.replace(link.href);
  };
  onContentUpdated(follow);
  if (inBrowser) addEventListener('hashchange', follow);
}

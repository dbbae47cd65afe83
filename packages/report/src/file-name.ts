import type { Failure, Report } from '@rulewright/runner/pure';

/** Names that a run's own files have. */
const TAKEN = /^(report|diff|matrix|spec)$/i;
/** Windows keeps these for devices, whatever comes after the first dot. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;
const LONGEST = 100;

/**
 * An id as the name of a file, without its extension. It has no folder in it. An id that had to be
 * changed gets a digest of itself, so that two such ids do not share a file.
 */
export function fileName(id: string): string {
  const name = anchorName(id);
  return DEVICE.test(name) || TAKEN.test(name) ? withDigest(name.replace('.', '_'), id) : name;
}

/** The name of a failure's file, without its extension. Those that share an id are numbered from the second on. */
export function counterexampleName({ failures }: Report, failure: Failure): string {
  const place = failures.filter(({ id }) => id === failure.id).indexOf(failure);
  return fileName(failure.id) + (place > 0 ? `-${place + 1}` : '');
}

/** An id as the name of a place in a page. */
export function anchorName(id: string): string {
  const safe = id.replace(/[^\w.-]|^[.-]/g, '_').slice(0, LONGEST);
  return safe === id && id !== '' ? id : withDigest(safe, id);
}

function withDigest(safe: string, id: string): string {
  const digest = [...id].reduce(
    (sum, char) => (sum * 131 + (char.codePointAt(0) ?? 0)) % 2 ** 40,
    7,
  );
  return `${safe}-${digest.toString(36)}`;
}

/** A title as the name of a file or an anchor. */
function slugOf(title: string): string {
  const words =
    title
      .toLowerCase()
      .replaceAll("'", '')
      .match(/[a-z0-9]+/g) ?? [];
  return words.join('-').slice(0, 60).replace(/-$/, '') || 'untitled';
}

/** Gives each title its slug, with a number if that is taken. */
export function slugger(): (title: string) => string {
  const taken = new Set<string>();
  return (title) => {
    const base = fileName(slugOf(title));
    let slug = base;
    for (let n = 2; taken.has(slug); n++) slug = `${base}-${n}`;
    taken.add(slug);
    return slug;
  };
}

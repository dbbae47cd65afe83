/** Names that a run's own files have, and those that Windows keeps for devices. */
const TAKEN = /^(report|diff|matrix|spec|con|prn|aux|nul|com\d|lpt\d)$/;
const LONGEST = 100;

/**
 * An id as the name of a file, without its extension. It has no folder in it. An id that had to be
 * changed gets a digest of itself, so that two such ids do not share a file.
 */
export function fileName(id: string): string {
  const safe = id.replace(/[^\w.-]|^[.-]/g, '_').slice(0, LONGEST);
  if (safe === id && id !== '' && !TAKEN.test(id.toLowerCase())) return id;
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

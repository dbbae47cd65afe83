import { readdirSync, readFileSync } from 'node:fs';

interface ProcessEntry {
  pid: number;
  parent: number;
  session?: number;
}

/**
 * The processes that one has started, and those that they have started, as of now. On Linux it also
 * finds those whose parent has died, as long as they are still in the root's session.
 * @param running - whether the root is
 */
export async function descendantsOf(root: number, running: boolean): Promise<number[]> {
  // pidtree runs `ps`, which small Linux images do not have.
  const all = process.platform === 'linux' ? fromProcFiles() : await fromPidtree();
  // The number of a process that has ended may have been given to another.
  if (!running && all.some(({ pid }) => pid === root)) return [];
  const found = new Set([root]);
  for (const ancestor of found) {
    for (const { pid, parent, session } of all) {
      if (parent === ancestor || session === ancestor) found.add(pid);
    }
  }
  found.delete(root);
  return [...found];
}

async function fromPidtree(): Promise<ProcessEntry[]> {
  const { default: pidtree } = await import('pidtree');
  const all = await pidtree(-1, { advanced: true });
  return all.map(({ pid, ppid }) => ({ pid, parent: ppid }));
}

function fromProcFiles(): ProcessEntry[] {
  const pids = readdirSync('/proc').map(Number).filter(Number.isInteger);
  return pids.flatMap((pid) => {
    try {
      const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
      // The fields come after the program's name, which is in brackets and may hold anything.
      const [, parent, , session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      return { pid, parent: Number(parent), session: Number(session) };
    } catch {
      // It has ended since the listing.
      return [];
    }
  });
}

import { ROOT, scratch, succeed } from './run.js';

/** Commits the files of this checkout, as they are now, to a new bare repository. It needs no history. */
export async function snapshot() {
  const folder = scratch();
  const git = ['git', '--git-dir', folder, '--work-tree', ROOT];
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  await succeed(['git', 'init', '--bare', folder]);
  await succeed([...git, 'add', '--all'], ROOT);
  await succeed([...git, ...author, 'commit', '--no-gpg-sign', '--message', 'Snapshot'], ROOT);
  return folder;
}

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The path of the first of these programs that is on the PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Runs a program in the repository's root, and exits with its status if it fails. */
export function run(command, ...args) {
  const windows = process.platform === 'win32';
  const { status, error } = spawnSync(command, args, {
    cwd: fileURLToPath(new URL('..', import.meta.url)),
    stdio: 'inherit',
    // npm and npx are batch files there.
    shell: windows && command.startsWith('np'),
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs a program from `node_modules`. */
export function runTool(name, ...args) {
  run('npx', '--no', '--', name, ...args);
}

/** Debian's packages for WebGL on a machine with no screen and no GPU. */
export const WEBGL_PACKAGES = ['xvfb', 'xauth', 'libgl1', 'libegl1', 'libgl1-mesa-dri'];

/** What `find` gives. If that is nothing and this process may install Debian's packages, it does so first. */
export function findOrInstall(find, packages) {
  if (!find() && process.getuid?.() === 0 && findProgram('apt-get')) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...packages);
  }
  return find();
}

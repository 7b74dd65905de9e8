import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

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

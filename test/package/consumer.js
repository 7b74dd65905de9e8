import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ROOT } from '../../scripts/build/shared.js';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'spine-stage-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// What `npm run` puts in the environment would point a nested npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_local_prefix|NODE_TEST_CONTEXT)$/i.test(name),
  ),
);

/** Runs a program in a folder and gives what it printed. A failure's message holds all of its output. */
export async function runIn(cwd, command, ...args) {
  const shell = process.platform === 'win32' && command === 'npm';
  try {
    return (await promisify(execFile)(command, args, { cwd, env, shell, maxBuffer: 2 ** 26 })).stdout;
  } catch (cause) {
    throw new Error(`${cause.message}${cause.stdout ?? ''}`, { cause });
  }
}

export const npmInstall = (cwd, ...args) =>
  runIn(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...args);

let packing;

/** The path of the tarball that `npm pack` makes of the present build. Run `npm run build` first. */
export function packedTarball() {
  packing ??= runIn(ROOT, 'npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', scratch).then(
    (output) => join(scratch, output.trim().split('\n').at(-1)),
  );
  return packing;
}

/** An empty project outside the checkout, removed when the process ends, with some files in it. */
export function createProject(files = {}) {
  const folder = mkdtempSync(join(scratch, 'project-'));
  writeFiles(folder, { 'package.json': '{ "private": true, "type": "module" }', ...files });
  return folder;
}

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** A git repository of the working tree as it is now, with no build output, as a `git+file:` URL. */
export async function gitUrl() {
  const folder = mkdtempSync(join(scratch, 'repository-'));
  const list = (...flags) => runIn(ROOT, 'git', 'ls-files', '-z', ...flags).then((out) => out.split('\0'));
  const deleted = await list('--deleted');
  for (const file of await list('--cached', '--others', '--exclude-standard')) {
    if (!deleted.includes(file)) cpSync(join(ROOT, file), join(folder, file));
  }
  const git = (...args) =>
    runIn(folder, 'git', '-c', 'user.name=test', '-c', 'user.email=test@localhost', ...args);
  await git('init');
  await git('add', '--all');
  await git('commit', '--message', 'Snapshot', '--no-verify', '--no-gpg-sign');
  return `git+${pathToFileURL(folder).href}`;
}

// Runs before anything is installed, so it imports only Node's own modules.
import { existsSync, readFileSync } from 'node:fs';
import { run } from './tools.js';

const fromRoot = (path) => new URL(`../${path}`, import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(fromRoot(path), 'utf8'));

function isInstalled([folder, { version, optional }]) {
  const manifest = `${folder}/package.json`;
  return (
    folder === '' || optional || (existsSync(fromRoot(manifest)) && readJson(manifest).version === version)
  );
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  run('npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
}

// Installs the root's packages, or those of the folder given, unless they are there.
// Runs before anything is installed, so it imports only Node's own modules.
import { existsSync, readFileSync } from 'node:fs';
import { run } from './tools.js';

const [project = '.'] = process.argv.slice(2);
const inProject = (path) => new URL(`../${project}/${path}`, import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(inProject(path), 'utf8'));

function isInstalled([folder, { version, optional }]) {
  const manifest = `${folder}/package.json`;
  return (
    folder === '' || optional || (existsSync(inProject(manifest)) && readJson(manifest).version === version)
  );
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  run('npm', 'ci', '--prefix', project, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
}

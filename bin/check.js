import { resolve } from 'node:path';
import { ratedCosts } from '../demo/playground/panels/cost-rows.js';
import { fail, readArguments } from './arguments.js';
import { plural, print, printFindings } from './report.js';

const USAGE = `Usage: spine-stage check [file or folder]

Loads and plays every Spine export, layout and sprite sheet in a folder (by default, this one).
Prints each error and warning, and what each scene costs. Exits with 1 if there is an error.`;

function printChecked({ file, kind, findings, costs }) {
  print(kind ? `${file} (${kind})` : file);
  printFindings(findings);
  const rows = costs ? ratedCosts(costs, kind === 'layout') : [];
  if (rows.length) print(`  ${rows.map(({ name, text }) => `${name}: ${text}`).join(', ')}`);
  for (const { name, advice } of rows) if (advice) print(`  high: ${name}. ${advice}`);
}

export async function run(args) {
  const { path = '.' } = readArguments(args, {}, USAGE);
  const { check } = await import('../dist/node/index.js');
  const results = await check(path, printChecked);
  if (!results.length) fail(`${resolve(path)} holds no Spine export, layout or sprite sheet.`);
  const count = (level) =>
    results.flatMap(({ findings }) => findings).filter((each) => each.level === level).length;
  print();
  print(
    `${plural(results.length, 'scene')}: ${plural(count('error'), 'error')}, ${plural(count('warning'), 'warning')}.`,
  );
  if (count('error')) process.exitCode = 1;
}

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packagesOf } from './packages.js';

function licenceText({ folder, license }) {
  const files = readdirSync(folder).filter((file) => /licen[cs]e/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return texts.join('\n\n') || `Licence: ${license}`;
}

/** The licence of every package that has code in a bundle. Packages with the same text share it. */
export function licencesOf({ outputs }) {
  const bundled = Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const holders = new Map();
  for (const manifest of packagesOf(bundled.filter((input) => !input.includes(':')))) {
    const text = licenceText(manifest);
    holders.set(text, (holders.get(text) ?? new Set()).add(`${manifest.name} ${manifest.version}`));
  }
  const sections = [...holders].map(([text, names]) => `${[...names].join('\n')}\n\n${text}\n`);
  return sections.join(`\n${'-'.repeat(80)}\n\n`);
}

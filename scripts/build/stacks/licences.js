import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../shared.js';
import { packagesOf } from './packages.js';

/** Packages that ship no licence, with the package from the same repository that does. */
const LICENSED_WITH = [[/^@pixi-spine\//, 'pixi-spine']];

function licenceFiles(folder) {
  const files = readdirSync(folder).filter((file) => /licen[cs]e/i.test(file));
  return files.map((file) => readFileSync(join(folder, file), 'utf8').trim()).join('\n\n');
}

/** Esoteric's packages have their licence at the head of each source file. */
function licenceHeader({ folder, main }) {
  const source = existsSync(join(folder, main ?? '')) && main ? readFileSync(join(folder, main), 'utf8') : '';
  const [, header] = /^\/\*+\s([^]*?)\*+\//.exec(source) ?? [];
  return /licen[cs]e/i.test(header) ? header.replace(/^ *\* ?/gm, '').trim() : '';
}

function licenceText(manifest) {
  const [, sibling] = LICENSED_WITH.find(([name]) => name.test(manifest.name)) ?? [];
  const text =
    licenceFiles(manifest.folder) ||
    licenceHeader(manifest) ||
    (sibling && licenceFiles(join(ROOT, 'node_modules', sibling)));
  if (text) return text;
  if (/^(MIT|ISC)$/.test(manifest.license))
    return `Under the ${manifest.license} licence, as its package.json says.`;
  throw new Error(`${manifest.name} is bundled, but ${manifest.folder} holds no licence to ship with it.`);
}

/** The licence of every package that has code in some chunks. Packages with the same text share it. */
export function licencesOf(chunks) {
  const bundled = chunks
    .flatMap(({ modules }) => Object.entries(modules))
    .flatMap(([id, { renderedLength }]) => (renderedLength ? id : []));
  const holders = new Map();
  for (const manifest of packagesOf(bundled)) {
    const text = licenceText(manifest);
    holders.set(text, (holders.get(text) ?? new Set()).add(`${manifest.name} ${manifest.version}`));
  }
  const sections = [...holders].map(([text, names]) => `${[...names].join('\n')}\n\n${text}\n`);
  return sections.join(`\n${'-'.repeat(80)}\n\n`);
}

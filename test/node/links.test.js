import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/build/shared.js';

const PAGES = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
);

const proseOf = (path) => readFileSync(path, 'utf8').replaceAll(/^ *```.*?^ *```$/gms, '');

/** As GitHub makes them. */
const anchorsOf = (path) =>
  [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function isBroken(link, page) {
  const [file, anchor] = link.split('#');
  const target = file ? join(dirname(page), file) : page;
  return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
}

test('every link within the manual leads to a file, and to a heading of it', () => {
  const broken = PAGES.flatMap((name) => {
    const page = join(ROOT, name);
    const links = [...proseOf(page).matchAll(/\]\((?!\w+:)(.*?)\)/g)].map(([, link]) => link);
    return links.filter((link) => isBroken(link, page)).map((link) => `${name}: ${link}`);
  });
  assert.deepEqual(broken, []);
});

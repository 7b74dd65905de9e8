import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCES = fileURLToPath(new URL('.', import.meta.url));
const ASSETS = join(SOURCES, '../demo/assets');
const STAMP = join(ASSETS, '.sources');

function hashOfSources() {
  const scripts = readdirSync(SOURCES, { recursive: true }).filter((name) => name.endsWith('.js'));
  const hash = createHash('sha256');
  for (const name of scripts.sort()) hash.update(readFileSync(join(SOURCES, name)));
  return hash.digest('hex');
}

/** Writes the demo's art to `demo/assets/`, unless it was made from these same scripts. */
export async function buildArt() {
  const hash = hashOfSources();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash) return;

  const { artFiles } = await import('./files.js');
  const files = artFiles();
  rmSync(ASSETS, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    const path = join(ASSETS, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(
      path,
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
  }
  writeFileSync(STAMP, hash);
}

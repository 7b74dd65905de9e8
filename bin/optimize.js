import { join, relative, sep } from 'node:path';
import { bytesText } from '../demo/playground/panels/cost-rows.js';
import { fail, namesIn, readArguments } from './arguments.js';
import { plural, print, printFindings, printable } from './report.js';

const USAGE = `Usage: spine-stage optimize <file or folder> --out <folder> [options]

Writes a small zip and a poster for each Spine export, layout and sprite sheet, and checks that it draws the same.

  --out <folder>        Where to write. The input is never written over.
  --animations <names>  Keep only these, with commas between.
  --skins <names>       Keep only these, and the default skin.
  --height <pixels>     Scale images down for a box this tall. Count device pixels: 600 for 300px on a 2x screen.
  --lossless            Lossless WebP in place of AVIF.
  --unpacked            Plain files that other runtimes read, in place of a zip.`;

const OPTIONS = {
  out: { type: 'string', short: 'o' },
  animations: { type: 'string', multiple: true },
  skins: { type: 'string', multiple: true },
  height: { type: 'string' },
  lossless: { type: 'boolean' },
  unpacked: { type: 'boolean' },
};

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

function markupOf({ tag, attributes, poster }, out) {
  const urlOf = (path) =>
    relative('', join(out, path)).replaceAll(sep, '/').replace(/[%#?]/g, encodeURIComponent);
  const pairs = Object.entries({ ...attributes, src: urlOf(attributes.src) });
  const start = `<${tag} ${pairs.map(([name, value]) => `${name}="${escaped(value)}"`).join(' ')}>`;
  return poster
    ? [start, `  <img slot="poster" src="${escaped(urlOf(poster))}" alt="" />`, `</${tag}>`]
    : [`${start}</${tag}>`];
}

function printResult(result, out) {
  const { file, files, findings, bytesBefore, bytesAfter, setting, proof } = result;
  const sizes = files
    ? `${bytesText(bytesBefore)} -> ${bytesText(bytesAfter)} (${Math.round((100 * bytesAfter) / bytesBefore)}%)`
    : 'failed';
  print(`${relative('', file)}: ${sizes}`);
  printFindings(findings);
  if (!files) return print();
  print(
    `  ${setting}. Of ${plural(proof.poses, 'pose')}, the worst differs in ${(proof.differing * 100).toFixed(2)}% of its pixels.`,
  );
  for (const line of ['', ...markupOf(result, out), '']) print(line && `  ${line}`);
}

/** One line that is written over, or in a log a line for each file. */
function progressLine() {
  const { isTTY, columns } = process.stderr;
  let last;
  return {
    show({ file, step, done, total }) {
      const start = printable(`[${done + 1}/${total}] ${relative('', file)}`);
      if (isTTY) process.stderr.write(`\r\x1b[K${`${start}: ${step}`.slice(1 - columns)}`);
      else if (start !== last) console.error(start);
      last = start;
    },
    clear: () => isTTY && process.stderr.write('\r\x1b[K'),
  };
}

export async function run(args) {
  const { path, out, height, animations, skins, ...flags } = readArguments(args, OPTIONS, USAGE);
  if (!path || !out)
    fail(`Give ${path ? 'a folder to write to, with --out' : 'a file or a folder'}.\n\n${USAGE}`);
  if (height !== undefined && !(parseFloat(height) >= 1 && /^[\d.]+(px)?$/.test(height)))
    fail(`The height must be a number of pixels, not "${height}".`);

  const { optimize } = await import('../dist/node/index.js');
  const progress = progressLine();
  const results = await optimize(path, {
    ...flags,
    out,
    height: height && parseFloat(height),
    animations: namesIn(animations),
    skins: namesIn(skins),
    onProgress: progress.show,
    onResult(result) {
      progress.clear();
      printResult(result, out);
    },
  });
  const failed = results.filter(({ files }) => !files).length;
  print(`Wrote ${plural(results.length - failed, 'scene')} to ${out}.${failed ? ` ${failed} failed.` : ''}`);
  if (failed) process.exitCode = 1;
}

// The benchmark page's half that is built: the main rows of `test/bench`, with that folder's own scenes.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../build/shared.js';
import { bundle } from './bundle.js';

/** By the file in `test/bench/cases`, the `suffix` of each of its cases that the page has. */
const ROWS = { crowd: ['-small', '-tall'], live: ['-plain'], sprites: [undefined], separate: [undefined] };

/** The entries that those scenes import, and the way to each from the scenes' folder on the site. */
const LIBRARY = {
  '/dist/elements.js': '../../../dist/elements.js',
  '/dist/spine-anim.js': '../../../dist/spine-anim.js',
};

/** The corpus is not ours to publish, so the scenes get the demo's art in place of what `crowd.js` names. */
const demoArt = {
  name: 'demo-art',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/crowd\.js$/ }, () => ({ path: join(ROOT, 'demo/benchmark/art.js') }));
  },
};

async function rowsOf([file, suffixes]) {
  const cases = [(await import(`../../test/bench/cases/${file}.js`)).default].flat();
  return suffixes.map((suffix) => {
    const { title, subjects, targets } = cases.find((each) => each.suffix === suffix);
    const { peer } = targets.find((target) => target.peer);
    return {
      name: file + (suffix ?? ''),
      // The fox is not as tall as the corpus's skeleton.
      title: title.replace(/skeletons \d+ px tall/, 'large skeletons'),
      peer,
      subjects: { ours: subjects.ours, peer: subjects[peer] },
    };
  });
}

export async function buildBenchmark(folder) {
  const rows = (await Promise.all(Object.entries(ROWS).map(rowsOf))).flat();
  const scenes = rows.flatMap(({ subjects }) => Object.values(subjects).map(({ scene }) => scene));
  const entries = {
    ...Object.fromEntries(scenes.map((scene) => [scene, `test/bench/scenes/${scene}.js`])),
    probes: 'test/bench/harness/probes.js',
    rounds: 'test/bench/harness/rounds.js',
  };
  await bundle(entries, folder, LIBRARY, [demoArt]);
  writeFileSync(join(folder, 'rows.json'), JSON.stringify(rows));
}

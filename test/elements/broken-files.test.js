import { MAJORS, USUAL_MINOR } from '../support/engines.js';
import { RIG, paletteAtlas, region, skeletonJson } from '../support/fixtures.js';
import { LFS_POINTER, skelBytes } from '../support/loading.js';
import { expectOneError } from '../support/one-error.js';

describe('a broken file gives one error, and breaks nothing else', () => {
  for (const major of MAJORS) {
    const minor = USUAL_MINOR[major];

    it(`the wrong atlas, on Pixi ${major}`, () => {
      const atlas = paletteAtlas(minor, 'rig.png').replace(/^(red|green|blue|white|black)$/gm, 'other-$1');
      return expectOneError({ major, files: { 'rig.atlas': atlas } }, 'bad-atlas', 'rig.json', '"green"');
    });

    it(`a cut-off .skel, on Pixi ${major}`, () => {
      const files = { 'rig.json': skelBytes(['a', 'b'], `${minor}.10`).slice(0, -12) };
      return expectOneError({ major, files }, 'bad-skeleton', 'rig.json', 'cut off');
    });

    it(`a slot on a bone that is not there, on Pixi ${major}`, () => {
      const json = skeletonJson(RIG, minor);
      json.slots[0].bone = 'gone';
      return expectOneError({ major, files: { 'rig.json': json } }, 'bad-skeleton', 'rig.json', 'gone');
    });

    it(`a version that nothing reads, on Pixi ${major}`, () => {
      const json = { ...skeletonJson(RIG, minor), skeleton: { spine: '5.0.12' } };
      return expectOneError(
        { major, files: { 'rig.json': json } },
        'unsupported-version',
        'rig.json',
        '5.0.12',
      );
    });
  }

  it('invalid JSON', () =>
    expectOneError(
      { files: { 'rig.json': '{\n"bones": [},' } },
      'bad-skeleton',
      'rig.json',
      'line 2, column 11',
    ));

  it('a Git LFS pointer', () =>
    expectOneError({ files: { 'rig.png': LFS_POINTER } }, 'bad-image', 'rig.png', 'git lfs pull'));

  it('a file: URL', () =>
    expectOneError(
      { markup: () => '<spine-anim src="file:///rig.json"></spine-anim>' },
      'network',
      'over HTTP',
    ));

  it('a name that is markup', () => {
    const name = '<img src=x onerror=alert(1)>';
    const json = skeletonJson({ slots: { a: region(name, 20) } }, '4.3');
    return expectOneError({ files: { 'rig.json': json } }, 'bad-atlas', name);
  });
});

import { expect } from '@open-wc/testing';
import { logged, picture, stageOf, takeReports } from '../support/elements.js';
import { MAJORS, USUAL_MINOR } from '../support/engines.js';
import { RIG, exportFiles, paletteAtlas, publish, skeletonJson } from '../support/fixtures.js';
import { LFS_POINTER, skelBytes } from '../support/loading.js';
import { colorAt } from '../support/pixels.js';

/** Asserts one error, in its event, the box and the console, beside a good skeleton that still plays. */
async function expectOneError({ markup, files, major = 8 }, code, ...parts) {
  const { url } = await publish({ ...exportFiles({ good: RIG, rig: RIG }, USUAL_MINOR[major]), ...files });
  const good = `<spine-anim src="${url('good.json')}" animation="walk"></spine-anim>`;
  const broken = markup?.(url) ?? `<spine-anim src="${url('rig.json')}"></spine-anim>`;
  const stage = await stageOf(broken + good, `pixi="${major}"`);
  await stage.updateComplete;

  const reports = takeReports();
  expect(
    reports.map((report) => `${report.type} ${report.code}`),
    reports[0]?.message,
  ).to.eql([`spine-error ${code}`]);
  const [{ message, target }] = reports;
  for (const part of parts) expect(message).to.include(part);
  expect([target, target.status]).to.eql([stage.firstElementChild, 'error']);
  expect(logged.splice(0)).to.eql([`spine-stage: ${message}`]);
  const box = stage.shadowRoot.querySelector('[part=error]');
  expect([box.textContent, box.childElementCount]).to.eql([message, 0]);

  stage.advance(0.5);
  expect(colorAt(await picture(stage), 100, 140)).to.equal('blue');
}

describe('a broken file gives one error, and breaks nothing else', () => {
  for (const major of MAJORS) {
    const minor = USUAL_MINOR[major];

    it(`the wrong atlas, on Pixi ${major}`, () => {
      const atlas = paletteAtlas(minor, 'rig.png').replace('green', 'lime');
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
      const json = { ...skeletonJson(RIG, minor), skeleton: { spine: '3.5.51' } };
      return expectOneError(
        { major, files: { 'rig.json': json } },
        'unsupported-version',
        'rig.json',
        '3.5.51',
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
    const json = JSON.stringify(skeletonJson(RIG, '4.3')).replace('"green"', `"${name}"`);
    return expectOneError({ files: { 'rig.json': json } }, 'bad-atlas', name);
  });
});

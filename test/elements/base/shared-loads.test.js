import { expect } from '@open-wc/testing';
import { record, stageOf } from '../../support/elements.js';
import { exportFiles, publish, region, RIG } from '../../support/fixtures.js';
import { colorAt, pixelsOf } from '../../support/pixels.js';

const square = (color) => exportFiles({ rig: { slots: { body: region(color, 20, 20) } } });
const shownAt = (stage, x) => colorAt(pixelsOf(stage.shadowRoot.querySelector('canvas')), 100 + x, 100);

function spawn(stage, properties) {
  return stage.appendChild(Object.assign(document.createElement('spine-anim'), properties));
}

describe('an element whose source another shows', () => {
  it('is drawn in the step that made it, with the events of any load and no progress bar', async () => {
    const src = (await publish(square('red'))).url('rig.json');
    const stage = await stageOf(`<spine-anim src="${src}" x="-50"></spine-anim>`);
    const events = record(stage, 'spine-progress', 'spine-load');
    let made;
    stage.addTickCallback(() => (made ??= spawn(stage, { src, x: 50 })));
    stage.advance(0.1);
    expect([shownAt(stage, 50), made.status, stage.progress]).to.eql(['red', 'loading', 1]);
    await made.ready;
    expect(events.map(({ type }) => type)).to.eql(['spine-progress', 'spine-load']);
  });

  it('keeps the files when the first element goes, and gets the new ones after a reload', async () => {
    const folder = await publish(square('red'));
    const src = folder.url('rig.json');
    const stage = await stageOf(`<spine-anim src="${src}" x="-50"></spine-anim>`);
    const second = spawn(stage, { src });
    await second.ready;
    stage.firstElementChild.remove();
    await spawn(stage, { src, x: -50 }).ready;
    expect(await folder.requests('rig.json')).to.equal(1);

    await folder.put(square('blue'));
    await second.reload();
    await spawn(stage, { src, x: 50 }).ready;
    stage.advance(0);
    expect([-50, 0, 50].map((x) => shownAt(stage, x))).to.eql(['red', 'blue', 'blue']);
  });

  it('still waits for the code of its children', async () => {
    const src = (await publish(exportFiles({ rig: RIG }))).url('rig.json');
    const stage = await stageOf(`<spine-anim src="${src}" hidden></spine-anim>`);
    const dressed = spawn(stage, { src, innerHTML: '<spine-slot name="body" hidden></spine-slot>' });
    stage.advance(0);
    const first = shownAt(stage, 0);
    await dressed.ready;
    stage.advance(0);
    expect([first, shownAt(stage, 0)]).to.eql(['clear', 'clear']);
  });
});

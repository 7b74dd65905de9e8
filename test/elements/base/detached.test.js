import { expect } from '@open-wc/testing';
import { mount, mounted, picture, record, screenshot, takeReports, until } from '../../support/elements.js';
import { exportFiles, publish, RIG, rigUrl } from '../../support/fixtures.js';
import { colorAt, pixelsOf } from '../../support/pixels.js';

const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

describe('an element that is not in the page', () => {
  it('loads for `ready`, and goes into the page without loading again', async () => {
    const folder = await publish(exportFiles({ rig: RIG }));
    const anim = create('spine-anim', { src: folder.url('rig.json'), animation: 'idle', paused: true });
    const loads = record(anim, 'spine-load');
    await anim.ready;
    expect([anim.status, anim.duration, anim.measuredBounds.height]).to.eql(['ready', 1, 100]);
    mount('<div></div>').append(anim);
    await anim.ready;
    expect(colorAt(await screenshot(anim), 150, 150)).to.equal('red');
    expect([loads.length, await folder.requests('rig.json')]).to.eql([1, 1]);
    anim.remove();
    expect(anim.status).to.equal('empty');
  });

  it('rejects with its error', async () => {
    const anim = create('spine-anim', { src: (await publish()).url('none.json') });
    expect((await anim.ready.catch((error) => error)).code).to.equal('not-found');
    expect(takeReports()).to.eql([]);
  });

  it('loads again after it was taken out, follows its `src`, and draws a snapshot of a given size', async () => {
    const anim = await mounted(`<spine-anim src="${await rigUrl()}"></spine-anim>`);
    anim.remove();
    await anim.ready;
    anim.src = await rigUrl('3.8');
    await anim.ready;
    const pixels = pixelsOf(await createImageBitmap(await anim.snapshot({ width: 50 })));
    expect([anim.info.runtime, pixels.height, colorAt(pixels, 25, 25)]).to.eql(['3.8', 50, 'red']);
    expect((await anim.snapshot().catch((error) => error)).message).to.include('Give a width');
  });

  it('is placed in a snapshot by its `position`', async () => {
    const anim = create('spine-anim', { src: await rigUrl(), position: 'right' });
    const pixels = pixelsOf(await createImageBitmap(await anim.snapshot({ width: 200, height: 50 })));
    expect(colorAt(pixels, 175, 25)).to.equal('red');
  });

  it('loads all that a stage holds, and lets go of what is taken out of it', async () => {
    const src = await rigUrl();
    const stage = create('spine-stage', { paused: true, referenceSize: 200, width: 200, height: 200 });
    const [left, right] = [-50, 50].map((x) => create('spine-anim', { src, x }));
    stage.append(left, right);
    await stage.ready;
    expect([stage.status, left.status, right.status]).to.eql(['ready', 'ready', 'ready']);
    left.remove();
    mount('<div></div>').append(stage);
    const pixels = await picture(stage);
    expect([left.status, colorAt(pixels, 50, 100), colorAt(pixels, 150, 100)]).to.eql([
      'empty',
      'clear',
      'red',
    ]);
  });

  it('keeps its files for the page until its `src` is cleared', async () => {
    const folder = await publish(exportFiles({ rig: RIG }));
    const anim = create('spine-anim', { src: folder.url('rig.json') });
    await anim.ready;
    const useOnce = async () => {
      const user = await mounted(`<spine-anim src="${folder.url('rig.json')}"></spine-anim>`);
      user.remove();
      await user.updateComplete;
      return folder.requests('rig.json');
    };
    expect(await useOnce()).to.equal(1);
    anim.src = '';
    await until(async () => (await useOnce()) > 1);
  });
});

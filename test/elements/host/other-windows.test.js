import { expect } from '@open-wc/testing';
import { resetMouse, sendMouse } from '../../support/browser.js';
import { afterTest, mount, mounted, picture, record, screenshot, until } from '../../support/elements.js';
import { rigUrl } from '../../support/fixtures.js';
import { colorAt, drawnBox, pixelsOf } from '../../support/pixels.js';

const markup = async (attributes = '') =>
  `<spine-anim src="${await rigUrl()}" animation="walk" width="120" height="100" ${attributes}></spine-anim>`;

function openFrame() {
  const frame = mount('<iframe style="border: 0; width: 200px; height: 200px"></iframe>');
  frame.contentDocument.body.style.margin = 0;
  return frame;
}

const sizeOf = (element) => [element.offsetWidth, element.offsetHeight];

async function worldXOfClick(anim) {
  const clicks = record(anim, 'click');
  await sendMouse({ type: 'click', position: [60, 50] });
  return clicks.map(({ worldX }) => worldX);
}

describe('an element in another window', () => {
  afterEach(() => resetMouse());

  it('keeps its box, its picture and its pointer there and back', async () => {
    const frame = openFrame();
    const anim = await mounted(await markup('paused controls'));
    const home = anim.parentNode;
    const look = async () => ({
      size: sizeOf(anim),
      worldX: await worldXOfClick(anim),
      controls: getComputedStyle(anim.shadowRoot.querySelector('[part=controls]')).position,
      color: colorAt(await screenshot(frame), 60, 40),
    });
    const before = await look();
    expect(before).to.deep.include({ size: [120, 100], controls: 'absolute', color: 'red' });
    expect(before.worldX[0]).to.be.a('number');
    for (const parent of [frame.contentDocument.body, home]) {
      await parent.appendChild(anim).ready;
      expect(await look()).to.eql(before);
    }
  });

  it('plays on that window’s frames when it is first put there, as by a portal', async () => {
    const { contentWindow: view, contentDocument } = openFrame();
    const holder = Object.assign(document.createElement('div'), { innerHTML: await markup() });
    const anim = holder.firstElementChild;
    const { requestAnimationFrame } = view;
    let frames = 0;
    view.requestAnimationFrame = (callback) =>
      requestAnimationFrame.call(view, (now) => callback(now, frames++));
    await contentDocument.body.appendChild(anim).ready;
    await until(() => anim.time > 0);
    expect([sizeOf(anim), frames > 0]).to.eql([[120, 100], true]);
    expect((await worldXOfClick(anim))[0]).to.be.a('number');
  });

  it('leaves the renderer working when that window closes', async () => {
    const frame = openFrame();
    const anim = await mounted(await markup());
    await frame.contentDocument.body.appendChild(anim).ready;
    frame.remove();
    expect(colorAt(await picture(await mounted(await markup())), 60, 40)).to.equal('red');
  });
});

describe('printing', () => {
  it('shows an element that was never scrolled to', async () => {
    const anim = await mounted(await markup('style="position: absolute; top: 5000px"'));
    const drawn = () => {
      const canvas = anim.shadowRoot.querySelector('canvas');
      return (canvas && drawnBox(pixelsOf(canvas))?.count) ?? 0;
    };
    expect(drawn()).to.equal(0);
    dispatchEvent(new Event('beforeprint'));
    expect(drawn()).to.be.above(500);
  });
});

describe('an element inside a stage', () => {
  it('builds no box and no style sheet of its own', async () => {
    const child = await markup();
    const stage = await mounted(`<spine-stage>${child}</spine-stage>`);
    const Sheet = CSSStyleSheet;
    const created = [];
    const { createElement } = document;
    window.CSSStyleSheet = new Proxy(Sheet, { construct: () => (created.push('sheet'), new Sheet()) });
    document.createElement = (tag) => (created.push(tag), createElement.call(document, tag));
    afterTest(() => delete document.createElement && (window.CSSStyleSheet = Sheet));
    stage.insertAdjacentHTML('beforeend', child.repeat(50));
    await stage.ready;
    // A host makes a sheet and the `div`s of its box. The stage's own progress bar has two.
    expect(created.filter((what) => what === 'sheet' || what === 'div').length).to.be.at.most(2);
  });
});

import { expect } from '@open-wc/testing';
import { resetMouse, sendKeys, sendMouse, sendTouch } from '../../support/browser.js';
import { afterTest, mounted, record, stageOf, until } from '../../support/elements.js';
import { rigUrl } from '../../support/fixtures.js';
import { listen, openScene } from '../spine-layout/scene.js';

const move = (x, y) => sendMouse({ type: 'move', position: [x, y] });
const click = (x, y) => sendMouse({ type: 'click', position: [x, y] });
const VERBS = ['down', 'up', 'move', 'over', 'out', 'enter', 'leave'];
const TYPES = ['click', ...VERBS.flatMap((verb) => [`pointer${verb}`, `mouse${verb}`])];

async function drag(from, to) {
  await move(...from);
  await sendMouse({ type: 'down' });
  await move(...to);
  await sendMouse({ type: 'up' });
}

describe('the pointer with `inspect`', () => {
  let anim;
  before(async () => {
    const src = await rigUrl();
    anim = (attributes = '', children = '') =>
      `<spine-anim src="${src}" ${attributes}>${children}</spine-anim>`;
  });
  afterEach(async () => {
    await resetMouse();
    await move(700, 500);
  });

  /** Every event that a gesture gives a scene. `front`'s box covers some of `back`'s art. */
  async function eventsOf(attributes, gesture, prepare) {
    const inside =
      '<spine-slot name="head"></spine-slot><spine-html y="70"><button id="tag">Tag</button></spine-html>';
    const stage = await stageOf(
      anim('id="back"', inside) + anim('id="front" x="45"'),
      `id="stage" ${attributes}`,
    );
    stage.style.touchAction = 'none';
    prepare?.(stage);
    await move(700, 500);
    const heard = [];
    const hearing = new AbortController();
    const hear = ({ type, target, worldX, slot }) =>
      target.id &&
      heard.push([type, target.id, ...(/down|up|move|click/.test(type) ? [worldX, slot] : [])].join(' '));
    for (const type of TYPES)
      document.addEventListener(type, hear, { capture: true, signal: hearing.signal });
    await gesture(heard);
    hearing.abort();
    stage.remove();
    return heard;
  }

  async function expectSameEvents(gesture, prepare, sample) {
    const plain = await eventsOf('', gesture, prepare);
    expect(plain).to.include(sample);
    expect(await eventsOf('inspect', gesture, prepare)).to.eql(plain);
  }

  it('gives a mouse the events that it has without', () =>
    expectSameEvents(
      async () => {
        // Art, art under another's box, a slot, a gap in a box, and the bare picture.
        for (const place of [[90, 100], [110, 100], [100, 60], [70, 80], [10, 10], [145, 100]]) await click(...place); // prettier-ignore
        await drag([90, 100], [145, 100]);
        await drag([85, 100], [110, 100]);
        await move(700, 500);
      },
      undefined,
      'click back 10 body',
    ));

  it('gives a finger the events that it has without', () =>
    expectSameEvents(
      async (heard) => {
        await sendTouch('start', 110, 100);
        await sendTouch('end');
        await until(() => heard.some((line) => line.startsWith('click')));
      },
      undefined,
      'click back 10 body',
    ));

  it('leaves a captured pointer with its element', () =>
    expectSameEvents(
      async (heard) => {
        await drag([90, 100], [145, 100]);
        heard.splice(0, Infinity, ...heard.filter((line) => /^pointer(down|move|up)/.test(line)));
      },
      ({ firstElementChild: back }) =>
        back.addEventListener('pointerdown', ({ pointerId }) => back.setPointerCapture(pointerId)),
      'pointerup back 45 ',
    ));

  it('enters and leaves an element in pairs, by way of its HTML', async () => {
    const heard = await eventsOf('inspect', async () => {
      for (const place of [[100, 170], [70, 80], [100, 170], [90, 100], [700, 500]]) await move(...place); // prettier-ignore
    });
    const crossings = heard.filter((line) => /^pointer(enter|leave) back/.test(line));
    expect(crossings).to.eql(Array(3).fill(['pointerenter back', 'pointerleave back']).flat());
  });

  it('matches :hover, presses a layout’s button once, and ticks a label once', async () => {
    const { stage, layout } = await openScene();
    stage.inspect = true;
    await stage.ready;
    const heard = listen(layout);
    await click(40, 160);
    expect(layout.matches(':hover')).to.equal(true);
    expect(heard().filter((name) => name === 'go_click')).to.have.length(1);
    stage.remove();

    const label = await mounted(
      `<label><spine-stage inspect style="width: 200px; height: 200px">${anim()}</spine-stage><input type="checkbox"></label>`,
    );
    await label.firstElementChild.ready;
    const changes = record(label, 'change');
    await click(100, 100);
    await click(50, 50);
    expect(changes).to.have.length(2);
  });

  it('moves an element or a bone with Alt and a drag, and makes no click of that', async () => {
    const bone = '<spine-bone name="target"></spine-bone>';
    const stage = await stageOf(
      `<spine-group scale="0.5" rotation="90">${anim('inert', bone)}</spine-group>`,
      'inspect',
    );
    const clicks = record(stage, 'click');
    const placeOf = (tag) => ['x', 'y'].map((axis) => stage.querySelector(tag).getAttribute(axis));
    await drag([100, 100], [100, 130]);
    expect([placeOf('spine-anim'), clicks.length]).to.eql([[null, null], 1]);

    await sendKeys({ down: 'Alt' });
    afterTest(() => sendKeys({ up: 'Alt' }));
    await drag([100, 100], [110, 130]);
    expect([placeOf('spine-anim'), clicks.length]).to.eql([['60', '-20'], 1]);
    await drag([130, 150], [130, 160]);
    expect(placeOf('spine-bone')).to.eql(['60', '-40']);
  });
});

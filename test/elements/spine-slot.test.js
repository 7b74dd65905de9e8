import { expect } from '@open-wc/testing';
import { describeOnEveryRuntime } from '../support/anims.js';
import { mount, mounted, picture, record, stageOf, takeReports, until } from '../support/elements.js';
import { MAJORS } from '../support/engines.js';
import { RIG, exportFiles, mesh, publish, rectangle, region, rigUrl } from '../support/fixtures.js';
import { colorAt, pixelAt } from '../support/pixels.js';

const SHIFT_RIGHT = Array(4).fill([30, 0]);

/** `RIG` with a `cape`, a 40 x 20 mesh at 0, 70, which `flap` deforms 30 to the right. */
const DRESSED = {
  ...RIG,
  bones: { ...RIG.bones, cape: { y: -70 } },
  slots: {
    ...RIG.slots,
    cape: { attachments: { cape: mesh('blue', rectangle(40, 20)), patch: region('red', 10) } },
  },
  animations: {
    ...RIG.animations,
    flap: { slots: { cape: { deform: [[0, SHIFT_RIGHT]] } } },
    blush: { slots: { hand: { color: [[0, '0000ff']] } }, duration: 1 },
  },
};

/** Four colours, in reading order. */
function quarters(...colors) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 50, height: 30 });
  const context = canvas.getContext('2d');
  colors.forEach((color, index) => {
    context.fillStyle = color;
    context.fillRect((index % 2) * 25, (index >> 1) * 15, 25, 15);
  });
  return canvas;
}

const FLAG = ['cyan', 'magenta', 'yellow', 'white'];
const publishImages = () =>
  publish({ 'flag.png': quarters(...FLAG), 'red.png': quarters('red', 'red', 'red', 'red') });

/** The colours at some points of the world. */
async function colors(stage, ...points) {
  const pixels = await picture(stage);
  return points.map(([x, y]) => colorAt(pixels, 100 + x, 100 + y));
}
const around = (x, y) => [-5, 5].flatMap((down) => [-10, 10].map((across) => [x + across, y + down]));

describeOnEveryRuntime('<spine-slot>', DRESSED, (staged) => {
  it('overrides colour, alpha and attachment over an animation, and gives them back', async () => {
    const { stage, anim } = await staged(
      'animation="blush, fade, blink"',
      `<spine-slot name="hand" tint="#ff0"></spine-slot><spine-slot name="body" alpha="1"></spine-slot>
       <spine-slot name="head" attachment="head"></spine-slot><spine-slot name="foot" hidden></spine-slot>
       <spine-slot name="cape" attachment="patch"></spine-slot>`,
    );
    const points = [[40, 40], [0, 0], [0, -40], [-40, 40], [0, 70]]; // prettier-ignore
    stage.advance(0.75);
    expect(await colors(stage, ...points)).to.eql(['yellow', 'red', 'green', 'clear', 'red']);
    anim.replaceChildren();
    const [hand, , ...rest] = await colors(stage, ...points);
    expect([hand, ...rest]).to.eql(['blue', 'yellow', 'blue', 'blue']);
    expect(pixelAt(await picture(stage), 100, 100)[3]).to.be.closeTo(64, 2);
  });

  it('stretches an image over a region and over a mesh that deforms, on that skeleton alone', async () => {
    // Nothing else holds these, so each is destroyed when its slots let go of it.
    const files = await publishImages();
    const image = `image="${files.url('flag.png')}"`;
    const { stage, anim } = await staged(
      'animation="flap"',
      `<spine-slot name="body" ${image}></spine-slot><spine-slot name="cape" ${image}></spine-slot>`,
    );
    const plain = Object.assign(stage.appendChild(anim.cloneNode()), { x: -70 });
    await plain.ready;
    stage.advance(0.1);
    expect(await colors(stage, ...around(0, 0))).to.eql(FLAG);
    expect(await colors(stage, ...around(30, 70))).to.eql(FLAG);
    expect(await colors(stage, [-70, 0], [-40, 70])).to.eql(['red', 'blue']);

    for (const slot of anim.children) slot.image = files.url('red.png');
    await anim.ready;
    expect(await colors(stage, [10, 5], [40, 75])).to.eql(['red', 'red']);
    anim.skin = 'cool';
    anim.replaceChildren();
    expect(await colors(stage, [10, 5], [40, 75])).to.eql(['cyan', 'blue']);
  });
});

describe('<spine-slot>', () => {
  let src, files;
  before(async () => ([src, files] = await Promise.all([rigUrl('4.2', DRESSED), publishImages()])));

  async function dressed(slotAttributes, attributes = '', stageAttributes = '') {
    const stage = await stageOf(
      `<spine-anim src="${src}" ${attributes}><spine-slot ${slotAttributes}></spine-slot></spine-anim>`,
      stageAttributes,
    );
    return { stage, anim: stage.firstElementChild, slot: stage.querySelector('spine-slot') };
  }

  it('keeps its image through every Pixi, on Canvas 2D too, and through a change of skin', async () => {
    const { stage, anim } = await dressed(`name="body" image="${files.url('flag.png')}"`, 'skin="warm"');
    for (const changes of [...MAJORS.map((pixi) => ({ pixi })), { forceCanvas: true }]) {
      await Object.assign(stage, changes).ready;
      anim.skin = anim.skin === 'warm' ? 'cool' : 'warm';
      expect(await colors(stage, ...around(0, 0)), JSON.stringify(changes)).to.eql(FLAG);
    }
  });

  it("grows a lone element's frame to hold its attachment, as a later skin does", async () => {
    const src = await rigUrl('4.2', {
      ...RIG,
      slots: {
        ...RIG.slots,
        head: { attachments: { head: region('green', 20), big: region('green', 120) } },
      },
      skins: { ...RIG.skins, fat: { body: region('cyan', 160) } },
    });
    const anim = await mounted(`<spine-anim src="${src}" skin="cool" paused></spine-anim>`);
    const framed = () => Object.values(anim.measuredBounds).map(Math.round);
    anim.innerHTML = '<spine-slot name="head" attachment="big"></spine-slot>';
    await anim.ready;
    expect(framed()).to.eql([-60, -100, 120, 150]);
    anim.replaceChildren();
    anim.skin = 'fat';
    expect(framed()).to.eql([-80, -80, 160, 160]);
    anim.skin = 'cool';
    expect(framed()).to.eql([-50, -50, 100, 100]);
  });

  it('is in the first frame of a lone element', async () => {
    const release = await files.hold('red.png');
    const anim = mount(
      `<spine-anim src="${src}" bounds="-20 -20 40 40" skin="cool" paused>
         <spine-slot name="body" image="${files.url('red.png')}"></spine-slot>
       </spine-anim>`,
    );
    const loads = record(anim, 'spine-load');
    await (
      await stageOf(`<spine-anim src="${src}"></spine-anim>`)
    ).ready;
    expect(loads).to.eql([]);
    await release();
    await anim.ready;
    expect(colorAt(await picture(anim), 150, 150)).to.equal('red');
  });

  it('shows on a baked skeleton, follows its name, and leaves no trace', async () => {
    const { stage, slot } = await dressed('name="hand" tint="red"', 'animation="walk" baked');
    stage.advance(0.1);
    expect(await colors(stage, [40, 40])).to.eql(['red']);
    Object.assign(slot, { name: 'head', tint: null, attachment: 'blink' });
    expect(await colors(stage, [40, 40], [0, -40])).to.eql(['white', 'yellow']);
    slot.attachment = null;
    expect(await colors(stage, [0, -40])).to.eql(['green']);
  });

  it('takes a tint from CSS, and follows a change of theme', async () => {
    const { stage } = await dressed('name="hand" tint="var(--brand)"', 'style="--brand: red"');
    expect(await colors(stage, [40, 40])).to.eql(['red']);
    stage.firstElementChild.style.setProperty('--brand', 'blue');
    await until(() => stage.firstElementChild.skeleton.findSlot('hand').color.r === 0);
    expect(await colors(stage, [40, 40])).to.eql(['blue']);
  });

  it('does not leak into a crossfade', async () => {
    const { stage, anim, slot } = await dressed('name="hand" tint="red"', 'animation="idle" mix="1"');
    anim.animation = 'blush';
    for (let frame = 0; frame < 5; frame++) stage.advance(0.1);
    slot.remove();
    const [red, green, blue] = pixelAt(await picture(stage), 140, 140);
    expect([Math.abs(red - 128) < 3, green, blue]).to.eql([true, red, 255]);
  });

  it('lets the keys of a forced attachment deform it', async () => {
    const files = exportFiles({ rig: DRESSED });
    files['rig.json'].slots.at(-1).attachment = 'patch';
    const stage = await stageOf(
      `<spine-anim src="${(await publish(files)).url('rig.json')}" animation="flap">
         <spine-slot name="cape" attachment="cape"></spine-slot>
       </spine-anim>`,
    );
    stage.advance(0.1);
    expect(await colors(stage, [0, 70], [45, 70])).to.eql(['clear', 'blue']);
  });

  it('hides what hangs on a hidden slot', async () => {
    const { stage, anim, slot } = await dressed('name="hat"');
    anim.insertAdjacentHTML('beforeend', `<spine-anim src="${src}" attach="hat" skin="cool"></spine-anim>`);
    await stage.ready;
    expect(await colors(stage, [0, -40])).to.eql(['cyan']);
    slot.hidden = true;
    expect(await colors(stage, [0, -40])).to.eql(['green']);
  });

  it('names what is wrong, and changes nothing', async () => {
    const { stage, anim, slot } = await dressed('name="nose" tint="red"');
    const step = async (changes) => {
      Object.assign(slot, changes);
      await anim.ready;
      stage.advance(0.1);
      stage.advance(0.1);
      return takeReports().map(({ code, message }) => `${code}: ${message}`);
    };
    expect(await step({})).to.match(/^unknown-slot: .*"nose".*"head"[^:]*$/);
    expect(await step({ name: 'head', tint: null, attachment: 'constructor' })).to.match(
      /^unknown-attachment: .*"head", "blink"\.$/,
    );
    expect(await step({ image: files.url('lost.png') })).to.match(/^not-found: .*lost\.png/);
    expect([anim.status, ...(await colors(stage, [0, -40]))]).to.eql(['ready', 'green']);
    expect(await step({ name: 'hat', attachment: null, image: files.url('flag.png') })).to.match(/no image/);
  });

  it('takes a name that is meant for a new source', async () => {
    const { stage, anim, slot } = await dressed('name="cape" tint="black"');
    const other = await rigUrl('3.8', { slots: { coat: region('white', 20) } });
    Object.assign(slot, { name: 'coat', tint: 'red' });
    anim.src = other;
    stage.advance(0.1);
    await anim.ready;
    expect(await colors(stage, [0, 0])).to.eql(['red']);
  });

  it('dresses one spine of a layout, whose slots and bones have paths', async () => {
    const root = { slots: { spine_pet: 'root' } };
    const project = await publish(exportFiles({ root, pet: RIG }));
    const stage = await stageOf(
      `<spine-layout src="${project.url('root.json')}">
         <spine-slot name="pet/body" image="${files.url('flag.png')}"></spine-slot>
       </spine-layout>`,
    );
    const layout = stage.firstElementChild;
    expect(await colors(stage, ...around(0, 0))).to.eql(FLAG);
    expect(layout.slots).to.eql(['root/spine_pet', ...Object.keys(RIG.slots).map((name) => `pet/${name}`)]);
    expect(layout.bones).to.include.members(['root/root', 'pet/head']);
    layout.replaceChildren();
    expect(await colors(stage, [0, 0])).to.eql(['red']);
  });
});

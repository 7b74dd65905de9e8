import { expect } from '@open-wc/testing';
import { paint } from '../../ports/scenes.js';
import { describeOnEveryRuntime } from '../../support/anims.js';
import { mounted, picture, stageOf, takeReports } from '../../support/elements.js';
import { RIG, exportFiles, mesh, publish, rectangle, region, rigUrl } from '../../support/fixtures.js';
import { colorAt } from '../../support/pixels.js';

/** The colours at some points of the world. */
async function colors(stage, ...points) {
  const pixels = await picture(stage);
  return points.map(([x, y]) => colorAt(pixels, 100 + x, 100 + y));
}
const [BODY, HEAD, FOOT, HAND, MARKER] = [[0, 0], [0, -40], [-40, 40], [40, 40], [40, -40]]; // prettier-ignore

/** Its bones are in another order than the rig's, and its one page is all cyan. */
async function donorUrl(minor) {
  const weighted = (bone) => mesh('red', rectangle(20, 20), { weights: Array(4).fill({ [bone]: 1 }) });
  const attachments = { helmet: region('red', 30), glove: weighted('hand'), wing: weighted('wing') };
  const donor = { bones: { wing: {}, hand: {}, head: {} }, slots: { head: { attachments } } };
  const files = { ...exportFiles({ donor }, minor), 'donor.png': paint(256, 32, [['cyan', 0, 0, 256, 32]]) };
  return (await publish(files)).url('donor.json');
}

describeOnEveryRuntime('<spine-slot> on several slots, and from another export', RIG, (staged) => {
  it('takes lists and stars', async () => {
    const { stage, anim } = await staged('', '<spine-slot name="h*, foot" hidden></spine-slot>');
    expect(await colors(stage, BODY, HEAD, FOOT, HAND)).to.eql(['red', 'clear', 'clear', 'clear']);
    Object.assign(anim.firstElementChild, { name: '*', hidden: false, attachment: 'blink' });
    expect(await colors(stage, BODY, HEAD, FOOT, HAND)).to.eql(['red', 'yellow', 'blue', 'white']);
  });

  it('shows a region and a weighted mesh of another export, and gives the slot back', async () => {
    const { stage, anim } = await staged();
    const from = await donorUrl(anim.info.runtime);
    anim.innerHTML = `<spine-slot name="head" from="${from}" attachment="helmet"></spine-slot>`;
    await anim.ready;
    expect(await colors(stage, [13, -40], HAND)).to.eql(['cyan', 'white']);
    Object.assign(anim.firstElementChild, { name: 'marker', attachment: 'glove' });
    expect(await colors(stage, HEAD, HAND, MARKER)).to.eql(['green', 'cyan', 'clear']);
  });
});

describe('<spine-slot>', () => {
  const staged = async (minor, children, attributes) =>
    stageOf(`<spine-anim src="${await rigUrl(minor)}">${children}</spine-anim>`, attributes);

  for (const [minor, renderer] of [
    ['3.7', 'pixi="none"'],
    ['4.2', 'force-canvas'],
    ['4.3', 'pixi="8"'],
  ]) {
    // prettier-ignore
    it(`gives black a dark tint, in Spine ${minor} with ${renderer}`, async () => {
      const stage = await staged(minor, '<spine-slot name="marker, hand, body" dark-tint="blue"></spine-slot>', renderer);
      expect(await colors(stage, MARKER, HAND, BODY)).to.eql(['blue', 'white', 'magenta']);
      stage.querySelector('spine-slot').remove();
      expect(await colors(stage, MARKER, HAND, BODY)).to.eql(['black', 'white', 'red']);
    });
  }

  for (const [minor, other] of [
    ['3.8', '4.3'],
    ['4.3', '3.7'],
    ['4.2', '4.0'],
  ]) {
    // prettier-ignore
    it(`shows attachments of Spine ${other} on a skeleton of ${minor}`, async () => {
      const slot = async (name, attachment) =>
        `<spine-slot name="${name}" from="${await donorUrl(other)}" attachment="${attachment}"></spine-slot>`;
      const stage = await staged(minor, (await slot('head', 'helmet')) + (await slot('marker', 'glove')));
      expect(await colors(stage, [13, -40], HAND)).to.eql(['cyan', 'cyan']);
    });
  }

  it('says why an attachment of another export cannot be shown', async () => {
    const from = await donorUrl('4.2');
    const stage = await staged(
      '4.2',
      `<spine-slot name="head" from="${from}" attachment="wing"></spine-slot>`,
    );
    const slot = stage.querySelector('spine-slot');
    for (const change of [
      {},
      { attachment: 'hlemet' },
      { from: `${from}.gone.json` },
      { name: 'tail-*', from: '' },
    ]) {
      Object.assign(slot, change);
      await stage.ready;
      expect(await colors(stage, HEAD)).to.eql(['green']);
    }
    const [weighted, ...rest] = takeReports();
    expect(weighted.message).to.contain('weighted to the bone "wing"');
    expect(rest.map(({ code }) => code)).to.eql(['unknown-attachment', 'not-found', 'unknown-slot']);
  });

  it("draws another export's attachment that is set through `skeleton`, whichever engine shows that export", async () => {
    const stage = await staged('4.2', '');
    const donor = await mounted(
      `<spine-anim src="${await donorUrl('4.2')}" style="margin-left: 300px"></spine-anim>`,
    );
    stage.firstElementChild.skeleton
      .findSlot('head')
      .setAttachment(donor.skeleton.findSlot('head').attachment);
    stage.advance(0.1);
    expect([donor.info.pixi, stage.info.pixi, ...(await colors(stage, [13, -40]))]).to.eql([
      undefined,
      8,
      'cyan',
    ]);
  });

  it("draws a child in place of the slot's art, in its order, for as long as it is there", async () => {
    const dot = (await publish({ 'dot.png': paint(10, 50, [['cyan', 0, 0, 10, 50]]) })).url('dot.png');
    const child = `<sprite-anim src="${dot}" anchor="0.5"></sprite-anim>`;
    const stage = await staged('4.2', `<spine-slot name="body">${child}</spine-slot>`);
    const [anim, sprite] = stage.querySelectorAll('spine-anim, sprite-anim');
    expect(await colors(stage, BODY, [15, 0])).to.eql(['cyan', 'clear']);
    anim.animation = 'idle';
    stage.advance(0.5);
    expect(await colors(stage, BODY, [20, 0])).to.eql(['clear', 'cyan']);
    anim.append(sprite);
    expect(await colors(stage, BODY, [35, 0])).to.eql(['cyan', 'red']);
  });
});

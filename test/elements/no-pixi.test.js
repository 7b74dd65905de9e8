import { expect } from '@open-wc/testing';
import { mounted, picture, stageOf, takeReports } from '../support/elements.js';
import { rigUrl } from '../support/fixtures.js';
import { colorAt } from '../support/pixels.js';

const TEXT = '<spine-text size="60" color="#00f">█</spine-text>';
const middleOf = async (element) => {
  const pixels = await picture(element);
  return colorAt(pixels, pixels.width >> 1, pixels.height >> 1);
};

describe('the engine with no Pixi', () => {
  it('draws a lone skeleton, and not a stage', async () => {
    const markup = `<spine-anim src="${await rigUrl('4.2')}"></spine-anim>`;
    const [lone, stage] = [await mounted(markup), await stageOf(markup)];
    expect([lone.info, lone.renderer]).to.eql([
      { renderer: 'webgl', spine: lone.info.spine, runtime: '4.2' },
      undefined,
    ]);
    expect(stage.info.pixi).to.equal(8);
  });

  it('draws a stage that asks for it', async () => {
    const stage = await stageOf(`<spine-anim src="${await rigUrl('3.8')}"></spine-anim>`, 'pixi="none"');
    expect([stage.info.pixi, await middleOf(stage)]).to.eql([undefined, 'red']);
  });

  it('gives way to Pixi 8 when a text joins a lone skeleton, which goes on from where it was', async () => {
    const lone = await mounted(
      `<spine-anim src="${await rigUrl('4.2')}" animation="walk" paused></spine-anim>`,
    );
    lone.advance(0.25);
    lone.insertAdjacentHTML('beforeend', TEXT);
    await lone.firstElementChild.ready;
    expect([lone.info.pixi, lone.time, lone.firstElementChild.status]).to.eql([8, 0.25, 'ready']);
    expect(lone.firstElementChild.actor.bounds().width).to.be.above(10);
  });

  it('gives way, with a warning, on a stage that asked for it', async () => {
    const stage = await stageOf(TEXT.replace('>', ' layer="npcs">'), 'pixi="none"');
    expect([stage.info.pixi, await middleOf(stage)]).to.eql([8, 'blue']);
    expect(takeReports().map(({ message }) => message)).to.eql([
      'Only Pixi has text, so this stage is drawn by Pixi 8, despite pixi="none".',
    ]);
  });

  it('is not taken by a stage whose scene needs Pixi', async () => {
    const stage = await stageOf(TEXT);
    await Object.assign(stage, { pixi: 'none' }).ready;
    expect([stage.info.pixi, takeReports().length]).to.eql([8, 1]);
  });
});

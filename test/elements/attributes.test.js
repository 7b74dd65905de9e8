import { expect } from '@open-wc/testing';
import { logged, mount, mounted, takeReports } from '../support/elements.js';
import { rigUrl } from '../support/fixtures.js';

describe('attributes', () => {
  // prettier-ignore
  const READINGS = [
    ['x', ' -1.5 ', -1.5], ['scale', '2', 2], ['scale', '2 3', [2, 3]], ['scale', { x: 1, y: -1 }, [1, -1]],
    ['referenceSize', '32 48', [32, 48]], ['referenceSize', '32,48', [32, 48]], ['referenceSize', '32x48', [32, 48]],
    ['referenceSize', '[32, 48]', [32, 48]], ['referenceSize', { width: 32, height: 48 }, [32, 48]],
    ['referenceSize', true, [1920, 1080]], ['layers', ' a\n b ', ['a', 'b']], ['pixi', '7', 7], ['fit', 'COVER', 'cover'],
    ['pin', '4.2:4.3 *:4.3', { 4.2: '4.3', '*': '4.3' }], ['pin', { 4.2: '4.3' }, { 4.2: '4.3' }],
    ['paused', '', true], ['paused', 'paused', true], ['paused', 'false', false], ['pma', 'false', false],
    ['bounds', '1 2 3 4', { x: 1, y: 2, width: 3, height: 4 }], ['tint', 0xff8800, 0xff8800],
    ['debug', true, ['bones', 'bounds', 'hit-areas', 'stats']], ['src', new URL('https://localhost/a'), 'https://localhost/a'],
  ];
  for (const [name, input, value] of READINGS) {
    it(`read ${JSON.stringify(input)} as ${name}, and null as its default`, () => {
      const anim = document.createElement('spine-anim');
      const fallback = anim[name];
      anim[name] = input;
      expect(anim[name]).to.eql(value);
      expect(anim.attributes).to.have.length(0);
      anim[name] = null;
      expect(anim[name]).to.eql(fallback);
    });
  }

  it('are live, under their hyphenated names', () => {
    const stage = mount('<spine-stage reference-size max-fps="30" y-sort="npcs" crossorigin></spine-stage>');
    const read = () => [stage.referenceSize, stage.maxFps, stage.ySort, stage.crossOrigin];
    expect(read()).to.eql([[1920, 1080], 30, ['npcs'], 'anonymous']);
    for (const name of stage.getAttributeNames()) stage.removeAttribute(name);
    expect(read()).to.eql([undefined, undefined, [], undefined]);
  });

  it('answer a bad value with what is valid, and keep the one before', async () => {
    const stage = await mounted('<spine-stage fit="cover" speed="fast"></spine-stage>');
    stage.fit = 'stretch';
    expect([stage.fit, stage.speed]).to.eql(['cover', 1]);
    const [speed, fit] = takeReports();
    expect(speed).to.include({ type: 'spine-warning', code: 'bad-attribute', target: stage });
    expect(fit.message).to.include('"stretch"').and.include('"contain", "cover", "none"');
    expect(logged).to.have.length(2);
  });

  it('ignore a value equal to the present one', async () => {
    const anim = await mounted(
      `<spine-anim src="${await rigUrl()}" pin="4.3:4.3" animation="walk" paused></spine-anim>`,
    );
    const { pin } = anim;
    Object.assign(anim, { pin: { 4.3: '4.3' }, src: anim.src, animation: 'walk' });
    expect([anim.isUpdatePending, anim.pin === pin]).to.eql([false, true]);
  });

  it('take the empty text that Preact unsets a property with', () => {
    const anim = Object.assign(document.createElement('spine-anim'), { paused: true, x: 5 });
    Object.assign(anim, { paused: '', x: '' });
    expect([anim.paused, anim.x]).to.eql([false, 0]);
  });

  it('keep properties that were set before the element was upgraded', async () => {
    const template = Object.assign(document.createElement('template'), {
      innerHTML: '<spine-anim></spine-anim>',
    });
    const anim = Object.assign(template.content.firstChild, { src: await rigUrl(), animation: 'jump', x: 3 });
    mount('<div></div>').append(anim);
    await anim.ready;
    expect([anim.duration, anim.actor.x]).to.eql([0.5, 3]);
  });

  it('move an element with no Lit update', async () => {
    const anim = await mounted(`<spine-anim src="${await rigUrl()}"></spine-anim>`);
    await anim.updateComplete;
    Object.assign(anim, { x: 1, y: 2, rotation: 3, scale: 4, alpha: 0.5 });
    expect(anim.isUpdatePending).to.equal(false);
  });
});

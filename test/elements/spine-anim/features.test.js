import { expect } from '@open-wc/testing';
import { at, told } from '../../support/anims.js';
import { steadyWav } from '../../support/audio.js';
import { resetMouse, sendKeys, sendMouse, setReducedMotion } from '../../support/browser.js';
import { afterTest, mount, mounted, record, stageOf, takeReports, until } from '../../support/elements.js';
import { RIG, exportFiles, publish, rigUrl } from '../../support/fixtures.js';

const moveTo = (...position) => sendMouse({ type: 'move', position });
const clickAt = (...position) => sendMouse({ type: 'click', position });
const press = (key) => sendKeys({ press: key });

describe('what a <spine-anim> does with no script', () => {
  let src;
  before(async () => (src = await rigUrl()));
  afterEach(async () => {
    await resetMouse();
    await moveTo(700, 500);
  });

  const markup = (attributes, style = '') =>
    `<spine-anim src="${src}" mix="0" ${attributes} style="width: 200px; height: 200px; ${style}"></spine-anim>`;
  const lone = (attributes, style) => mounted(markup(`paused ${attributes}`, style));

  it('downloads none of it for a plain element', async () => {
    await moveTo(700, 500);
    await lone('animation="idle"');
    const files = performance.getEntriesByType('resource').map(({ name }) => name);
    expect(files.filter((name) => name.includes('/dist/'))).not.to.eql([]);
    expect(
      files.filter((name) => /extras|hover|click|scrub|controls|sounds|shake|drag|dress/.test(name)),
    ).to.eql([]);
  });

  describe('hover-animation and click-animation', () => {
    it('loops one under the pointer, and plays the other for each click, whole', async () => {
      const anim = await lone('animation="idle" hover-animation="wave" click-animation="jump"');
      const events = record(anim, 'spine-start', 'spine-complete');
      await moveTo(5, 5);
      anim.advance(1.5);
      expect(at(anim, 'hand')).to.eql([40, 0]);
      await clickAt(5, 5);
      anim.advance(1);
      await clickAt(5, 5);
      await moveTo(400, 5);
      anim.advance(1);
      const jump = ['start jump', 'complete jump'];
      expect(told(events)).to.eql(['start wave', ...jump, 'start wave', ...jump, 'start idle']);
    });

    it('returns to an animation that was declared under the pointer', async () => {
      const anim = await lone('animation="idle" hover-animation="wave"');
      await moveTo(5, 5);
      anim.animation = 'walk';
      anim.advance(0.5);
      expect([at(anim, 'hand'), at(anim, 'foot')].flat()).to.eql([40, 0, -40, 40]);
      anim.removeAttribute('hover-animation');
      anim.advance(0.5);
      expect([at(anim, 'hand'), at(anim, 'foot')].flat()).to.eql([40, 40, 0, 40]);
    });

    it('warns of an unknown name before any pointer comes, and plays on under one', async () => {
      const anim = await lone('animation="idle" hover-animation="fly"');
      expect(takeReports().map(({ code }) => code)).to.eql(['unknown-animation']);
      await moveTo(5, 5);
      anim.advance(0.5);
      expect(at(anim, 'body')).to.eql([20, 0]);
    });

    it('is a button for the keyboard, for as long as it has click-animation', async () => {
      const anim = await lone('alt="Fox"');
      anim.clickAnimation = 'jump';
      await anim.ready;
      const events = record(anim, 'click');
      const starts = record(anim, 'spine-start');
      await press('Tab');
      expect([document.activeElement === anim, anim.role, anim.ariaLabel]).to.eql([true, 'button', 'Fox']);
      for (const key of ['Enter', 'a', ' ']) {
        await press(key);
        anim.advance(1);
      }
      expect([events.length, starts.length]).to.eql([2, 2]);
      anim.setAttribute('tabindex', '3');
      anim.clickAnimation = null;
      await anim.ready;
      expect([anim.tabIndex, anim.role, anim.ariaLabel]).to.eql([3, null, null]);
    });

    it('is no button around its own controls', async () => {
      const anim = await lone('click-animation="jump"');
      await Object.assign(anim, { controls: true }).ready;
      const buttons = [...anim.shadowRoot.querySelectorAll('button')];
      expect([anim.role, ...buttons.map(({ ariaLabel }) => ariaLabel).sort()]).to.eql([null, 'Play', 'jump']);
    });

    it('leaves the focus to a button that it is in', async () => {
      const button = mount(`<button>${markup('paused click-animation="jump"')}</button>`);
      const anim = button.firstElementChild;
      await anim.ready;
      button.focus();
      await press('Enter');
      anim.advance(0.25);
      expect([at(anim, 'body'), anim.tabIndex]).to.eql([[0, -25], -1]);
    });

    it('goes by its art in a stage, and takes the keyboard there too', async () => {
      const stage = await stageOf(markup('hover-animation="wave" click-animation="jump"'));
      const anim = stage.firstElementChild;
      const events = record(anim, 'spine-start');
      await clickAt(10, 10);
      await moveTo(100, 100);
      stage.advance(0.1);
      await moveTo(10, 10);
      anim.shadowRoot.querySelector('button').focus();
      await press(' ');
      stage.advance(0.1);
      expect(told(events)).to.eql(['start wave', 'start jump']);
      expect(anim.shadowRoot.activeElement.getBoundingClientRect()).to.include({ x: 50, width: 100 });
    });
  });

  describe('scrub', () => {
    const reaches = (anim, time) => until(() => Math.abs(anim.time - time) < 0.005);

    it('follows the pointer across the box', async () => {
      const anim = await lone('animation="turn" scrub="pointer"');
      anim.advance(0.3);
      expect(anim.time).to.be.closeTo(0, 1e-6);
      await moveTo(50, 100);
      expect(anim.time).to.be.closeTo(0.25, 0.01);
      await moveTo(600, 100);
      expect(at(anim, 'head')).to.eql([40, 0]);
    });

    it('follows its way through the viewport, as the page scrolls or shifts', async () => {
      const page = mount(
        `<div style="padding: 1000px 0">${markup('animation="turn" scrub="scroll"', 'display: block')}</div>`,
      );
      const anim = page.firstElementChild;
      const way = innerHeight + 200;
      await anim.ready;
      expect(anim.time).to.be.closeTo(0, 1e-6);
      scrollTo(0, 1000 - innerHeight + way / 2);
      await reaches(anim, 0.5);
      anim.style.translate = `0 ${way / 4}px`;
      await reaches(anim, 0.25);
      anim.style.translate = '';
      scrollTo(0, 1300);
      await reaches(anim, 1);
      expect(at(anim, 'head')).to.eql([40, 0]);
    });

    it('follows the section that it sticks in', async () => {
      const sticky = markup('animation="turn" scrub="scroll"', 'display: block; position: sticky; top: 0');
      const anim = mount(`<div style="height: 3000px">${sticky}</div>`).firstElementChild;
      await anim.ready;
      scrollTo(0, 1500);
      await reaches(anim, (innerHeight + 1500) / (innerHeight + 3000));
      expect(anim.getBoundingClientRect().top).to.equal(0);
    });

    it('follows its way through a panel that scrolls, and the whole page when it is fixed', async () => {
      const scrubbed = (style) => markup('animation="turn" scrub="scroll"', style);
      const panel = mount(
        `<div style="height: 300px; overflow: auto">${scrubbed('display: block; margin: 300px 0')}</div>`,
      );
      await panel.firstElementChild.ready;
      panel.scrollTop = 125;
      await reaches(panel.firstElementChild, 0.25);
      const fixed = mount(`<div style="height: 3000px">${scrubbed('position: fixed; top: 0')}</div>`);
      await fixed.firstElementChild.ready;
      const { scrollHeight, clientHeight } = document.scrollingElement;
      scrollTo(0, (scrollHeight - clientHeight) / 4);
      await reaches(fixed.firstElementChild, 0.25);
    });
  });

  describe('controls', () => {
    const partsOf = (anim) => anim.shadowRoot.querySelectorAll('[part=controls] :is(button, input)');

    it('pauses, plays and seeks by keyboard', async () => {
      const anim = await lone('animation="turn" controls');
      const [button, timeline] = partsOf(anim);
      await press('Tab');
      expect([anim.shadowRoot.activeElement === button, button.ariaLabel]).to.eql([true, 'Play']);
      await press('Tab');
      for (let step = 0; step < 3; step++) await press('ArrowRight');
      expect(anim.time).to.be.closeTo(0.1, 1e-6);
      await press('End');
      expect(at(anim, 'head')).to.eql([40, 0]);
      await press('Home');
      anim.advance(0.5);
      expect(timeline.valueAsNumber).to.be.closeTo(0.5, 1e-6);
      button.focus();
      await press('Enter');
      expect([anim.paused, button.ariaLabel]).to.eql([false, 'Pause']);
      anim.controls = false;
      await anim.ready;
      expect(partsOf(anim)).to.have.length(0);
    });

    it('lies inside the padding, as does the button beside it', async () => {
      const anim = await lone(
        'controls click-animation="jump" bounds="-50 -50 100 100"',
        'padding: 10px 20px 30px',
      );
      const rectOf = (part) => anim.shadowRoot.querySelector(`[part=${part}]`).getBoundingClientRect();
      anim.advance(0);
      expect(rectOf('controls')).to.include({ left: 20, right: 220, bottom: 210 });
      expect(rectOf('button')).to.include({ left: 20, top: 10, width: 200 });
    });

    it('holds time under the thumb, and is no click on the picture', async () => {
      const anim = await mounted(markup('animation="turn" controls'));
      const clicks = record(anim, 'click');
      const { x, y, width, height } = partsOf(anim)[1].getBoundingClientRect();
      await moveTo(Math.round(x + width / 2), Math.round(y + height / 2));
      await sendMouse({ type: 'down' });
      expect(anim.paused).to.equal(true);
      expect(anim.time).to.be.closeTo(0.5, 0.03);
      await sendMouse({ type: 'up' });
      expect([anim.paused, clicks]).to.eql([false, []]);
    });

    it('plays a finished one-shot again, even where motion is reduced', async () => {
      await setReducedMotion(true);
      afterTest(() => setReducedMotion(false));
      const anim = await mounted(markup('animation="jump" once controls'));
      await until(() => anim.time === 0.5);
      partsOf(anim)[0].click();
      anim.advance(0.25);
      expect(at(anim, 'body')).to.eql([0, -25]);
    });
  });

  describe('sounds', () => {
    const NOISY = {
      ...RIG,
      events: { ...RIG.events, hum_loop: {} },
      animations: { ...RIG.animations, hum: { ...RIG.animations.jump, events: [[0.1, 'hum_loop']] } },
    };
    let files;
    before(async function () {
      // The other browsers start no audio context on a machine with no sound device.
      if (!window.chrome) this.skip();
      const sounds = {
        'land.wav': steadyWav(1, 1),
        'fx/step.wav': steadyWav(1, 2),
        'fx/hum.wav': steadyWav(1, 3),
      };
      files = await publish({ ...exportFiles({ rig: NOISY }), ...sounds });
      await clickAt(700, 500);
    });

    /** What reaches Web Audio: each sound's `source`, and its `gain`. */
    function listen() {
      const heard = [];
      const { connect } = AudioNode.prototype;
      AudioBufferSourceNode.prototype.connect = function (gain) {
        heard.push({ source: this, gain: gain.gain });
        return connect.call(this, gain);
      };
      afterTest(() => delete AudioBufferSourceNode.prototype.connect);
      return heard;
    }
    const noisy = (attributes) =>
      mounted(`<spine-anim src="${files.url('rig.json')}" paused ${attributes}></spine-anim>`);

    it('plays an audio file from beside the skeleton, at a live volume', async () => {
      const heard = listen();
      const silent = await noisy('animation="jump"');
      const anim = await noisy('animation="jump" sounds volume="0.5"');
      for (const each of [silent, anim]) each.advance(0.45);
      await until(() => heard.length);
      expect(heard.map(({ source }) => source.buffer.duration)).to.eql([1]);
      expect(heard[0].gain.value).to.be.closeTo(0.4, 1e-6);
      anim.muted = true;
      await anim.ready;
      expect(heard[0].gain.value).to.equal(0);
    });

    it('finds an event by its name in a folder, and ends a loop with its animation', async () => {
      const heard = listen();
      const anim = await noisy(`animation="hum" sounds="${files.url('fx')}"`);
      const events = record(anim, 'spine-sound');
      anim.advance(2);
      await until(() => heard.length);
      anim.animation = 'idle';
      anim.advance(0.1);
      await new Promise((resolve) => heard[0].source.addEventListener('ended', resolve));
      expect(heard.map(({ source }) => [source.buffer.duration, source.loop])).to.eql([[3, true]]);
      expect(events.map(({ detail }) => `${detail.action} ${detail.name}`)).to.eql(['play hum', 'stop hum']);
    });
  });
});

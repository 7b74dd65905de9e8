import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { mount, mounted, picture, record, stageOf, takeReports } from '../support/elements.js';
import { MAJORS, USUAL_MINOR } from '../support/engines.js';
import { rigUrl } from '../support/fixtures.js';
import { colorAt } from '../support/pixels.js';

const colorOf = async (stage, x = 100, y = 100) => colorAt(await picture(stage), x, y);
const centreOf = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2].map(Math.round);
};

function tags(src) {
  const tag =
    (skin) =>
    (attributes = '', children = '') =>
      `<spine-anim src="${src}" skin="${skin}" ${attributes}>${children}</spine-anim>`;
  return { red: tag('default'), cyan: tag('cool'), magenta: tag('warm') };
}

for (const pixi of MAJORS) {
  describe(`a world on Pixi ${pixi}`, () => {
    let red, cyan, magenta;
    before(async () => ({ red, cyan, magenta } = tags(await rigUrl(USUAL_MINOR[pixi]))));
    const world = (children, attributes = '') => stageOf(children, `pixi="${pixi}" ${attributes}`);

    it('is drawn by layer, then `z`, then the page’s order', async () => {
      const stage = await world(red('layer="players"') + cyan('z="1"') + magenta());
      const [first, second] = stage.children;
      expect(await colorOf(stage)).to.equal('red');
      first.layer = 'ground';
      expect(await colorOf(stage)).to.equal('cyan');
      second.z = 0;
      expect(await colorOf(stage)).to.equal('magenta');
    });

    it('follows a reordered list, and restarts nothing', async () => {
      const stage = await world(red('animation="walk"') + cyan());
      const first = stage.firstElementChild;
      stage.advance(0.3);
      const events = record(stage, 'spine-start', 'spine-load');
      stage.append(first);
      expect(await colorOf(stage)).to.equal('red');
      expect([first.time.toFixed(3), events]).to.eql(['0.300', []]);
    });

    it('sorts a `y-sort` layer by y', async () => {
      const stage = await world(red('y="5"') + cyan(), 'y-sort="npcs"');
      expect(await colorOf(stage)).to.equal('red');
      stage.lastElementChild.y = 6;
      expect(await colorOf(stage)).to.equal('cyan');
    });

    it('moves under the camera, but for the `ui` layer', async () => {
      const stage = await world(
        `<spine-camera x="530" zoom="2"></spine-camera>${red('x="500"')}${cyan('layer="ui" x="170" y="20"')}`,
      );
      expect([await colorOf(stage, 5, 100), await colorOf(stage, 170, 20)]).to.eql(['red', 'cyan']);
      stage.lookAt(500, -40);
      expect([await colorOf(stage), await colorOf(stage, 170, 20)]).to.eql(['green', 'cyan']);
    });

    it('moves, tints and hides a group’s children with it', async () => {
      const stage = await world(
        `<spine-group x="50" scale="0.5" tint="blue">${cyan('x="40"')}</spine-group>`,
      );
      expect(await colorOf(stage, 170, 100)).to.equal('blue');
      stage.firstElementChild.hidden = true;
      expect(await colorOf(stage, 170, 100)).to.equal('clear');
    });
  });
}

describe('a world', () => {
  let red, cyan;
  before(async () => ({ red, cyan } = tags(await rigUrl())));

  it('takes its own `layers`, and warns of one that it lacks', async () => {
    const stage = await stageOf(red('layer="top"') + cyan(), 'layers="bottom top"');
    expect(await colorOf(stage)).to.equal('red');
    stage.firstElementChild.layer = 'players';
    expect(await colorOf(stage)).to.equal('red');
    expect(takeReports().map(({ message }) => message)).to.eql([
      'The stage has no layer "players". Use one of "bottom", "top".',
    ]);
  });

  it('finds its children through wrappers, shadow roots and slots', async () => {
    const wrapper = mount(`<div><section>${cyan()}</section></div>`);
    await wrapper.querySelector('spine-anim').ready;
    const root = wrapper.attachShadow({ mode: 'open' });
    root.innerHTML =
      '<spine-stage style="width: 200px; height: 200px"><div></div><slot></slot></spine-stage>';
    const stage = root.firstElementChild;
    stage.firstElementChild.attachShadow({ mode: 'open' }).innerHTML = red();
    await stage.ready;
    expect(await colorOf(stage)).to.equal('cyan');
    stage.append(stage.firstElementChild);
    expect(await colorOf(stage)).to.equal('red');
  });

  describe('camera', () => {
    it('follows a selector in the same frame, and tells of each move', async () => {
      const stage = await stageOf(
        `<spine-camera follow="#hero" padding="10"></spine-camera>${red('id="hero"')}`,
      );
      const events = record(window, 'spine-camera-update');
      stage.addTickCallback(() => (stage.lastElementChild.x = 1000));
      stage.advance(0.1);
      stage.advance(0.1);
      const viewport = { x: 890, y: -110, width: 220, height: 220 };
      expect(events.map(({ detail }) => detail)).to.eql([{ x: 1000, y: 0, zoom: 1, viewport }]);
      expect([stage.viewport, await colorOf(stage)]).to.eql([viewport, 'red']);
    });

    it('warns of a target that is not there, and takes it up when it comes', async () => {
      const stage = await stageOf('<spine-camera follow="#late"></spine-camera>');
      expect(takeReports().map(({ code }) => code)).to.eql(['unknown-target']);
      stage.insertAdjacentHTML('beforeend', '<spine-group id="late" x="70"></spine-group>');
      expect(stage.screenToWorld(100, 100)).to.eql({ x: 70, y: 0 });
    });

    it('is driven from code', async () => {
      const stage = await stageOf('<spine-group x="70"></spine-group>');
      stage.follow(stage.firstElementChild);
      stage.stopFollowing();
      stage.firstElementChild.x = 0;
      expect(stage.screenToWorld(100, 100)).to.eql({ x: 70, y: 0 });
    });

    it('gives a scale of 1 without `reference-size`, until it is removed', async () => {
      const stage = await mounted(
        `<spine-stage style="width: 400px; height: 400px"><spine-camera></spine-camera>${red()}</spine-stage>`,
      );
      expect(stage.stats.scale).to.equal(1);
      stage.firstElementChild.remove();
      expect(stage.stats.scale).to.be.closeTo(4, 0.01);
    });

    it('converts between screen, world and ui for any box, zoom and position', async () => {
      const stage = await stageOf('<spine-camera></spine-camera>');
      const real = (min, max) => fc.double({ min, max, noNaN: true });
      const [side, coordinate] = [fc.integer({ min: 1, max: 2000 }), real(-1e4, 1e4)];
      const camera = fc.record({ x: coordinate, y: coordinate, zoom: real(0.05, 20) });
      const property = fc.property(
        side,
        side,
        camera,
        coordinate,
        coordinate,
        (width, height, camera, x, y) => {
          stage.style.cssText = `width: ${width}px; height: ${height}px`;
          Object.assign(stage.firstElementChild, camera);
          const screen = stage.worldToScreen(x, y);
          const [world, centre] = [
            stage.screenToWorld(screen.x, screen.y),
            stage.worldToScreen(camera.x, camera.y),
          ];
          expect(Math.hypot(world.x - x, world.y - y)).to.be.below(1e-6);
          expect(Math.hypot(centre.x - width / 2, centre.y - height / 2)).to.be.below(1e-6);
          expect((stage.worldToUi(x, y).x * Math.min(width, height)) / 200).to.be.closeTo(screen.x, 1e-6);
        },
      );
      fc.assert(property, { seed: 5 });
    });
  });

  describe('<spine-html>', () => {
    it('stays over its bone as the skeleton and the camera move', async () => {
      const stage = await stageOf(
        red('animation="jump" x="10"', '<spine-html bone="head">Name</spine-html>'),
      );
      const tag = stage.querySelector('spine-html');
      expect([centreOf(tag), getComputedStyle(tag).visibility]).to.eql([[110, 60], 'visible']);
      stage.lookAt(-20, 0);
      stage.advance(0.25);
      expect(centreOf(tag)).to.eql([130, 35]);
    });

    it('stays over its parent without a `bone`, and hides with it', async () => {
      const stage = await stageOf('<spine-group x="-30"><spine-html y="20">Name</spine-html></spine-group>');
      const tag = stage.querySelector('spine-html');
      expect(centreOf(tag)).to.eql([70, 120]);
      stage.firstElementChild.hidden = true;
      stage.advance(0);
      expect(tag.checkVisibility()).to.equal(false);
    });

    it('warns once of an unknown bone', async () => {
      const stage = await stageOf(red('', '<spine-html bone="tail">Name</spine-html>'));
      stage.advance(0.1);
      stage.advance(0.1);
      expect(takeReports().map(({ code }) => code)).to.eql(['unknown-bone']);
    });
  });

  it('warns of an element that has nothing to act on', async () => {
    await stageOf('<spine-bone name="head"></spine-bone>');
    expect(takeReports().map(({ code }) => code)).to.eql(['misplaced']);
  });
});

import { expect } from '@open-wc/testing';
import { mount, picture, screenshot, until } from '../../support/elements.js';
import { rigUrl } from '../../support/fixtures.js';
import { colorAt, pixelAt } from '../../support/pixels.js';

describe('a colour that depends on the page', () => {
  let src;
  before(async () => (src = await rigUrl()));

  /** The rig's white hand is at 90, 90, and nothing is at 50, 90. */
  async function themed(attributes, style) {
    const theme = mount(
      `<div style="${style}"><spine-anim src="${src}" paused width="100" height="100" ${attributes}></spine-anim></div>`,
    );
    await theme.firstChild.ready;
    return [theme, theme.firstChild];
  }
  const shows = (element, x, y, color) =>
    until(async () => colorAt(await screenshot(element), x, y) === color);

  for (const [color, blue, yellow] of [
    ['var(--brand)', '--brand: blue', '--brand: yellow'],
    ['currentColor', 'color: blue', 'color: yellow'],
    ['light-dark(blue, yellow)', 'color-scheme: light', 'color-scheme: dark'],
    ['color-mix(in srgb, var(--a), currentColor)', '--a: blue; color: blue', '--a: yellow; color: yellow'],
  ]) {
    it(`is resolved for ${color}, and follows a change of theme with no call`, async () => {
      const [theme, anim] = await themed(`tint="${color}" background="${color}"`, blue);
      const pixels = await screenshot(anim);
      expect([colorAt(pixels, 90, 90), colorAt(pixels, 50, 90)]).to.eql(['blue', 'blue']);
      theme.style = yellow;
      await shows(anim, 90, 90, 'yellow');
      await shows(anim, 50, 90, 'yellow');
    });
  }

  it('follows a change that was made while it was not displayed', async () => {
    const [theme, anim] = await themed('tint="var(--brand)"', '--brand: blue');
    theme.style.display = 'none';
    await until(() => anim.stats.width === 0);
    theme.style = '--brand: yellow';
    await shows(anim, 90, 90, 'yellow');
  });

  it('counts as not given while its property is not set, and gives way to a plain colour', async () => {
    const [, anim] = await themed('tint="var(--brand)" background="var(--brand)"', '');
    expect([colorAt(await picture(anim), 90, 90), colorAt(await picture(anim), 50, 90)]).to.eql([
      'white',
      'clear',
    ]);
    anim.tint = 'cyan';
    anim.style = '--brand: blue';
    expect([colorAt(await picture(anim), 90, 90), colorAt(await picture(anim), 50, 90)]).to.eql([
      'cyan',
      'blue',
    ]);
  });

  it('dresses a slot', async () => {
    const anim = mount(`<spine-anim src="${src}" paused width="100" height="100" style="--glove: blue">
      <spine-slot name="hand" tint="var(--glove)"></spine-slot></spine-anim>`);
    await anim.ready;
    expect(colorAt(await screenshot(anim), 90, 90)).to.equal('blue');
    anim.style = '--glove: yellow';
    await shows(anim, 90, 90, 'yellow');
  });

  it('is the start and the end of a tween', async () => {
    const [, anim] = await themed('tint="var(--from)"', '--from: blue; color: cyan');
    const done = anim.tween({ tint: 'currentColor' }, { duration: 1, easing: 'linear' });
    await until(() => anim.tweenStops?.size);
    anim.advance(0.5);
    expect(pixelAt(await picture(anim), 90, 90).map((value) => Math.round(value / 64))).to.eql([0, 2, 4, 4]);
    anim.advance(0.5);
    expect([await done, colorAt(await picture(anim), 90, 90)]).to.eql([true, 'cyan']);
  });

  it('is each element’s own in a stage, for a text too', async () => {
    const stage =
      mount(`<spine-stage paused reference-size="200 200" width="200" height="200" style="color: blue">
      <spine-anim src="${src}" tint="currentColor" style="color: yellow"></spine-anim>
      <spine-text x="30" y="30" size="60" color="currentColor">█</spine-text></spine-stage>`);
    const pixels = await picture(stage);
    expect([colorAt(pixels, 140, 140), colorAt(pixels, 30, 30)]).to.eql(['yellow', 'blue']);
    stage.style.color = 'cyan';
    await shows(stage, 30, 30, 'cyan');
  });
});

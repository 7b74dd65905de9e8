// A user's tests after `loadFrom()`.
import 'spine-stage/elements';
import { loadFrom } from 'spine-stage/testing';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import imported from './public/art/hero.json?animation=run&spine';

let logged;
beforeEach(() => {
  loadFrom('public');
  logged = [];
  for (const level of ['warn', 'error'])
    vi.spyOn(console, level).mockImplementation((text) => logged.push(text));
});
afterEach(() => {
  document.body.replaceChildren();
  expect(logged).toEqual([]);
});

async function mounted(markup) {
  document.body.innerHTML = markup;
  await document.body.firstElementChild.ready;
  return document.body.firstElementChild;
}

test.each(['3.7', '3.8', '4.3'])('bones are where the export of Spine %s has them', async (minor) => {
  const box = await mounted(`<spine-anim src="/box-${minor}.json" animation="idle"></spine-anim>`);
  box.advance(0.5);
  expect(box.bonePosition('box').x).toBeCloseTo(15);
});

test('a zip, a .skel and a ?spine import load', async () => {
  expect((await mounted('<spine-anim src="/skeleton.zip"></spine-anim>')).skins).toEqual(['default', 'cool']);
  expect((await mounted('<spine-anim src="/slots.skel"></spine-anim>')).slots).toEqual(['hat']);
  expect((await mounted(`<spine-anim src="${imported.src}"></spine-anim>`)).animations).toContain(
    imported.animation,
  );
});

test('a layout’s buttons, texts and sounds work', async () => {
  const machine = await mounted('<spine-layout src="/art/machine/4.2/manifest.json"></spine-layout>');
  const events = [];
  for (const type of ['spine-event', 'spine-sound'])
    machine.addEventListener(type, ({ detail }) => events.push(`${type} ${detail.name}`));
  document.body.click();
  expect(machine.press('spin')).toBe(true);
  machine.advance(3);
  await machine.setText('score', 77, { skipAnimation: true });
  await new Promise((resolve) => setTimeout(resolve, 20));
  expect(machine.getText('score')).toBe('77');
  expect(events).toContain('spine-event spin_click');
  expect(events.some((event) => event.startsWith('spine-sound'))).toBe(true);
});

test('a stage’s sprites, texts, tweens and colours work', async () => {
  const stage =
    await mounted(`<spine-stage background="navy" position="left top" overflow="visible" width="200" height="100"><spine-particles src="/art/machine/4.2/particles.json"></spine-particles><spine-camera follow="sprite-anim"></spine-camera>
    <sprite-anim src="/sheet.zip" clip="walk" fps="10" tint="red" filter="blur(1px)"></sprite-anim><spine-text>Hi</spine-text>
    <spine-anim src="/art/hero.json" controls click-animation="jump" hover-animation="run" sounds inertia="2"><spine-track animation="wave"></spine-track><spine-bone name="head" draggable></spine-bone><spine-slot name="head" tint="gold"></spine-slot><spine-html bone="head">Fox</spine-html></spine-anim></spine-stage>`);
  const sprite = stage.querySelector('sprite-anim');
  const moving = sprite.tween({ x: 100 }, { duration: 0.2, easing: 'ease-out' });
  await vi.waitFor(() => (stage.advance(0.1), expect(sprite.x).toBeGreaterThan(0)));
  expect(sprite.x).toBeCloseTo(68.5, 0);
  stage.advance(0.1);
  sprite.time = 0.15;
  expect([await moving, sprite.frame]).toEqual([true, 1]);
  expect(stage.querySelector('spine-text').getBounds().width).toBeGreaterThan(0);
});

test('a missing file rejects, and without `strict` a wrong name only warns', async () => {
  await expect(mounted('<spine-anim src="/gone.json"></spine-anim>')).rejects.toMatchObject({
    code: 'not-found',
  });
  loadFrom('public', { strict: false });
  await mounted('<spine-anim src="/art/hero.json" animation="rnu"></spine-anim>');
  expect(logged.splice(0)).toEqual([
    expect.stringContaining('gone.json'),
    expect.stringContaining('no animation "rnu"'),
  ]);
});

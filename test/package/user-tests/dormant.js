// A user's test that only mounts the tags.
import { expect, test, vi } from 'vitest';

test('the tags are harmless', async () => {
  const spies = [
    ...['log', 'warn', 'error'].map((level) => vi.spyOn(console, level)),
    vi.spyOn(globalThis, 'fetch'),
  ];
  await import('spine-stage/elements');
  vi.useFakeTimers();
  document.body.innerHTML = `
    <spine-stage background="navy" position="left top" debug><spine-camera follow="#hero"></spine-camera><spine-asset src="a.json"></spine-asset>
      <spine-anim id="hero" src="hero.json" animation="run" tint="var(--x)" filter="blur(2px)" controls>
        <spine-track animation="aim"></spine-track><spine-bone name="a" follow="pointer"></spine-bone>
        <spine-slot name="a" tint="red"></spine-slot><spine-html bone="a">Hi</spine-html>
      </spine-anim>
      <spine-group><spine-text>Score</spine-text><spine-particles src="p.json"></spine-particles></spine-group>
      <spine-layout src="root.json"><spine-instance of="a"></spine-instance></spine-layout>
    </spine-stage><sprite-anim src="walk.png" size="8 8" clips="walk: 0-3" clip="walk"></sprite-anim>`;
  const [stage, hero] = document.querySelectorAll('spine-stage, spine-anim');
  hero.x = 5;
  await Promise.all([hero.ready, stage.ready, hero.updateComplete]);
  hero.advance(1);
  expect([hero.animation, hero.x, hero.status, hero.animations, await hero.play('jump')]).toEqual([
    'run',
    5,
    'empty',
    [],
    false,
  ]);
  expect(vi.getTimerCount()).toBe(0);
  document.body.replaceChildren();
  await Promise.resolve();
  expect(vi.getTimerCount()).toBe(0);
  vi.useRealTimers();
  expect(spies.flatMap((spy) => spy.mock.calls)).toEqual([]);
});

// A slot machine made by naming alone. A page only picks the symbols' skins and keeps the score.
import { GOLD } from '../drawing/colors.js';
import { bitmapFont } from '../drawing/lettering.js';
import { at, circle, filled, png, shaded, star } from '../drawing/svg.js';
import { button } from './button.js';
import { host } from './host.js';
import { popup } from './popup.js';
import { reel, symbol } from './reel.js';
import { root } from './root.js';
import { SOUNDS } from './sounds.js';

export const FONT = 'lucky';

const number = (fontSize, maxWidth) => ({
  type: 'bitmapText',
  fontFamily: FONT,
  fontSize,
  maxWidth,
  value: '0',
  animateNumber: true,
});

const TEXTS = { root: { score: number(58, 184) }, popup: { prize: number(70, 220) } };

export const COINS = {
  textures: ['coin.png'],
  config: {
    alpha: { start: 1, end: 1 },
    scale: { start: 0.75, end: 0.6, minimumScaleMultiplier: 0.6 },
    speed: { start: 1100, end: 1100, minimumSpeedMultiplier: 0.6 },
    acceleration: { x: 0, y: 1700 },
    startRotation: { min: 215, max: 325 },
    rotationSpeed: { min: -240, max: 240 },
    lifetime: { min: 1.7, max: 1.7 },
    frequency: 0.018,
    emitterLifetime: 1.1,
    maxParticles: 80,
    pos: { x: 0, y: 0 },
    spawnType: 'point',
  },
};

export const coinImage = () =>
  png(
    64,
    64,
    at(32, 32, shaded(circle(0, 0, 30), GOLD, 4), circle(0, 0, 21, GOLD[1]), filled(GOLD[0], star(5, 18, 9))),
  );

const soundFile = (name) => `sounds/${name}.wav`;
export const soundEvents = (...names) =>
  Object.fromEntries(names.map((name) => [name, { audio: soundFile(name) }]));

/** A project's files with its sounds, and a manifest that lists them in a bundle of that name. */
export function withManifest(bundle, files) {
  const sounds = Object.keys(SOUNDS).map((name) => ({
    alias: [`sounds/${name}`, name],
    src: soundFile(name),
  }));
  const manifest = {
    bundles: [
      { name: bundle, assets: Object.keys(files).map((name) => ({ alias: [name], src: name })) },
      { name: 'sounds', assets: sounds },
    ],
  };
  const audio = Object.entries(SOUNDS).map(([name, bytes]) => [soundFile(name), bytes]);
  return { ...files, ...Object.fromEntries(audio), 'manifest.json': manifest };
}

/** Gives a function from a Spine minor to the project's files. */
export function machine() {
  const skeletons = [root, reel, symbol, button, host, popup].map((make) => make(soundEvents));
  const shared = {
    'texts.json': TEXTS,
    'particles.json': { root: { coins: COINS } },
    'coin.png': coinImage(),
    ...bitmapFont(FONT, GOLD),
  };

  return (minor) =>
    withManifest('machine', Object.assign({}, ...skeletons.map((filesOf) => filesOf(minor)), shared));
}

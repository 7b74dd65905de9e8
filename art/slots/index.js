// A slot game whose reels are empty: the page fills them with symbols, and says which buttons work.
import { GOLD } from '../drawing/colors.js';
import { bitmapFont } from '../drawing/lettering.js';
import { button } from '../machine/button.js';
import { host } from '../machine/host.js';
import { COINS, coinImage, FONT, soundEvents, withManifest } from '../machine/index.js';
import { popup } from '../machine/popup.js';
import { knob } from './knob.js';
import { paytable, PAY_ROWS } from './paytable.js';
import { reel, symbol } from './reel.js';
import { root } from './root.js';

const text = (fontSize, maxWidth) => ({ type: 'bitmapText', fontFamily: FONT, fontSize, maxWidth });

const TEXTS = {
  root: { credit: text(46, 150), bet: text(46, 80) },
  popup: { prize: text(70, 220) },
  paytable: Object.fromEntries(PAY_ROWS.map((row) => [`pays_${row}`, text(38, 220)])),
};

/** The project's files, for a Spine minor. */
export function slots(minor) {
  const skeletons = [root, reel, symbol, button, knob, paytable, host, popup];
  const files = Object.assign(
    { 'texts.json': TEXTS },
    bitmapFont(FONT, GOLD),
    ...skeletons.map((make) => make(soundEvents)(minor)),
  );
  return { ...withManifest('slots', files), 'coins.json': COINS, 'coin.png': coinImage() };
}

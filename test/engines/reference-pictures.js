import { expect } from '@open-wc/testing';
import { referencePicture, wrongShare } from '../support/pictures.js';
import { pixelsOf } from '../support/pixels.js';

export const PICTURE_OPTIONS = { width: 256, height: 256, background: 0x666666 };
const MOST_WRONG = 0.015;

/** Poses a rig as a row of the reference pictures says, draws it in the game's application, and compares. */
export async function expectPicture(app, rig, row, grab = () => (app.render(), pixelsOf(app.canvas))) {
  const [x, y, size] = row.bounds.split(' ').map(Number);
  const scale = PICTURE_OPTIONS.width / size;
  if (row.skin) rig.setSkins(row.skin.split(/, */));
  if (row.animation) rig.play(0, row.animation, { loop: true });
  for (const seconds of [0, row.time]) rig.advance(seconds);
  app.stage.addChild(rig.view).position.set(-x * scale, -y * scale);
  rig.view.scale.set(scale);
  const pixels = await grab();
  rig.destroy();
  expect(wrongShare(pixels, await referencePicture(row)), row.picture).to.be.at.most(MOST_WRONG);
}

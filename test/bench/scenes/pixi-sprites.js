import { AnimatedSprite, Application, Assets, Rectangle, Texture } from 'pixi.js';
import { SHEET, places, swayOf } from './crowd.js';
import { VIEW } from './pixi-crowd.js';

/** As our sprites have, so that both draw the same picture. */
const MIPMAPS = { autoGenerateMipmaps: true };

export async function mount(options) {
  const { url, cell, frames, fps, scale } = SHEET;
  const app = new Application();
  const [, { source }] = await Promise.all([app.init(VIEW), Assets.load({ src: url, data: MIPMAPS })]);
  document.body.append(app.canvas);
  const cut = (_, index) => new Texture({ source, frame: new Rectangle(index * cell, 0, cell, cell) });
  const textures = Array.from({ length: frames }, cut);
  const homes = places(options);
  for (const { x, y, phase } of homes) {
    const sprite = new AnimatedSprite({ textures, x, y, scale, anchor: 0.5, animationSpeed: fps / 60 });
    app.stage.addChild(sprite).play();
    // `gotoAndPlay` refuses a time inside the last frame.
    sprite.update({ deltaTime: (phase * frames * 60) / fps });
  }
  if (!options.sways) return;
  const sprites = [...app.stage.children];
  app.stage.sortableChildren = true;
  app.ticker.add(() =>
    homes.forEach(({ y, phase }, index) => (sprites[index].zIndex = sprites[index].y = y + swayOf(phase))),
  );
}

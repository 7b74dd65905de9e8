import { Application, Assets, BitmapText, Text } from 'pixi.js';
import { BITMAP_FONT, places, scoreOf } from './crowd.js';
import { VIEW } from './pixi-crowd.js';

export async function mount(options) {
  const app = new Application();
  const [, font] = await Promise.all([app.init(VIEW), options.isBitmap && Assets.load(BITMAP_FONT)]);
  document.body.append(app.canvas);
  const style = { fontFamily: font ? font.fontFamily : 'Arial', fontSize: 12, fill: 'crimson' };
  const texts = places(options).map(({ x, y }) =>
    app.stage.addChild(new (font ? BitmapText : Text)({ x, y, anchor: 0.5, style })),
  );
  app.ticker.add(() => texts.forEach((text, index) => (text.text = scoreOf(index))));
}

import { BITMAP_FONT, scoreOf } from './crowd.js';
import { fillStage } from './stage.js';

export async function mount(options) {
  const look = { font: options.isBitmap ? BITMAP_FONT : 'Arial', size: 12, color: 'crimson', layer: 'npcs' };
  const texts = await fillStage(options, 'spine-text', () => look);
  texts[0].parentElement.addTickCallback(() =>
    texts.forEach((text, index) => (text.textContent = scoreOf(index))),
  );
}

import '/dist/sprite-anim.js';
import { SHEET, element } from './crowd.js';

export async function mount() {
  const { url: src, cell, frames } = SHEET;
  const attributes = { src, size: `${cell} ${cell}`, clips: `all: 0-${frames - 1}`, clip: 'all' };
  await element('sprite-anim', attributes, document.body).ready;
}

import '/dist/elements.js';
import { HEIGHT, WIDTH, element, places } from './crowd.js';

/** A stage that fills the view, one unit to a pixel, with an element at each place. Resolves when drawn. */
export async function fillStage(options, tag, attributesAt) {
  const style = `width: ${WIDTH}px; height: ${HEIGHT}px`;
  const stage = element('spine-stage', { 'reference-size': `${WIDTH} ${HEIGHT}`, style, ...options.stage });
  const children = places(options).map(({ x, y, phase }, index) => {
    const position = { x: x - WIDTH / 2, y: y - HEIGHT / 2 };
    return element(tag, { ...position, ...attributesAt(phase, index), ...options.attributes }, stage);
  });
  document.querySelector('spine-stage')?.remove();
  document.body.append(stage);
  await stage.ready;
  const failed = children.find((child) => child.status !== 'ready');
  if (failed) await failed.ready;
  return children;
}

import { Application, Assets, Container, Graphics } from 'pixi.js';
import { Spine } from 'spine-p8-42';
import { HEIGHT, LOOP, REEL, WIDTH } from './crowd.js';
import { VIEW } from './pixi-crowd.js';

/** The runtime would mask each symbol by itself, so the reels have no clipping attachment, and one mask each. */
export async function mount({ symbol }) {
  const urlOf = (name) => `/machine/${symbol}/${name}`;
  const app = new Application();
  const files = ['root.json', 'unclipped-reel.json', 'symbol.json', 'symbol.atlas'];
  await Promise.all([app.init(VIEW), Assets.load(files.map(urlOf))]);
  document.body.append(app.canvas);
  function playing(name) {
    const spine = Spine.from({ skeleton: urlOf(`${name}.json`), atlas: urlOf('symbol.atlas') });
    spine.state.setAnimation(0, LOOP, true);
    return spine;
  }

  const { count, symbols, width, height } = REEL;
  const root = app.stage.addChild(playing('root'));
  root.position.set(WIDTH / 2, HEIGHT / 2);
  for (let column = 0; column < count; column++) {
    const reel = playing('unclipped-reel');
    for (let row = 0; row < symbols; row++) reel.addSlotObject(`spine_symbol_${row}`, playing('symbol'));
    const mask = new Graphics().rect(-width / 2, -height / 2, width, height).fill();
    root.addSlotObject(`spine_reel_${column}`, new Container({ children: [reel, mask] }));
    reel.mask = mask;
  }
}

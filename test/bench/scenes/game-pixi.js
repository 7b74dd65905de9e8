import { Application, Assets, Sprite } from 'pixi.js';
import { Spine } from 'spine-p8-42';
import { KINDS, LIFETIME, TWEEN, homesOf } from './game.js';
import { VIEW } from './pixi-crowd.js';

let app;
let hits;

function create(kind, { x, y }) {
  const { url, skeleton, atlas, animation, scale } = KINDS[kind];
  const object = url ? Sprite.from(url) : Spine.from({ skeleton, atlas });
  if (animation) object.state.setAnimation(0, animation, true);
  object.anchor?.set(0.5);
  object.position.set(x, y);
  object.scale.set(scale);
  return app.stage.addChild(object);
}

export async function mount({ kind, count, churn, testers, tweens }) {
  const { url, skeleton, atlas } = KINDS[kind];
  if (!app) {
    await (app = new Application()).init(VIEW);
    document.body.append(app.canvas);
  }
  await Assets.load(url ?? [skeleton, atlas]);
  const homes = homesOf({ count, testers });
  const objects = homes.map((home) => create(kind, home));
  app.render();
  if (churn) {
    app.ticker.add(() => {
      for (const object of objects.splice(0, churn)) object.destroy();
      const first = (window.frameNumber % LIFETIME) * churn;
      for (const home of homes.slice(first, first + churn)) objects.push(create(kind, home));
    });
  }
  if (testers) {
    app.ticker.add(() => {
      const boxes = objects.map((object) => object.getBounds().rectangle);
      const [some, others] = [boxes.slice(0, testers), boxes.slice(testers)];
      hits = 0;
      for (const box of some) for (const other of others) if (box.intersects(other)) hits++;
    });
  }
  if (tweens) {
    let elapsed = 0;
    app.ticker.add(({ deltaMS }) => {
      elapsed += deltaMS / 1000;
      objects.forEach((object, index) => {
        const time = Math.min(elapsed / (TWEEN.seconds + homes[index].phase), 1);
        const share = time * time * (3 - 2 * time);
        object.x = homes[index].x + TWEEN.distance * share;
        object.alpha = 1 - share / 2;
      });
    });
  }
}

export const report = () => (hits === undefined ? {} : { hits });

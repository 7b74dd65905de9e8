import { Application, Assets } from 'pixi.js';
import { Skin, Spine } from 'spine-p8-42';
import { FADE_SECONDS, aimOf, castOf, outfitOf, paceOf, tintOf, turnOf } from './cast.js';
import { places } from './crowd.js';
import { VIEW } from './pixi-crowd.js';

function dress({ skeleton }, names) {
  const outfit = new Skin('outfit');
  for (const name of names) outfit.addSkin(skeleton.data.findSkin(name));
  skeleton.setSkin(outfit);
  skeleton.setSlotsToSetupPose();
}

export async function mount(options) {
  const { blends, aims, fades, tinted, cast } = options;
  const { files, animation, scale } = castOf(options);
  const app = new Application();
  await Promise.all([app.init(VIEW), Assets.load(Object.values(files))]);
  document.body.append(app.canvas);
  places(options).forEach(({ x, y, phase }, index) => {
    const spine = app.stage.addChild(Spine.from(files));
    const { state, skeleton } = spine;
    const play = (track, name) => {
      const entry = state.setAnimation(track, name, true);
      return Object.assign(entry, { trackTime: phase * entry.animation.duration });
    };
    spine.position.set(x, y);
    spine.scale.set(scale);
    play(0, blends ? 'walk' : animation);
    if (cast === 'outfits') dress(spine, outfitOf(index));
    if (tinted) skeleton.findSlot(tinted).color.setFromString(tintOf(index).toString(16));
    if (blends) {
      const running = play(1, 'run');
      app.ticker.add(() => (running.alpha = paceOf(index)));
    }
    if (fades) {
      state.data.defaultMix = FADE_SECONDS;
      app.ticker.add(() => turnOf(index) && state.setAnimation(0, turnOf(index), true));
    }
    if (aims) {
      play(1, 'aim');
      const crosshair = skeleton.findBone('crosshair');
      spine.beforeUpdateWorldTransforms = () => {
        const aim = aimOf(index);
        crosshair.x = aim.x;
        crosshair.y = -aim.y;
      };
    }
  });
}

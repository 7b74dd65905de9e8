import * as spine from 'spine-webgl-4.2';
import { castOf, outfitOf } from './cast.js';
import { HEIGHT, WIDTH, element } from './crowd.js';

/** Draws each skeleton once, in its own square of one canvas, fitted to its first pose. */
export async function mount(options) {
  const { cast, count, side } = options;
  const { files, animation } = castOf(options);
  const canvas = element('canvas', { width: WIDTH, height: HEIGHT }, document.body);
  const context = new spine.ManagedWebGLRenderingContext(canvas, { antialias: false });
  const renderer = new spine.SceneRenderer(canvas, context);
  const assets = new spine.AssetManager(context);
  const [bytes, atlas] = await Promise.all([
    assets.loadBinaryAsync(files.skeleton),
    assets.loadTextureAtlasAsync(files.atlas),
  ]);
  const data = new spine.SkeletonBinary(new spine.AtlasAttachmentLoader(atlas)).readSkeletonData(bytes);
  const cols = Math.floor(WIDTH / side);
  for (let index = 0; index < count; index++) {
    const skeleton = new spine.Skeleton(data);
    if (cast === 'outfits') {
      const skin = new spine.Skin('outfit');
      for (const name of outfitOf(index)) skin.addSkin(data.findSkin(name));
      skeleton.setSkin(skin);
      skeleton.setSlotsToSetupPose();
    }
    const state = new spine.AnimationState(new spine.AnimationStateData(data));
    state.setAnimation(0, animation, true);
    state.apply(skeleton);
    skeleton.updateWorldTransform(spine.Physics.update);
    const { x, y, width, height } = skeleton.getBoundsRect();
    context.gl.viewport((index % cols) * side, HEIGHT - (Math.floor(index / cols) + 1) * side, side, side);
    renderer.camera.position.set(x + width / 2, y + height / 2, 0);
    renderer.camera.setViewport(Math.max(width, height), Math.max(width, height));
    renderer.begin();
    renderer.drawSkeleton(skeleton);
    renderer.end();
  }
}

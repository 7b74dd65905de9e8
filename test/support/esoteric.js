// Draws with Esoteric Software's own renderer, spine-webgl, as a reference that our code has no part in.
import { pixelsOf } from './pixels.js';

const SIZE = 256;
const GREY = 0x66 / 255;

async function scriptOf(minor) {
  const url = `/node_modules/spine-webgl-${minor}/dist/iife/spine-webgl.min.js`;
  return new Function(`${await (await fetch(url)).text()}\n;return spine;`)();
}

const runtimes = {};

/** Gives a function that draws a moment of an export's animation, in the square `x y size size`, y down. */
export async function esotericRenderer(minor, { src, atlas: atlasUrl, skin }) {
  const { spine, context, renderer } = await (runtimes[minor] ??= scriptOf(minor).then((spine) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
    const context = new spine.ManagedWebGLRenderingContext(canvas, { alpha: false, antialias: false });
    return { spine, context, renderer: new spine.SceneRenderer(canvas, context, true) };
  }));
  const { gl } = context;
  const atlas = new spine.TextureAtlas(await (await fetch(atlasUrl)).text());
  for (const page of atlas.pages) {
    const blob = await (await fetch(new URL(page.name, new URL(atlasUrl, location)))).blob();
    const image = await createImageBitmap(blob, { premultiplyAlpha: page.pma ? 'none' : 'premultiply' });
    page.setTexture(new spine.GLTexture(context, image));
  }
  const reader = new spine.SkeletonJson(new spine.AtlasAttachmentLoader(atlas));
  const data = reader.readSkeletonData(await (await fetch(src)).json());

  return (animation, time, { x, y, size }) => {
    const skeleton = new spine.Skeleton(data);
    if (skin) skeleton.setSkin(data.findSkin(skin));
    (skeleton.setupPose ?? skeleton.setToSetupPose).call(skeleton);
    const state = new spine.AnimationState(new spine.AnimationStateData(data));
    state.setAnimation(0, animation, true);
    for (const seconds of [0, time]) {
      state.update(seconds);
      state.apply(skeleton);
      skeleton.update?.(seconds);
      skeleton.updateWorldTransform(spine.Physics?.update);
    }
    renderer.camera.setViewport(size, size);
    renderer.camera.position.set(x + size / 2, -y - size / 2, 0);
    gl.clearColor(GREY, GREY, GREY, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    renderer.begin();
    // From 4.3 every texture is taken to be premultiplied, and the second argument has another meaning.
    renderer.drawSkeleton(skeleton, ...(minor < '4.3' ? [true] : []));
    renderer.end();
    return pixelsOf(context.canvas);
  };
}

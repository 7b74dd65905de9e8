// These run in the page, before any of its scripts.

/**
 * Holds back the page's animation frames until `runFrames` lets them through, and makes each exactly 1/60 s
 * on every clock. So subjects take turns, and each does the same work in a frame however slow the machine is.
 */
export function installClock() {
  const realFrame = requestAnimationFrame.bind(window);
  const epoch = Date.now();
  let waiting = new Map();
  let due = new Map();
  let lastId = 0;
  window.frameNumber = 0;
  window.callbacksRun = 0;

  performance.now = () => (window.frameNumber * 1000) / 60;
  Date.now = () => epoch + performance.now();
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id) || due.delete(id);

  /** Runs `count` frames, or fewer if `isDone` says so. */
  window.runFrames = (count, isDone) =>
    new Promise((resolve) => {
      realFrame(function frame() {
        if (count-- <= 0 || isDone?.()) return resolve();
        window.frameNumber++;
        [due, waiting] = [waiting, due];
        window.callbacksRun += due.size;
        due.forEach((callback) => callback(performance.now()));
        due.clear();
        return realFrame(frame);
      });
    });
}

/**
 * The protocol's `Performance` domain, which times the page, answers each `console.timeStamp` by sending all its metrics.
 * That takes 50 µs, where the call takes 0.2 µs in a page that is not being timed.
 */
export function muteTimeStamps() {
  console.timeStamp = () => {};
}

export function countContexts() {
  window.contexts = new Set();
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const { getContext } = prototype;
    prototype.getContext = function (kind, options) {
      const context = getContext.call(this, kind, options);
      if (context && kind.includes('webgl')) window.contexts.add(context);
      return context;
    };
  }
}

export function countDrawCalls() {
  window.drawCalls = 0;
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of Object.keys(prototype).filter((key) => /^draw(Arrays|Elements)/.test(key))) {
      const draw = prototype[name];
      prototype[name] = function (...parameters) {
        window.drawCalls++;
        draw.apply(this, parameters);
      };
    }
  }
}

/** `textureBytes` has the size of each WebGL 2 texture, at four bytes to a texel. */
export function weighTextures() {
  const bytes = (window.textureBytes = new Map());
  const texels = new Map();
  const { prototype } = WebGL2RenderingContext;
  const after = (name, note) => {
    const method = prototype[name];
    prototype[name] = function (...parameters) {
      method.apply(this, parameters);
      note(this.getParameter(this.TEXTURE_BINDING_2D), parameters);
    };
  };
  after('texImage2D', (texture, [, level, , ...rest]) => {
    const [width, height] = rest.length > 3 ? rest : [rest[2].width, rest[2].height];
    if (!level) bytes.set(texture, 4 * texels.set(texture, width * height).get(texture));
  });
  after('generateMipmap', (texture) => bytes.set(texture, (16 / 3) * texels.get(texture)));
  after('deleteTexture', (_, [texture]) => bytes.delete(texture));
}

/** `firstDraw` resolves with the time of the page's first WebGL draw call. */
export function watchFirstDraw() {
  window.firstDraw = new Promise((resolve) => {
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
      for (const name of Object.keys(prototype).filter((key) => /^draw(Arrays|Elements)/.test(key))) {
        const draw = prototype[name];
        prototype[name] = function (...parameters) {
          // A draw into a texture shows nothing yet.
          if (!this.getParameter(this.FRAMEBUFFER_BINDING)) resolve(performance.now());
          return draw.apply(this, parameters);
        };
      }
    }
  });
}

/** The percentage of a PNG's pixels that are not the page's white. */
export async function inkOf(base64) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
  return (100 * pixels.filter((pixel) => pixel !== 0xffffffff).length) / pixels.length;
}

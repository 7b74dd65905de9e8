type Method = (this: object, renderer?: unknown) => void;

/** What reads a node's world transforms on Pixi 4 to 7. */
const READERS = ['render', 'renderWebGL', 'renderCanvas', 'calculateBounds'];

let isDrawing = false;

/** Runs one of our own renders, in which nothing else can look at a transform. */
export function whileDrawing(render: () => void): void {
  isDrawing = true;
  try {
    render();
  } finally {
    isDrawing = false;
  }
}

/**
 * Pixi 4 to 7 walk the whole scene for its transforms and then again to draw it, by when a crowd has left the
 * processor's cache. This has a view pose and transform its parts just before it draws them.
 */
export function transformAsDrawn(view: { readonly node: object; beforeDraw?: () => void }): void {
  const { node } = view;
  const methods = node as Record<string, Method | undefined>;
  const { updateTransform } = methods;
  const transform = () => {
    view.beforeDraw?.();
    updateTransform?.call(node);
  };
  let isDue = false;
  methods.updateTransform = () => {
    isDue = isDrawing;
    if (!isDue) transform();
  };
  for (const name of READERS) {
    const read = methods[name];
    if (!read) continue;
    methods[name] = (renderer) => {
      if (isDue && isDrawing) {
        // What hangs on its slots is transformed with it, as a mask there may be needed before it is drawn.
        isDue = isDrawing = false;
        transform();
        isDrawing = true;
      }
      read.call(node, renderer);
    };
  }
}

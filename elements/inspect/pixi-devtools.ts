import type { DisplayNode } from '../../src/ports/index.js';
import { windowOf } from '../base/styles.js';
import { until } from '../features/until.js';
import { elementsByActor } from '../host/pointers.js';
import type { StageHost } from '../host/stage-host.js';
import { labelOf } from './label.js';

/** New nodes get their names once in this many frames. */
const LABEL_FRAMES = 60;

/** Where the PixiJS Devtools look for a scene. */
interface DevtoolsWindow {
  __PIXI_DEVTOOLS__?: { readonly stage?: DisplayNode; readonly renderer?: unknown };
}

const rootOf = (node: DisplayNode | undefined): DisplayNode | undefined =>
  node?.parent ? rootOf(node.parent) : node;

/** Offers a Pixi stage to the PixiJS Devtools, unless the page or another stage has offered a scene already. */
export function showInPixiDevtools({ element, stage, runner }: StageHost, signal: AbortSignal): void {
  const view = windowOf(element) as DevtoolsWindow;
  const offer = {
    // The extension lists only the container that the renderer was given.
    get stage() {
      return rootOf(stage.node);
    },
    get renderer() {
      return runner.renderer?.native;
    },
  };
  const withdraw = () => view.__PIXI_DEVTOOLS__ === offer && delete view.__PIXI_DEVTOOLS__;
  const labelled = new WeakSet<DisplayNode>();
  let frames = 0;

  const show = () => {
    const { engine, layers } = stage;
    if (!engine?.pixi || !offer.renderer) return void withdraw();
    if ((view.__PIXI_DEVTOOLS__ ??= offer) !== offer || (stage.moving && frames++ % LABEL_FRAMES)) return;
    const label = (node: DisplayNode | undefined, nameOf: () => string | undefined) => {
      const name = node && !labelled.has(node) && nameOf();
      if (!name) return;
      engine.display.setLabel(node, name);
      labelled.add(node);
    };
    for (const layer of layers.scene.children) label(layer.node, () => layers.names[layer.order]);
    for (const actor of stage.actors()) {
      const owner = elementsByActor.get(actor);
      label(actor.node, () => owner && labelOf(owner));
    }
  };
  show();
  until(signal, runner.drawn.add(show));
  until(signal, withdraw);
}

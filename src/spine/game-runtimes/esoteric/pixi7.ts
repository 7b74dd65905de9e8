import type { DisplayNode } from '../../../ports/index.js';
import type { RuntimeAdapter } from '../../adapter.js';
import type { SlotObject } from '../../pose/skeleton-display.js';
import type { Core } from '../../core.js';
import { followSlot } from '../../pose/follow-slot.js';
import type * as spine from '../../spine-ts.js';
import { CANVAS_PADDING } from '../binding.js';
import { bindEsoteric, coreOf } from './bind.js';
import type { EsotericRuntime } from './runtime.js';
import { EsotericDisplay, type EsotericSpine, type EsotericSpineClass } from './display.js';

interface Pixi7Renderer {
  plugins: Record<string, { render(mesh: Mesh): void; contextChange(): void } | undefined>;
}

interface Mesh {
  canvasPadding: number;
  material: {
    readonly uniforms: { uSampler: { baseTexture: object | null } };
    _renderCanvas?: (renderer: Pixi7Renderer, mesh: Mesh) => void;
  };
  updateFromSpineData(...args: unknown[]): void;
  _render(renderer: Pixi7Renderer): void;
}

interface Spine7 extends EsotericSpine {
  darkTint: boolean;
  slotMeshFactory: () => Mesh;
  sortChildren(): void;
  /** Since 4.3. */
  physicsRotationInheritanceFactor?: number;
  setPhysicsPositionInheritanceFactor?(x: number, y: number): void;
}

interface Pixi7Module {
  Spine: EsotericSpineClass<Spine7>;
  SlotMesh: new () => Mesh;
  DarkSlotMesh: new () => Mesh;
  DarkTintRenderer: new (renderer: Pixi7Renderer) => NonNullable<Pixi7Renderer['plugins'][string]>;
}

/** The runtime's mesh for two-colour tint draws nothing on Canvas 2D, and throws on a renderer that started before the runtime loaded. */
function sturdyDarkMesh({ DarkSlotMesh, DarkTintRenderer }: Pixi7Module): new () => Mesh {
  return class extends DarkSlotMesh {
    constructor() {
      super();
      this.material._renderCanvas = (renderer, mesh) => renderer.plugins.mesh?.render(mesh);
    }

    override _render(renderer: Pixi7Renderer): void {
      if (!renderer.plugins.darkTintBatch) {
        (renderer.plugins.darkTintBatch = new DarkTintRenderer(renderer)).contextChange();
      }
      super._render(renderer);
    }
  };
}

/** A slot may have shown an image that is gone by now, and Pixi reads a mesh's old texture as it takes a new one. */
function outlivingTextures(SlotMesh: new () => Mesh): new () => Mesh {
  return class extends SlotMesh {
    readonly #empty = this.material.uniforms.uSampler;

    override updateFromSpineData(...args: unknown[]): void {
      const { uniforms } = this.material;
      if (!uniforms.uSampler.baseTexture) uniforms.uSampler = this.#empty;
      super.updateFromSpineData(...args);
    }
  };
}

/** The runtime places slot objects only as it draws. This places them with each pose, as on Pixi 8. */
class Pixi7Display extends EsotericDisplay<Spine7> {
  readonly #core: Core;

  constructor(node: Spine7, core: Core) {
    super(node);
    this.#core = core;
    // Only this runtime feeds the node's movement to physics by default, even when just its place on a shared canvas changes.
    if (node.setPhysicsPositionInheritanceFactor) {
      node.setPhysicsPositionInheritanceFactor(0, 0);
      node.physicsRotationInheritanceFactor = 0;
    }
    // 4.3 gives a slot object the same depth as the next slot.
    const sortChildren = node.sortChildren.bind(node);
    node.sortChildren = () => {
      for (const object of this.hung.values()) {
        const sorted = object.node as DisplayNode & { zIndex: number };
        sorted.zIndex = Math.ceil(sorted.zIndex) - 0.5;
      }
      sortChildren();
    };
  }

  override update(seconds: number): void {
    super.update(seconds);
    for (const [slot, object] of this.hung) followSlot(this.#core, slot, object);
  }

  override hang(slot: spine.Slot, object: SlotObject): void {
    super.hang(slot, object);
    followSlot(this.#core, slot, object);
  }
}

export function bindToPixi7<Node extends DisplayNode>(runtime: EsotericRuntime<Node>): RuntimeAdapter<Node> {
  const module = runtime.module as unknown as Pixi7Module;
  const [PlainMesh, DarkMesh] = [
    outlivingTextures(module.SlotMesh),
    outlivingTextures(sturdyDarkMesh(module)),
  ];
  return bindEsoteric(runtime, (skeletonData) => {
    const node = new module.Spine({ skeletonData, autoUpdate: false });
    const SlotMesh = node.darkTint ? DarkMesh : PlainMesh;
    node.slotMeshFactory = () => Object.assign(new SlotMesh(), { canvasPadding: CANVAS_PADDING });
    return new Pixi7Display(node, coreOf(runtime));
  });
}

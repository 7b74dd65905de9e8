import type { BlendMode, FiltersPort, Matrix, Rect, Size } from '../../ports/index.js';
import { closeLayer, openLayer } from '../effects/canvas-layer.js';
import { inPixels, parseFilter, type FilterStep } from '../effects/css-filter.js';
import {
  drawFilter,
  filterChain,
  paddingOf,
  passShader,
  type FilterContext,
  type PassUniforms,
} from '../effects/filter-passes.js';
import type { Gl } from '../webgl/program.js';
import type { LegacyContainer, LegacyMajor, LegacyPixi } from './namespace.js';

/** A render texture, or on Pixi 4 a render target, which has a `size`. */
type Target = Size & { size?: Size };

interface LegacyFilter {
  padding: number;
  autoFit: boolean;
  resolution: number;
  readonly uniforms: PassUniforms;
  /** From Pixi 5. */
  readonly state?: object;
  apply(system: FilterSystem, from: Target, to: Target, clears: number): void;
}

interface FilterPixi {
  Filter: new (vertex: undefined, fragment: string) => LegacyFilter;
}

interface GlRenderer {
  readonly gl: Gl;
  readonly screen: Rect;
  readonly state: { set?(state: object | undefined): void; setBlendMode(mode: number): void };
}

/** Pixi 4 has the first pair of methods, and later majors the second. */
interface FilterSystem {
  readonly renderer: GlRenderer;
  getRenderTarget(): Target;
  returnRenderTarget(target: Target): void;
  getFilterTexture(): Target;
  returnFilterTexture(target: Target): void;
}

/** A canvas renderer, or from Pixi 7 its `canvasContext`. */
type PenHolder = Record<'context' | 'activeContext', CanvasRenderingContext2D> & {
  readonly canvasContext?: PenHolder;
  setBlendMode(mode: number): void;
};

interface FilteredContainer extends LegacyContainer {
  filters: object[] | null;
  filterArea: Rect | null;
  readonly worldTransform: Matrix;
  getBounds(skipUpdate: true): Rect & { fit(within: Rect): void };
}

const NORMAL_BLEND = 0;

export function createLegacyFilters(namespace: LegacyPixi, major: LegacyMajor): FiltersPort {
  const PIXI = namespace as unknown as FilterPixi;
  const createFilter = () => new PIXI.Filter(undefined, passShader('uSampler'));
  const pass = createFilter();
  const glMethod = major === 4 ? 'renderWebGL' : 'render';
  const plain = namespace.Container.prototype as Record<
    typeof glMethod | 'renderCanvas',
    (renderer: object) => void
  >;

  /** A filter that draws some steps with `pass`, and blends the result if it is given a blend mode. */
  function filterOf(stepsOf: () => readonly FilterStep[], blend?: BlendMode): LegacyFilter {
    const apply = (system: FilterSystem, from: Target, to: Target) => {
      const { gl, state } = system.renderer;
      const context: FilterContext<Target> = {
        gl,
        uniforms: pass.uniforms,
        runShader: (source, target, clears) => pass.apply(system, source, target, Number(clears)),
        sizeOf: (target) => target.size ?? target,
        borrow: () => (major === 4 ? system.getRenderTarget() : system.getFilterTexture()),
        release: (target) => system[major === 4 ? 'returnRenderTarget' : 'returnFilterTexture'](target),
      };
      state.set?.(pass.state);
      state.setBlendMode(NORMAL_BLEND);
      drawFilter(context, stepsOf(), from, to, blend);
    };
    return Object.assign(createFilter(), { apply, autoFit: false, resolution: 1 });
  }

  return {
    setLook(node: FilteredContainer, look, onUndrawn) {
      node.filters = node.filterArea = null;
      for (const method of [glMethod, 'renderCanvas']) Reflect.deleteProperty(node, method);
      if (!look) return true;

      const steps = parseFilter(look.filter);
      let pixelSteps: FilterStep[] = [];
      let padded: LegacyFilter | undefined;
      const own = look.filters.filter((filter) => filter instanceof PIXI.Filter);
      const all = filterChain({ ...look, filters: own }, steps, (drawsSteps, blend) =>
        drawsSteps ? (padded = filterOf(() => pixelSteps, blend)) : filterOf(() => [], blend),
      );

      Object.assign(node, {
        filters: all.length ? all : null,
        [glMethod](renderer: GlRenderer) {
          pixelSteps = inPixels(steps, node.worldTransform);
          if (padded) padded.padding = paddingOf(pixelSteps);
          // Padded after it is cut to the screen, so that what lies just beyond is blurred in.
          const area = (node.filterArea = node.getBounds(true));
          area.fit(renderer.screen);
          if (area.width > 0 && area.height > 0) plain[glMethod].call(node, renderer);
        },
        renderCanvas(renderer: PenHolder) {
          if (own.length && onUndrawn) queueMicrotask(onUndrawn);
          onUndrawn = undefined;
          const holder = renderer.canvasContext ?? renderer;
          const key = renderer.canvasContext ? 'activeContext' : 'context';
          const pen = holder[key];
          // Pixi remembers the blend mode that it set, whichever canvas that was on.
          holder.setBlendMode(NORMAL_BLEND);
          const layer = (holder[key] = openLayer(pen));
          plain.renderCanvas.call(node, renderer);
          holder.setBlendMode(NORMAL_BLEND);
          closeLayer(
            layer,
            (holder[key] = pen),
            inPixels(steps, node.worldTransform),
            look.blend,
            node.getBounds(true),
          );
        },
      });
      return own.length === look.filters.length;
    },
  };
}

import { isRecord } from '../../src/shared/is-record.js';
import type { UrlResolver } from '../../src/loading/options.js';
import { DEFAULT_LAYERS } from '../../src/stage/layers.js';
import type { Fit } from '../../src/stage/view.js';
import type { PixiMajor, RuntimePin } from '../../src/ports/index.js';
import { attribute } from '../attributes/attribute.js';
import * as kinds from '../attributes/kinds.js';
import { BaseElement } from './base-element.js';
import { supportsCss } from './simulated-dom.js';

export type Overlay = 'bones' | 'bounds' | 'hit-areas' | 'stats';

const OVERLAYS: readonly Overlay[] = ['bones', 'bounds', 'hit-areas', 'stats'];

const majors = kinds.oneOf('auto', 'none', 4, 5, 6, 7, 8);

const pins: kinds.Kind<RuntimePin> = {
  expects: 'pairs of an export version and a runtime version, as in "4.2:4.3 *:4.3"',
  parse(input) {
    const pairs = isRecord(input) ? Object.entries(input).map((pair) => pair.join(':')) : input;
    const names = kinds.names.parse(pairs);
    if (!names?.every((name) => /^(\*|\d+\.\d+):\d+\.\d+$/.test(name))) return undefined;
    return Object.fromEntries(names.map((name) => name.split(':') as [string, string]));
  },
};

const position: kinds.Kind<string> = {
  expects: 'what CSS object-position takes, as in "left bottom"',
  parse: (input) => (typeof input === 'string' && supportsCss('object-position', input) ? input : undefined),
};

const resolver: kinds.Kind<UrlResolver> = {
  expects: 'a function, set as a property',
  parse: (input) => (typeof input === 'function' ? (input as UrlResolver) : undefined),
};

/** The attributes of a stage, which a drawable element outside one takes too. */
export abstract class StageAttributes extends BaseElement {
  /**
   * The Pixi major that draws, or `none` for a small renderer of our own. Each draws every export. `auto` is `none`
   * for a lone `<spine-anim>` or `<sprite-anim>`, and 8 elsewhere.
   */
  @attribute(majors, 'auto') declare pixi: PixiMajor | 'none' | 'auto';
  /** Which runtime reads which export version, as in `4.2:4.3 *:4.3`. */
  @attribute(pins) declare pin: RuntimePin | undefined;
  /** The world rectangle that is scaled to the box, centred on the camera. Bare, it is `1920 1080`. */
  @attribute(kinds.bare(kinds.size, [1920, 1080])) declare referenceSize: kinds.Pair | undefined;
  /** How `reference-size`, or else the content, is scaled to the box. With `none` a unit is a CSS pixel. */
  @attribute(kinds.oneOf('contain', 'cover', 'none', 'fill', 'scale-down'), 'contain') declare fit: Fit;
  /** Where the scaled picture goes in the box, as in CSS `object-position`: `left bottom`, `50% 20px`. */
  @attribute(position, 'center') declare position: string;
  /** `visible` draws beyond the box too, with no change of layout. */
  @attribute(kinds.oneOf('clip', 'visible'), 'clip') declare overflow: 'clip' | 'visible';
  /** The box's width in CSS pixels, unless CSS sets it, as on `<img>`. */
  @attribute(kinds.notNegative) declare width: number | undefined;
  /** The box's height in CSS pixels, unless CSS sets it, as on `<img>`. */
  @attribute(kinds.notNegative) declare height: number | undefined;
  /** Layer names, back to front. `ui` ignores the camera, and has its origin at the box's top left. */
  @attribute(kinds.names, DEFAULT_LAYERS) declare layers: readonly string[];
  /** The layers whose children are drawn in order of `y`. */
  @attribute(kinds.names, []) declare ySort: readonly string[];
  /** A colour behind the scene. Without one the page shows through. */
  @attribute(kinds.color) declare background: string | number | undefined;
  /** Device pixels to a CSS pixel. Without it, the display's own. */
  @attribute(kinds.positive) declare resolution: number | undefined;
  /** The most frames to draw in a second. */
  @attribute(kinds.positive) declare maxFps: number | undefined;
  /** Draws with Canvas 2D, which is also the fallback where there is no WebGL. */
  @attribute(kinds.flag, false) declare forceCanvas: boolean;
  /** Stops time for the element and everything in it. */
  @attribute(kinds.flag, false) declare paused: boolean;
  /** The playback rate: 2 is twice as fast. */
  @attribute(kinds.notNegative, 1) declare speed: number;
  /** Whether time stops or goes on while it is scrolled away or in a hidden tab. */
  @attribute(kinds.oneOf('pause', 'run'), 'pause') declare offscreen: 'pause' | 'run';
  /** `lazy` waits to load until the box is near the viewport. */
  @attribute(kinds.oneOf('eager', 'lazy'), 'eager') declare loading: 'eager' | 'lazy';
  /** An image to show until the scene is ready. */
  @attribute(kinds.url, '') declare poster: string;
  /** As on `<img>`: `use-credentials` sends cookies to other origins. */
  @attribute(kinds.bare(kinds.oneOf('anonymous', 'use-credentials'), 'anonymous'), undefined, {
    name: 'crossorigin',
  })
  declare crossOrigin: 'anonymous' | 'use-credentials' | undefined;
  /** Describes the picture to those who cannot see it. */
  @attribute(kinds.text, '') declare alt: string;
  /**
   * `auto` holds loops still and takes one-shots to their end for visitors who prefer reduced motion. It is
   * the default for a lone `<spine-anim>` or `<sprite-anim>`, and `always` is elsewhere.
   */
  @attribute(kinds.oneOf('auto', 'always'), undefined, {
    read: (element: StageAttributes) => (element.given.motion as 'auto' | undefined) ?? element.usualMotion,
  })
  declare motion: 'auto' | 'always';
  /** Overlays: any of `bones bounds hit-areas stats`. Bare, all of them. In a stage, an element's own show on it and its children. */
  @attribute(kinds.bare(kinds.anyOf(...OVERLAYS), OVERLAYS), []) declare debug: readonly Overlay[];
  /** Gives the elements in it real boxes and live attributes, for devtools and tests. `data-spine-inspect` on `<html>` is the default. */
  @attribute(kinds.flag) declare inspect: boolean | undefined;
  /** A function from each file's URL to the URL to fetch, for signed or hashed files. */
  @attribute(resolver, undefined, { name: false }) declare resolveUrl: UrlResolver | undefined;
  /** Holds its load back until React has given it the props that a server cannot write. @internal */
  @attribute(kinds.flag, false) declare deferHydration: boolean;

  /** What `pixi="auto"` means. @internal */
  get usualPixi(): PixiMajor | 'none' {
    return 8;
  }

  protected get usualMotion(): 'auto' | 'always' {
    return 'always';
  }
}

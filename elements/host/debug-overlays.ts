import { corners } from '../../src/shared/rects.js';
import type { Actor } from '../../src/stage/actor.js';
import { allowedPixelRatio } from '../../src/stage/canvas-size.js';
import { lineage } from '../../src/stage/drawn-bounds.js';
import { between } from '../../src/stage/rig-parts.js';
import type { StageRunner } from '../../src/stage/stage-runner.js';
import { toScreen } from '../../src/stage/spaces.js';
import type { Point, Rect, Rig } from '../../src/ports/index.js';
import type { Overlay } from '../base/stage-attributes.js';
import { sharedBy } from '../features/shared-by.js';
import { until } from '../features/until.js';

const COLORS = { bones: '#ff8a00', bounds: '#00b7ff', 'hit-areas': '#ff2d9b' };
const JOINT_RADIUS = 2.5;
const LINE_HEIGHT = 14;

function* shownActors(actor: Actor): Generator<Actor> {
  if (actor.hidden) return;
  if (actor.content) yield actor;
  for (const child of actor.children) yield* shownActors(child);
}

interface OverlayHost {
  readonly element: Element;
  readonly picture: Element;
  readonly runner: StageRunner;
}

/** A stage, whose overlays cover all that is in it, or a drawable element, whose overlays cover it and its children. */
interface Debugged extends Element {
  readonly debug: readonly Overlay[];
  readonly actor?: Actor;
}

/** One stage's `debug` overlays. They have a canvas of their own, so they are the same on every Pixi and in no snapshot. */
class DebugOverlays {
  readonly elements = new Set<Debugged>();
  readonly #stageElement: Element;
  readonly #runner: StageRunner;
  readonly #pen = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

  constructor({ element, runner, picture }: OverlayHost, signal: AbortSignal) {
    const { canvas } = this.#pen;
    this.#stageElement = element;
    this.#runner = runner;
    canvas.part.add('debug');
    picture.append(canvas);
    const draw = () => this.draw();
    until(signal, runner.drawn.add(draw));
    until(signal, () => canvas.remove());
  }

  draw(): void {
    const pen = this.#pen;
    const { view, layers } = this.#runner.stage;
    const area = this.#runner.area ?? { x: 0, y: 0, width: view.width, height: view.height };
    const ratio = allowedPixelRatio(area, devicePixelRatio);
    pen.canvas.width = Math.round(area.width * ratio);
    pen.canvas.height = Math.round(area.height * ratio);
    pen.scale(ratio, ratio);
    pen.translate(-area.x, -area.y);
    const asking = (overlay: Overlay) => [...this.elements].filter(({ debug }) => debug.includes(overlay));
    for (const overlay of Object.keys(COLORS) as (keyof typeof COLORS)[]) {
      const roots = asking(overlay).map(({ actor }) => actor ?? layers.scene);
      const shown = roots.filter((root) => !lineage(root).some(({ hidden }) => hidden));
      pen.beginPath();
      for (const actor of new Set(shown.flatMap((root) => [...shownActors(root)])))
        this.#trace(overlay, actor);
      // Over a dark line, to show on art of its own colour.
      Object.assign(pen, { strokeStyle: '#000a', lineWidth: 4 }).stroke();
      Object.assign(pen, { strokeStyle: COLORS[overlay], lineWidth: 2 }).stroke();
    }
    if (asking('stats').some((element) => element === this.#stageElement)) this.#writeStats();
  }

  #trace(overlay: keyof typeof COLORS, actor: Actor): void {
    const { content } = actor;
    if (overlay === 'bounds' || (overlay === 'hit-areas' && !actor.hasRigs)) {
      return this.#traceRect(actor.bounds(), (point) => toScreen(actor, point));
    }
    for (const [, rig] of actor.rigs()) {
      const place = (point: Point) => toScreen(actor, between(actor, rig.view, content ?? rig.view, point));
      if (overlay === 'bones') this.#traceBones(rig, place);
      else for (const slot of rig.drawOrder()) this.#traceRect(slot.bounds(), place);
    }
  }

  #traceBones(rig: Rig, place: (point: Point) => Point): void {
    const pen = this.#pen;
    for (const name of rig.info.bones) {
      const bone = rig.bone(name);
      const [joint, parent] = [bone, bone?.parent].map((bone) => {
        const matrix = bone?.worldMatrix();
        return matrix && place({ x: matrix.tx, y: matrix.ty });
      });
      if (!joint) continue;
      pen.moveTo(joint.x + JOINT_RADIUS, joint.y);
      pen.arc(joint.x, joint.y, JOINT_RADIUS, 0, 2 * Math.PI);
      // Lines from the root to every loose bone would only hide the rest.
      if (!parent || !bone?.parent?.parent) continue;
      pen.moveTo(joint.x, joint.y);
      pen.lineTo(parent.x, parent.y);
    }
  }

  #traceRect(rect: Rect | undefined, place: (point: Point) => Point): void {
    if (!rect) return;
    corners(rect)
      .map(place)
      .forEach(({ x, y }, index) => this.#pen[index ? 'lineTo' : 'moveTo'](x, y));
    this.#pen.closePath();
  }

  #writeStats(): void {
    const pen = this.#pen;
    const { stats, stage, renderer } = this.#runner;
    const lines = [
      `${stage.engine?.pixi ? `Pixi ${stage.engine.pixi}` : 'No Pixi'}, ${renderer?.kind ?? 'no renderer'}`,
      `${stats.frames} frames, ${stats.longFrames} long`,
      `${stats.nodes} nodes, ${stats.drawCalls} draws`,
      `${stats.textures} textures, scale ${stats.scale.toFixed(2)}`,
    ];
    pen.font = '11px ui-monospace, monospace';
    pen.fillStyle = '#000b';
    const width = Math.max(...lines.map((line) => pen.measureText(line).width));
    pen.fillRect(0, 0, width + 12, lines.length * LINE_HEIGHT + 8);
    pen.fillStyle = '#fff';
    lines.forEach((line, index) => pen.fillText(line, 6, (index + 1) * LINE_HEIGHT));
  }
}

const overlaysOf = sharedBy((host: OverlayHost, signal) => new DebugOverlays(host, signal));

export function start(element: Debugged, signal: AbortSignal, host: OverlayHost): () => void {
  const overlays = overlaysOf(host, signal);
  // The overlays are drawn with the picture, so that many elements which change together cost one drawing.
  const redraw = () => host.runner.stage.invalidate();
  overlays.elements.add(element);
  until(signal, () => {
    overlays.elements.delete(element);
    redraw();
  });
  let shown: Debugged['debug'] | undefined;
  return () => {
    if (shown === element.debug) return;
    shown = element.debug;
    if (overlays.elements.size === 1) overlays.draw();
    else redraw();
  };
}

import { EMPTY_DECLARATION } from '../../src/layout/actor/declaration.js';
import { LayoutActor } from '../../src/layout/actor/layout-actor.js';
import {
  loadProject,
  type LoadedProject,
  type ProjectOptions,
} from '../../src/layout/loading/load-project.js';
import type { SceneKind } from '../../src/loading/folder/scenes.js';
import type { Lease } from '../../src/loading/lease.js';
import { loadExport, type ExportOptions, type LoadedExport } from '../../src/loading/load-export.js';
import { SkeletonActor } from '../../src/playback/skeleton-actor.js';
import type { Engine, Rect, Size } from '../../src/ports/index.js';
import { CanvasPen } from '../../src/renderers/no-pixi/canvas-pen.js';
import type { Pen } from '../../src/renderers/no-pixi/pen.js';
import { IDENTITY, type SceneNode } from '../../src/renderers/no-pixi/scene-node.js';
import type { Problem } from '../../src/shared/errors.js';
import { loadSheet, type SheetOptions } from '../../src/sprite/load-sheet.js';
import { SpriteActor } from '../../src/sprite/sprite-actor.js';
import type { SpriteSheet } from '../../src/sprite/sprite-sheet.js';
import type { Actor } from '../../src/stage/actor.js';
import { Stage } from '../../src/stage/stage.js';
import { createHeadlessEngine } from './engine.js';
import type { Raster } from './raster.js';

export type Content =
  | { kind: 'skeleton'; value: LoadedExport }
  | { kind: 'layout'; value: LoadedProject }
  | { kind: 'sheet'; value: SpriteSheet };

export type ContentOptions = ExportOptions & ProjectOptions & SheetOptions;

/** What a tag's attributes ask for. Each kind of content takes those that its tag has. */
export interface Direction {
  animation?: string;
  skin?: string;
  state?: string;
  clip?: string;
  frame?: number;
}

export interface Finding extends Problem {
  level: 'warning' | 'error';
}

export async function loadContent(
  kind: SceneKind,
  url: string,
  options: ContentOptions,
): Promise<Lease<Content>> {
  const lease = await { skeleton: loadExport, layout: loadProject, sheet: loadSheet }[kind](url, options);
  return { value: { kind, value: lease.value } as Content, release: () => lease.release() };
}

/** The skeletons of some content, by id. */
export function exportsOf({ kind, value }: Content): ReadonlyMap<string, LoadedExport> {
  return kind === 'layout' ? value.exports : new Map(kind === 'skeleton' ? [[value.name, value]] : []);
}

let engine: Promise<Engine> | undefined;

/** The one engine that all scenes share, so that each skeleton is parsed once. */
export const sharedEngine = () => (engine ??= createHeadlessEngine());

/** A stage that holds one actor, as that of a lone element does, with no page and no clock. */
export class HeadlessScene {
  readonly stage = new Stage();
  readonly findings: Finding[] = [];
  readonly actor: Actor;

  /** Resolves with the first frame posed, or rejects with what an element would show in its box. */
  static async show(content: Content, direction: Direction = {}): Promise<HeadlessScene> {
    const scene = new HeadlessScene(content, direction);
    const { stage, actor } = scene;
    const failures: unknown[] = [];
    actor.listener = {
      warning: (problem) => scene.#note(problem, 'warning'),
      failed: (error) => failures.push(error),
    };
    await actor.prepare?.(await sharedEngine());
    stage.subject = actor;
    stage.add(actor);
    stage.engine = await sharedEngine();
    await actor.building;
    if (failures.length) throw failures[0];
    stage.advance(0);
    return scene;
  }

  private constructor(
    { kind, value }: Content,
    { animation = '', skin = '', state = '', clip, frame = 0 }: Direction,
  ) {
    this.stage.errors.add((problem) => this.#note(problem, 'error'));
    if (kind === 'skeleton') {
      const actor = (this.actor = new SkeletonActor());
      actor.configure({ animation, skin, baked: false });
      actor.source = value;
    } else if (kind === 'layout') {
      const actor = (this.actor = new LayoutActor());
      actor.baked = false;
      actor.listener = { warning: (problem) => this.#note(problem, 'warning') };
      actor.layoutListener = { sound: () => false, error: (problem) => this.#note(problem, 'error') };
      actor.show(value, { ...EMPTY_DECLARATION, skin, states: state.split(/\s+/).filter(Boolean) });
    } else {
      const actor = (this.actor = new SpriteActor());
      for (const problem of value.problems) this.#note(problem, 'warning');
      actor.sheet = value;
      if (clip) actor.anim.play(clip);
      else actor.anim.show(frame);
    }
  }

  /** Frames a rectangle of the world, in place of what an element would. */
  lookAt({ x, y, width, height }: Rect): void {
    this.stage.referenceSize = { width, height };
    this.stage.camera.lookAt(x + width / 2, y + height / 2);
  }

  /** Hands the present pose to a pen, fitted to a box. */
  trace(pen: Pen, { width, height }: Size): void {
    this.stage.resize(width, height);
    this.stage.advance(0);
    (this.stage.node as SceneNode).render(pen, IDENTITY, 1);
  }

  /** The present pose with straight alpha, by the Canvas painter. */
  draw({ width, height }: Size): Raster {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.imageSmoothingQuality = 'medium';
    this.trace(new CanvasPen(canvas), canvas);
    return { data: context.getImageData(0, 0, width, height).data, width, height };
  }

  close(): void {
    this.actor.remove();
    this.stage.engine = undefined;
  }

  #note({ code, message, url }: Problem, level: Finding['level']): void {
    if (!this.findings.some((known) => known.message === message))
      this.findings.push({ code, message, url, level });
  }
}

/** The errors and warnings that an element would give by its first frame. */
export async function findingsOf(content: Content): Promise<Finding[]> {
  const scene = await HeadlessScene.show(content);
  scene.close();
  return scene.findings;
}

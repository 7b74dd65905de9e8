import type { DisplayNode, DisplayPort } from '../ports/index.js';

export interface Stats {
  /** Frames drawn. */
  frames: number;
  /** Frames that took 10 ms or more to step and draw. */
  longFrames: number;
  /** Pixi display objects in the scene. */
  nodes: number;
  /** How many of the nodes are plain containers. */
  emptyNodes: number;
  /** Of the renderer's last pass. Small stages that share a renderer are drawn in one. */
  drawCalls: number;
  /** On the GPU, for all the stages that share the renderer. */
  textures: number;
  /** CSS pixels to a world unit, before the camera's zoom. */
  scale: number;
  /** The box, in CSS pixels. */
  width: number;
  height: number;
}

export const LONG_FRAME_MS = 10;

export function countNodes(
  root: DisplayNode | undefined,
  display: DisplayPort | undefined,
): Pick<Stats, 'nodes' | 'emptyNodes'> {
  const counts = { nodes: 0, emptyNodes: 0 };
  const visit = (node: DisplayNode) => {
    counts.nodes++;
    if (display?.isEmpty(node)) counts.emptyNodes++;
    node.children.forEach(visit);
  };
  if (root) visit(root);
  return counts;
}
